verdet_library(common)
target_link_libraries(verdet_common PUBLIC Boost::boost PRIVATE TBB::tbb)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS VERDET_VERSION="${PROJECT_VERSION}")
