if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Verdet needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                        "Put a newer one first on the path, and delete the build folder.")
endif()

set(CMAKE_CXX_STANDARD 23)
# There are no modules, and looking for them would read every source twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

option(VERDET_QUICK_COMPILE "Optimise only the numeric code" OFF)
set(VERDET_SANITIZE "" CACHE STRING "Value for -fsanitize")

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Wno-missing-field-initializers -fno-math-errno)

# Nothing replaces Verdet's functions when it is loaded, so position-independent code may inline them too.
add_compile_options(-fno-semantic-interposition)

# The fuzzers are built with Clang, which lacks some of g++'s warnings.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-unknown-warning-option>)

if(VERDET_SANITIZE)
    add_compile_options(-fsanitize=${VERDET_SANITIZE} -fno-sanitize-recover=all -O1)
    add_link_options(-fsanitize=${VERDET_SANITIZE})
    # Instrumented code sets off false reports from the optimiser's flow analysis.
    add_compile_options(-Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overflow)
endif()

find_program(VERDET_CCACHE ccache)
if(VERDET_CCACHE)
    # Relative paths let every checkout share one cache. Huge pages save the compiler about a twentieth of its time.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        GLIBC_TUNABLES=glibc.malloc.hugetlb=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${VERDET_CCACHE})
endif()

find_program(VERDET_MOLD mold)
if(VERDET_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
# Each library that is loaded but unused slows the start of every command.
add_link_options(LINKER:--as-needed)
