cmake_minimum_required(VERSION 4.4)
# FindHDF5 needs C enabled.
project(verdet VERSION 1.1.0 DESCRIPTION "Faraday complexity workbench" LANGUAGES C CXX)

include(GNUInstallDirs)
include(packaging/cmake/Compiler.cmake)
include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
find_package(CLI11 REQUIRED)
add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(app/cli)
set(programs verdet-cli)

option(VERDET_PYTHON "Build the Python module" ON)
if(VERDET_PYTHON)
    add_subdirectory(app/python)
endif()

option(VERDET_WINDOW "Build the window as well as the command line" ON)
if(VERDET_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Concurrent Widgets Svg PrintSupport)
    find_package(QCustomPlotQt6 REQUIRED)
    add_subdirectory(widgets)
    add_subdirectory(app/gui)
    list(APPEND programs verdet)
endif()

add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING AND VERDET_WINDOW)
    add_subdirectory(tests)
endif()
