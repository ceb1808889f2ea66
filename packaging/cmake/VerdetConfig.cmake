# find_package(Verdet) gives verdet::tasks, and the layers below it: verdet::faraday, learn, demix, formats and spectra.
# The libraries are static, so theirs are found too. HDF5's finder needs the language C enabled.
include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/VerdetTargets.cmake)
