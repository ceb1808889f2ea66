set(application_id org.verdet.Verdet)
set(data ${CMAKE_INSTALL_DATADIR})

# The programs hold their models, manual and translations, so the installed tree can be moved.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
install(TARGETS ${programs})
if(VERDET_WINDOW)
    install(FILES desktop/${application_id}.desktop DESTINATION ${data}/applications)
    install(FILES desktop/${application_id}.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES desktop/${application_id}.xml DESTINATION ${data}/mime/packages)
    install(FILES ../resources/icons/verdet.svg DESTINATION ${data}/icons/hicolor/scalable/apps
            RENAME ${application_id}.svg)
endif()
install(FILES ../README.md ../CHANGELOG.md ../LICENSE copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs slurm example DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS)

set(summary_verdet "see which polarised sources are Faraday complex, and why")
set(summary_verdet-cli "classify, measure and explain polarised radio spectra")
foreach(program IN LISTS programs)
    add_custom_command(OUTPUT ${program}.1.gz DEPENDS ${program} shell/make-man-page VERBATIM
                       COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shell/make-man-page $<TARGET_FILE:${program}>
                               ${PROJECT_VERSION} ${summary_${program}} ${program}.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES shell/completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
    add_custom_target(${program}-man-page ALL DEPENDS ${program}.1.gz)
endforeach()

# The core, as a CMake package.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Verdet)
foreach(layer IN LISTS core_folders)
    set_target_properties(verdet_${layer} PROPERTIES EXPORT_NAME ${layer})
    target_compile_features(verdet_${layer} PUBLIC cxx_std_23)
    install(TARGETS verdet_${layer} EXPORT VerdetTargets COMPONENT development
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/verdet)
endforeach()
# Qt keeps what registers the shipped models in object libraries of its own.
get_directory_property(model_targets DIRECTORY ../core/models BUILDSYSTEM_TARGETS)
get_directory_property(advice_targets DIRECTORY ../core/advice BUILDSYSTEM_TARGETS)
set(resource_objects ${model_targets} ${advice_targets})
list(FILTER resource_objects INCLUDE REGEX _resources_)
install(TARGETS ${resource_objects} EXPORT VerdetTargets COMPONENT development
        OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/verdet COMPONENT development)
install(DIRECTORY ../core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/verdet COMPONENT development FILES_MATCHING PATTERN *.h)
install(EXPORT VerdetTargets NAMESPACE verdet:: DESTINATION ${package_folder} COMPONENT development)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(VerdetConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/VerdetConfig.cmake cmake/Dependencies.cmake ${CMAKE_CURRENT_BINARY_DIR}/VerdetConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT development)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Verdet's maintainers")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL runtime)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these while it runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
if(VERDET_PYTHON)
    list(APPEND CPACK_COMPONENTS_ALL python)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${python_depends}")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Verdet ranks polarised radio spectra by their probability of Faraday
complexity and explains each verdict, in a window and on the command line.
It also advises which bright sources to remove from a LOFAR observation.")
include(CPack)
