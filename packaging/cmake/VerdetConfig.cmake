# find_package(Verdet) gives a target for each folder of core, such as verdet::analysis.
# The libraries are static, so theirs are found too. HDF5's finder needs the language C enabled.
include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/VerdetTargets.cmake)
