# One program holds every test class, because each link of the window is slow. A file NAME_test.cpp is the entry gui.NAME.
add_executable(test_gui)
verdet_folder_sources(test_gui)
target_link_libraries(test_gui PRIVATE verdet::gui verdet::test_support Qt6::Test)
verdet_gui_target(test_gui)
verdet_quick_compile(test_gui -Og)
# Some tests start the real program. With add_dependencies, the linter's moc step would have to build it too.
set_target_properties(test_gui PROPERTIES LINK_DEPENDS $<TARGET_FILE:verdet>)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS *_test.cpp)
foreach(file IN LISTS test_files)
    string(REGEX REPLACE "^.*/(.*)_test[.]cpp$" "\\1" name ${file})
    add_test(NAME gui.${name} COMMAND test_gui ${name})
    set_tests_properties(gui.${name} PROPERTIES
        ENVIRONMENT "${test_environment};VERDET_SAMPLE_DATA=${CMAKE_CURRENT_BINARY_DIR}/no-sample-data")

    # A function with a QSKIP also has an entry of its own, which alone sees the sample data and can show as skipped.
    # A skip there hides no failure, because the entry above takes the same path.
    file(READ ${file} text)
    string(REGEX MATCHALL "void [a-z0-9_]+[(][)] {|QSKIP" marks "${text}")
    string(REGEX MATCHALL "[a-z0-9_]+[(][)] {;QSKIP" skipping "${marks}")
    string(REPLACE "() {;QSKIP" "" skipping "${skipping}")
    foreach(function IN LISTS skipping)
        add_test(NAME gui.${name}.${function} COMMAND test_gui ${name} ${function})
        set_tests_properties(gui.${name}.${function} PROPERTIES ENVIRONMENT "${test_environment}" SKIP_REGULAR_EXPRESSION "SKIP   : ")
    endforeach()
endforeach()
