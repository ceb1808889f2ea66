# All but main() is a library, so that the tests can click the real window.
verdet_library(gui)
get_target_property(sources verdet_gui SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(verdet_gui PROPERTIES SOURCES "${sources}")
target_link_libraries(verdet_gui PUBLIC verdet::widgets verdet::cli verdet::translations)
verdet_gui_target(verdet_gui)

pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
target_link_libraries(verdet_gui PRIVATE ${httplib_LINK_LIBRARIES})
# Its definitions and the system's network headers stay out of the other sources.
set_source_files_properties(samp/hub_connection.cpp PROPERTIES COMPILE_OPTIONS "${httplib_CFLAGS}"
                                                               SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(verdet main.cpp)
target_link_libraries(verdet PRIVATE verdet::gui)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(verdet_gui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
