verdet_qt_core_library(analysis verdet::models verdet::project)
