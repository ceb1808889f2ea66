#include "app/gui/main_window.h"

namespace verdet::gui {

MainWindow::MainWindow() { setWindowTitle("Verdet"); }

}  // namespace verdet::gui
