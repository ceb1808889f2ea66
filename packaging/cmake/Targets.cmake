# Adds every source under the current folder to a target.
function(verdet_folder_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
endfunction()

# The static library verdet::<name>, made of the current folder.
function(verdet_library name)
    add_library(verdet_${name} STATIC)
    add_library(verdet::${name} ALIAS verdet_${name})
    verdet_folder_sources(verdet_${name})
endfunction()

# A folder of core above the file formats. These share the precompiled header of the first.
function(verdet_qt_core_library name)
    verdet_library(${name})
    target_link_libraries(verdet_${name} PUBLIC ${ARGN} PRIVATE fmt::fmt PkgConfig::erfa PkgConfig::muparser)
    verdet_quick_compile(verdet_${name})
    if(name STREQUAL table)
        target_precompile_headers(verdet_table PRIVATE <QtCore/QtCore> <nlohmann/json.hpp>)
    else()
        target_precompile_headers(verdet_${name} REUSE_FROM verdet_table)
    endif()
endfunction()

# Code that is not numeric. Where it only calls other code, a lower level such as -O1 saves a third of its compile time.
function(verdet_quick_compile target)
    if(VERDET_QUICK_COMPILE)
        target_compile_options(${target} PRIVATE -O0)
    else()
        target_compile_options(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# Code with widgets in it: moc, and the precompiled Qt and QCustomPlot headers.
function(verdet_gui_target target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON)
    verdet_quick_compile(${target} -O1)
    target_precompile_headers(${target} REUSE_FROM verdet_gui_headers)
endfunction()

# The headers of casacore 3.5 do not compile as C++20 or later.
function(verdet_casacore_source file)
    set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS -std=c++17 SKIP_PRECOMPILE_HEADERS ON
                                                   SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
