find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)

# One GoogleTest program for a folder of tests, so a change links and runs only its own layer.
function(verdet_test_folder name folders)
    list(TRANSFORM folders APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE verdet::test_support GTest::gtest_main GTest::gmock ${ARGN})
    target_precompile_headers(test_${name} PRIVATE <gtest/gtest.h> <gmock/gmock.h>)
    verdet_quick_compile(test_${name})
    add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
endfunction()

set(test_environment
    VERDET_SOURCE_DIR=${PROJECT_SOURCE_DIR}
    XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/cache
    XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/config
    XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/data
    LANGUAGE=en
    QT_QPA_PLATFORM=offscreen)

verdet_test_folder(spectra core/spectra verdet::spectra)
verdet_test_folder(faraday core/faraday verdet::faraday)
verdet_test_folder(ml core/ml verdet::ml hwy::hwy)
verdet_test_folder(demix core/demix verdet::demix)
verdet_test_folder(formats core/formats verdet::formats)
# These folders share their sample surveys and most of their libraries, so one program serves them.
verdet_test_folder(analysis "core/table;core/models;core/project;core/analysis;core/explain" verdet::explain)
verdet_test_folder(translations translations verdet::translations)
target_compile_definitions(test_translations PRIVATE VERDET_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
verdet_casacore_source(cli/small_measurement_set.cpp)
verdet_test_folder(cli cli verdet::explain verdet::advice)
add_dependencies(test_cli verdet-cli)

add_subdirectory(accuracy)
add_subdirectory(gui)
add_subdirectory(bench)
