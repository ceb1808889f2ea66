verdet_library(tasks)
target_link_libraries(verdet_tasks PUBLIC verdet::faraday verdet::learn verdet::demix verdet::formats Qt6::Core
                      PRIVATE fmt::fmt PkgConfig::erfa PkgConfig::muparser)
target_precompile_headers(verdet_tasks PRIVATE <QtCore/QtCore> <nlohmann/json.hpp>)

# Uncompressed, so that a run reads only the classifier that it needs, in place.
qt_add_resources(verdet_tasks evidence_model PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/models/evidence.json OPTIONS --no-compress)
qt_add_resources(verdet_tasks demix_advisers PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/models/demix.json)
