cmake_minimum_required(VERSION 3.25)
# FindHDF5 needs C enabled.
project(verdet VERSION 0.1.0 DESCRIPTION "Faraday complexity workbench" LANGUAGES C CXX)

include(GNUInstallDirs)
include(packaging/cmake/Compiler.cmake)
include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app/cli)
add_subdirectory(app/gui)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
