verdet_qt_core_library(advice verdet::demix verdet::table)
qt_add_resources(verdet_advice demix_advisers PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/models/demix.json)
