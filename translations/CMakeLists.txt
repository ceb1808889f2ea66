verdet_library(translations)
target_link_libraries(verdet_translations PUBLIC Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(verdet_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                 OPTIONS --no-compress)

add_custom_target(update-translations VERBATIM
                  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/update $<TARGET_FILE:Qt6::lupdate> ${CMAKE_CURRENT_SOURCE_DIR})
