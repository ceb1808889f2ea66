verdet_library(tasks)
target_link_libraries(verdet_tasks PUBLIC verdet::faraday verdet::learn verdet::demix verdet::formats Qt6::Core
                      PRIVATE fmt::fmt PkgConfig::erfa PkgConfig::muparser)
target_precompile_headers(verdet_tasks PRIVATE <QtCore/QtCore> <nlohmann/json.hpp>)
