find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)

set(skipped_status 77)
add_library(verdet_test_main OBJECT main.cpp)
target_link_libraries(verdet_test_main PUBLIC GTest::gmock)
target_compile_definitions(verdet_test_main PRIVATE VERDET_SKIPPED_STATUS=${skipped_status})
verdet_quick_compile(verdet_test_main)

# One GoogleTest program for a folder of tests, so a change links and runs only its own layer. Other arguments are libraries.
#   SAMPLES   Suites named *Samples become the entry NAME.samples, the only one that may read sample data.
#   SHARDS N  The rest is split into NAME.1 to NAME.N, which can run side by side.
function(verdet_test_folder name folders)
    cmake_parse_arguments(PARSE_ARGV 2 arg SAMPLES SHARDS "")
    list(TRANSFORM folders APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE verdet::test_support verdet_test_main ${arg_UNPARSED_ARGUMENTS})
    target_precompile_headers(test_${name} PRIVATE <gtest/gtest.h> <gmock/gmock.h>)
    verdet_quick_compile(test_${name} -O0)

    set(command test_${name} --gtest_brief=1)
    if(arg_SAMPLES)
        add_test(NAME ${name}.samples COMMAND ${command} --gtest_filter=*Samples.*)
        set_tests_properties(${name}.samples PROPERTIES ENVIRONMENT "${test_environment}" SKIP_RETURN_CODE ${skipped_status})
        list(APPEND command --gtest_filter=-*Samples.*)
    endif()
    list(APPEND test_environment VERDET_FORBID_SAMPLE_DATA=1)
    if(arg_SHARDS)
        foreach(shard RANGE 1 ${arg_SHARDS})
            math(EXPR index "${shard} - 1")
            add_test(NAME ${name}.${shard} COMMAND ${command})
            set_tests_properties(${name}.${shard} PROPERTIES
                ENVIRONMENT "${test_environment};GTEST_TOTAL_SHARDS=${arg_SHARDS};GTEST_SHARD_INDEX=${index}")
        endforeach()
    else()
        add_test(NAME ${name} COMMAND ${command})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
    endif()
endfunction()

set(test_environment
    VERDET_SOURCE_DIR=${PROJECT_SOURCE_DIR}
    XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/cache
    XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/config
    XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/data
    LANGUAGE=en
    QT_QPA_PLATFORM=offscreen)

verdet_test_folder(spectra core/spectra verdet::spectra)
verdet_test_folder(faraday "core/image;core/faraday" verdet::faraday Eigen3::Eigen)
# Brute force takes minutes unoptimised.
set_source_files_properties(core/faraday/qu_oracle.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
verdet_test_folder(ml core/ml verdet::ml hwy::hwy)
verdet_test_folder(demix core/demix verdet::demix SAMPLES)
verdet_test_folder(formats core/formats verdet::formats SAMPLES)
# These folders share their sample surveys and most of their libraries, so one program serves them.
verdet_test_folder(analysis "core/table;core/models;core/project;core/analysis;core/explain" verdet::explain)
verdet_test_folder(stored stored verdet::models verdet::advice hwy::hwy)
verdet_test_folder(translations translations verdet::translations)
target_compile_definitions(test_translations PRIVATE VERDET_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
verdet_casacore_source(cli/small_measurement_set.cpp)
verdet_test_folder(cli cli verdet::explain verdet::advice SAMPLES SHARDS 6)
add_dependencies(test_cli verdet-cli)

if(VERDET_PYTHON)
    add_subdirectory(python)
endif()
add_subdirectory(accuracy)
add_subdirectory(fuzz)
add_subdirectory(gui)
add_subdirectory(bench)
