foreach(folder IN ITEMS common spectra faraday learn demix formats tasks)
    add_subdirectory(${folder})
endforeach()
