verdet_library(ml)
target_link_libraries(verdet_ml PUBLIC verdet::common nlohmann_json::nlohmann_json
                      PRIVATE hwy::hwy Eigen3::Eigen PkgConfig::xgboost)
# Highway includes this file once for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
