# All but main() is a library, so that Python and the window take the same options.
verdet_library(cli)
get_target_property(sources verdet_cli SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(verdet_cli PROPERTIES SOURCES "${sources}")
target_link_libraries(verdet_cli PUBLIC verdet::explain PRIVATE verdet::advice CLI11::CLI11 fmt::fmt)
verdet_quick_compile(verdet_cli -O1)

add_executable(verdet-cli main.cpp)
target_link_libraries(verdet-cli PRIVATE verdet::cli verdet::translations)
verdet_quick_compile(verdet-cli)
