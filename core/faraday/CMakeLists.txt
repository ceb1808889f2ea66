verdet_library(faraday)
target_link_libraries(verdet_faraday PUBLIC verdet::image PRIVATE hwy::hwy PkgConfig::fftw3f Eigen3::Eigen)

# At -O2 alone g++ leaves loops of unknown length scalar.
target_compile_options(verdet_faraday PRIVATE -ftree-vectorize)

# Highway includes each of these once for every instruction set.
file(GLOB kernels CONFIGURE_DEPENDS kernels/*.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
# Without fused multiply-adds, every instruction set makes the same plan for a transform.
set_source_files_properties(kernels/spreading_kernel.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
