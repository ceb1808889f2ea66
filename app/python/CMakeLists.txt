# The system's Python has the packages that packaging/packages.txt names, where one earlier on the path may not.
find_program(Python_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED CONFIG)

# The package is laid out in the build folder, from where it can be imported.
set(package ${PROJECT_BINARY_DIR}/python/verdet)
file(GLOB python_files CONFIGURE_DEPENDS verdet/*.py verdet/*.pyi verdet/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file IN LISTS python_files)
    configure_file(${file} ${package}/ COPYONLY)
endforeach()

Python_add_library(verdet_python MODULE WITH_SOABI)
verdet_folder_sources(verdet_python)
target_link_libraries(verdet_python PRIVATE verdet::cli pybind11::headers)
set_target_properties(verdet_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                                               CXX_VISIBILITY_PRESET hidden)
# Other extension modules must not meet this one's copies of header-only libraries.
target_link_options(verdet_python PRIVATE LINKER:--exclude-libs,ALL)
verdet_quick_compile(verdet_python)
# The bindings do no work of their own, and optimising them would triple their compile time.
set_source_files_properties(module.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)

set(VERDET_PYTHON_DIR lib/python3/dist-packages CACHE STRING "Where under the prefix the Python package goes")
install(TARGETS verdet_python DESTINATION ${VERDET_PYTHON_DIR}/verdet COMPONENT python)
install(FILES ${python_files} DESTINATION ${VERDET_PYTHON_DIR}/verdet COMPONENT python)
math(EXPR next_minor "${Python_VERSION_MINOR} + 1")
set(python_depends "python3 (>= 3.${Python_VERSION_MINOR}), python3 (<< 3.${next_minor}), python3-numpy" PARENT_SCOPE)
