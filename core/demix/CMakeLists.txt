verdet_library(demix)
target_link_libraries(verdet_demix PUBLIC verdet::ml PRIVATE hwy::hwy PkgConfig::erfa)
verdet_highway_sources(calibration.cpp predict.cpp)
