verdet_library(faraday)
target_link_libraries(verdet_faraday PUBLIC verdet::spectra PRIVATE hwy::hwy PkgConfig::fftw3f PkgConfig::cminpack Eigen3::Eigen Boost::boost)
