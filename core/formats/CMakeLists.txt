verdet_library(formats)
target_link_libraries(verdet_formats PUBLIC verdet::image Qt6::Core
                      PRIVATE HDF5::HDF5 PkgConfig::cfitsio PkgConfig::wcslib PkgConfig::erfa SQLite3::SQLite3 ZLIB::ZLIB PkgConfig::yaml-0.1
                              ${casa_tables_LIBRARY} ${casa_casa_LIBRARY} ICU::i18n ICU::uc hwy::hwy_contrib fmt::fmt nlohmann_json::nlohmann_json)
# At -O2, g++ leaves the loops that convert channels scalar unless it is asked.
target_compile_options(verdet_formats PRIVATE -ftree-vectorize)
verdet_casacore_source(lofar/casa_tables.cpp)
verdet_quick_compile(verdet_formats)
