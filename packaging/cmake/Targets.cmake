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

# A folder of core above the file formats.
function(verdet_qt_core_library name)
    verdet_library(${name})
    target_link_libraries(verdet_${name} PUBLIC ${ARGN} PRIVATE fmt::fmt PkgConfig::erfa PkgConfig::muparser)
    # Only these two loop over every source of a survey.
    if(name MATCHES "^(table|analysis)$")
        verdet_quick_compile(verdet_${name})
    else()
        verdet_quick_compile(verdet_${name} -O1)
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
    # moc needs no library to be built first, and reading the libraries' headers would be nearly all of its time.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON AUTOGEN_ORIGIN_DEPENDS OFF
                                               AUTOMOC_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR})
    verdet_quick_compile(${target} -O1)
    if(TARGET verdet_gui_headers)
        target_precompile_headers(${target} REUSE_FROM verdet_gui_headers)
    endif()
endfunction()

# Highway includes each of these files once for every instruction set. SSE is left to the portable code, and sets with no
# fixed vector size cannot keep vectors in structs, as the kernels do.
function(verdet_highway_sources)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
        "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
endfunction()

# The headers of casacore 3.5 do not compile as C++20 or later.
function(verdet_casacore_source file)
    set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS -std=c++17 SKIP_PRECOMPILE_HEADERS ON
                                                   SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
