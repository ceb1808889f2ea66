verdet_qt_core_library(project verdet::table)
