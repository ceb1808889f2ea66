verdet_qt_core_library(models verdet::table)
# Uncompressed, so that a run reads only the classifier that it needs, in place.
qt_add_resources(verdet_models evidence_model PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/models/evidence.json OPTIONS --no-compress)
