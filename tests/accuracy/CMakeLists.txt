add_library(verdet_experiment OBJECT experiment.cpp ideal_observer.cpp real_sky.cpp)
target_link_libraries(verdet_experiment PUBLIC verdet::explain verdet::test_support)

add_executable(verdet-accuracy report.cpp)
target_link_libraries(verdet-accuracy PRIVATE verdet_experiment fmt::fmt)

verdet_test_folder(verdicts targets verdet_experiment verdet::analysis SAMPLES)
