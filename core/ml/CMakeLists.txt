verdet_library(ml)
target_link_libraries(verdet_ml PUBLIC verdet::common nlohmann_json::nlohmann_json
                      PRIVATE hwy::hwy Eigen3::Eigen PkgConfig::xgboost)
verdet_highway_sources(kernels.cpp)
