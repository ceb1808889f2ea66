# What the core needs. The installed CMake package reads this file too.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(HDF5 REQUIRED COMPONENTS C)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# XGBoost's own CMake package needs a program that Debian ships apart, so it is found like the C libraries.
find_package(PkgConfig REQUIRED)
foreach(library IN ITEMS xgboost fftw3f cfitsio wcslib erfa yaml-0.1 muparser)
    pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
endforeach()

# casacore's pkg-config file names all its libraries, Python's among them. Measurement Sets need only these.
foreach(library IN ITEMS casa_casa casa_tables)
    find_library(${library}_LIBRARY ${library} REQUIRED)
endforeach()
