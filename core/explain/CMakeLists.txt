verdet_qt_core_library(explain verdet::analysis)
