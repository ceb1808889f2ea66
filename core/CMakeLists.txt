# In the order of their includes: a folder uses only those before it.
set(core_folders common spectra image faraday ml demix formats table models project analysis explain advice)
set(core_folders ${core_folders} PARENT_SCOPE)
foreach(folder IN LISTS core_folders)
    add_subdirectory(${folder})
endforeach()
