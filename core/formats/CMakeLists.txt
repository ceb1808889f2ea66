verdet_library(formats)
target_link_libraries(verdet_formats PUBLIC verdet::spectra Qt6::Core
                      PRIVATE HDF5::HDF5 PkgConfig::cfitsio PkgConfig::wcslib PkgConfig::erfa SQLite::SQLite3 ZLIB::ZLIB
                              fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(verdet_formats PRIVATE <QtCore/QtCore>)
