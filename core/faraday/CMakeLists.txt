verdet_library(faraday)
target_link_libraries(verdet_faraday PUBLIC verdet::image PRIVATE hwy::hwy PkgConfig::fftw3f Eigen3::Eigen)

# At -O2 alone g++ leaves loops of unknown length scalar.
target_compile_options(verdet_faraday PRIVATE -ftree-vectorize)

verdet_highway_sources(kernels/kernels.cpp kernels/spreading_kernel.cpp)
# Without fused multiply-adds, every instruction set makes the same plan for a transform.
set_source_files_properties(kernels/spreading_kernel.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
