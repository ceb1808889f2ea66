verdet_library(spectra)
target_link_libraries(verdet_spectra PUBLIC verdet::common)
