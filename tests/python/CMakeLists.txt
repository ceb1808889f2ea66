set(pytest ${Python_EXECUTABLE} -B -m pytest -q -p no:cacheprovider -W error::verdet.Note)
set(environment ${test_environment} PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 PYTHONPATH=${PROJECT_BINARY_DIR}/python
                VERDET_CLI=$<TARGET_FILE:verdet-cli>)
add_test(NAME python COMMAND ${pytest} ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(python PROPERTIES ENVIRONMENT "${environment}")
