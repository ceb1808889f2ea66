verdet_library(faraday)
target_link_libraries(verdet_faraday PUBLIC verdet::spectra PRIVATE hwy::hwy PkgConfig::fftw3f Eigen3::Eigen Boost::boost)
