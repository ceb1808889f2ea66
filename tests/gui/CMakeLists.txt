# One program holds every test class, because each link of the window is slow. A file NAME_test.cpp is the entry gui.NAME.
add_executable(test_gui)
verdet_folder_sources(test_gui)
target_link_libraries(test_gui PRIVATE verdet::gui verdet::test_support Qt6::Test)
verdet_gui_target(test_gui)
# Some tests start the real program. With add_dependencies, the linter's moc step would have to build it too.
set_target_properties(test_gui PROPERTIES LINK_DEPENDS $<TARGET_FILE:verdet>)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS *_test.cpp)
foreach(file IN LISTS test_files)
    string(REGEX REPLACE "^.*/(.*)_test[.]cpp$" "\\1" name ${file})
    add_test(NAME gui.${name} COMMAND test_gui ${name})
    set_tests_properties(gui.${name} PROPERTIES ENVIRONMENT "${test_environment}")
endforeach()
