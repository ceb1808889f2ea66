verdet_library(demix)
target_link_libraries(verdet_demix PUBLIC verdet::ml PRIVATE hwy::hwy PkgConfig::erfa)
# The kernels keep vectors in structs, which instruction sets with no fixed vector size forbid.
set_source_files_properties(calibration.cpp predict.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
