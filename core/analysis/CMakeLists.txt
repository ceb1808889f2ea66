verdet_qt_core_library(analysis verdet::models verdet::project)

# Cached measurements hold only for the code that read and measured them, so the cache's key has a digest of that code.
file(GLOB_RECURSE measuring_code CONFIGURE_DEPENDS ../spectra/* ../image/* ../faraday/* ../formats/*)
set(digest_header ${PROJECT_BINARY_DIR}/generated/core/analysis/measuring_code.h)
set(digest_script ${PROJECT_SOURCE_DIR}/packaging/cmake/WriteDigest.cmake)
add_custom_command(OUTPUT ${digest_header} DEPENDS ${measuring_code} ${digest_script} VERBATIM
                   COMMAND ${CMAKE_COMMAND} -Dheader=${digest_header} "-Dfiles=${measuring_code}" -P ${digest_script})
add_custom_target(measuring-code-digest DEPENDS ${digest_header})
add_dependencies(verdet_analysis measuring-code-digest)
target_include_directories(verdet_analysis PRIVATE ${PROJECT_BINARY_DIR}/generated)
set_source_files_properties(result_cache.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
