file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(verdet_bench_harness OBJECT ${harness_sources})
target_link_libraries(verdet_bench_harness PUBLIC verdet::explain verdet::advice verdet::test_support fmt::fmt)

file(GLOB case_sources CONFIGURE_DEPENDS cases/*.cpp)
add_executable(verdet-bench ${case_sources})
target_link_libraries(verdet-bench PRIVATE verdet_bench_harness Eigen3::Eigen PkgConfig::cfitsio ZLIB::ZLIB)
verdet_quick_compile(verdet-bench -O1)
add_dependencies(verdet-bench verdet-cli verdet)

# The window's cases are linked apart, so that the others start without its libraries. verdet-bench runs them too.
file(GLOB gui_sources CONFIGURE_DEPENDS gui/*.cpp)
add_executable(verdet-bench-gui ${gui_sources})
target_link_libraries(verdet-bench-gui PRIVATE verdet_bench_harness verdet::gui Qt6::Test)
verdet_quick_compile(verdet-bench-gui -Og)
add_dependencies(verdet-bench verdet-bench-gui)
