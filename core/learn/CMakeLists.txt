verdet_library(learn)
target_link_libraries(verdet_learn PUBLIC verdet::common nlohmann_json::nlohmann_json
                      PRIVATE hwy::hwy Eigen3::Eigen PkgConfig::xgboost)
