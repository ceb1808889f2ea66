add_library(verdet_trial OBJECT trial.cpp)
target_link_libraries(verdet_trial PUBLIC verdet::tasks)

add_executable(verdet-accuracy report.cpp)
target_link_libraries(verdet-accuracy PRIVATE verdet_trial fmt::fmt)

verdet_test_folder(verdicts targets verdet_trial verdet::tasks)
