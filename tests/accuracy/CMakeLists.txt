add_library(verdet_experiment OBJECT experiment.cpp)
target_link_libraries(verdet_experiment PUBLIC verdet::analysis)

add_executable(verdet-accuracy report.cpp)
target_link_libraries(verdet-accuracy PRIVATE verdet_experiment fmt::fmt)

verdet_test_folder(verdicts targets verdet_experiment verdet::analysis SAMPLES)
