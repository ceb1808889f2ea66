verdet_qt_core_library(analysis verdet::models verdet::project)

# Cached measurements hold only for the code that read and measured them, so the cache's key has a digest of that code.
file(GLOB_RECURSE measuring_code CONFIGURE_DEPENDS ../common/* ../spectra/* ../image/* ../faraday/* ../formats/*)
set(digest_source ${PROJECT_BINARY_DIR}/generated/measuring_code.cpp)
set(digest_script ${PROJECT_SOURCE_DIR}/packaging/cmake/WriteDigest.cmake)
add_custom_command(OUTPUT ${digest_source} DEPENDS ${measuring_code} ${digest_script} VERBATIM
                   COMMAND ${CMAKE_COMMAND} -Dsource=${digest_source} "-Dfiles=${measuring_code}" -P ${digest_script})
target_sources(verdet_analysis PRIVATE ${digest_source})
set_source_files_properties(${digest_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
