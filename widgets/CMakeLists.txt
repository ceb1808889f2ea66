set(gui_libraries Qt6::Widgets Qt6::Svg Qt6::Concurrent QCustomPlotQt6::QCustomPlotQt6)

# One precompiled header serves the widgets, the window and their tests.
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    file(CONFIGURE OUTPUT gui_headers.cpp CONTENT "")
    add_library(verdet_gui_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/gui_headers.cpp)
    target_link_libraries(verdet_gui_headers PRIVATE ${gui_libraries})
    target_precompile_headers(verdet_gui_headers PRIVATE <QtWidgets/QtWidgets> <qcustomplot.h> <span> <stop_token> <complex>)
    verdet_quick_compile(verdet_gui_headers -O1)
endif()

verdet_library(widgets)
target_link_libraries(verdet_widgets PUBLIC ${gui_libraries} verdet::explain verdet::advice)
verdet_gui_target(verdet_widgets)

file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/theme/*)
qt_add_resources(verdet_widgets look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${look})
