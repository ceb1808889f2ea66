verdet_qt_core_library(table verdet::faraday verdet::ml verdet::formats)
