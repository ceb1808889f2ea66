{% set version = "1.0.0" %}

# The command line alone: the window needs QCustomPlot built for Qt 6.
package:
  name: verdet-cli
  version: {{ version }}

source:
  path: ../..

build:
  number: 0
  skip: true  # [not linux]
  script:
    - cmake -S . -B conda-build -G Ninja ${CMAKE_ARGS} -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=${PREFIX}
      -DVERDET_WINDOW=OFF -DVERDET_PYTHON=OFF
    - cmake --build conda-build --parallel ${CPU_COUNT}
    - cmake --install conda-build --component runtime

requirements:
  build:
    - {{ compiler('c') }}
    - {{ compiler('cxx') }}
    - {{ stdlib('c') }}
    - cmake >=3.25
    - ninja
    - pkg-config
  host:
    - casacore
    - cfitsio
    - cli11
    - eigen 3.4.*
    - fftw
    - fmt
    - hdf5
    - icu
    - libboost-devel
    - liberfa
    - libhwy
    - libsqlite
    - libxgboost
    - muparser
    - nlohmann_json
    - qt6-main
    - tbb-devel
    - wcslib
    - yaml
    - zlib

test:
  commands:
    - verdet-cli simulate --preset demo -n 20 -o demo.h5
    - verdet-cli classify demo.h5

about:
  license: GPL-3.0-or-later
  license_file:
    - LICENSE
    - packaging/copyright
  summary: Tells which polarised radio sources are Faraday complex, and why
