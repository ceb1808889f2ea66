verdet_library(common)
target_link_libraries(verdet_common PUBLIC Boost::boost PRIVATE TBB::tbb)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS VERDET_VERSION="${PROJECT_VERSION}")
if(VERDET_SANITIZE STREQUAL thread)
    # This file holds only TBB's own inline code, whose ordering the sanitizer cannot see.
    set_source_files_properties(parallel.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread SKIP_UNITY_BUILD_INCLUSION ON
                                                        COMPILE_DEFINITIONS VERDET_THREAD_SANITIZER)
endif()
