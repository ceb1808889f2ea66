verdet_library(image)
target_link_libraries(verdet_image PUBLIC verdet::spectra PRIVATE Eigen3::Eigen)
# Otherwise g++ leaves loops of unknown length scalar, and keeps a branch for every comparison and complex product.
target_compile_options(verdet_image PRIVATE -O3 -fno-trapping-math -fcx-limited-range)
