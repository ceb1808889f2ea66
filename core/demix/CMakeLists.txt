verdet_library(demix)
target_link_libraries(verdet_demix PUBLIC verdet::learn PRIVATE hwy::hwy Eigen3::Eigen PkgConfig::erfa)
