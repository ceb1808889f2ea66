if(VERDET_SANITIZE MATCHES fuzzer)
    # The filter's own sources stand in for verdet::table, which would bring all the numeric code.
    file(GLOB filter_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/table/filter*.cpp)
    add_executable(verdet-fuzz libfuzzer.cpp targets.cpp seeds.cpp ${filter_sources})
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
                    OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
    target_link_libraries(verdet-fuzz PRIVATE verdet::formats fmt::fmt PkgConfig::erfa PkgConfig::muparser ${libfuzzer})
else()
    add_executable(test_fuzz quick_test.cpp targets.cpp seeds.cpp)
    target_link_libraries(test_fuzz PRIVATE verdet::table verdet_test_main)
    # Nothing here gains from the optimiser, which would double its share of the build.
    target_compile_options(test_fuzz PRIVATE -O0)
    add_test(NAME fuzz COMMAND test_fuzz --gtest_brief=1)
    set_tests_properties(fuzz PROPERTIES ENVIRONMENT "${test_environment}")
endif()
