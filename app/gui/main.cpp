#include "app/gui/main_window.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    verdet::gui::MainWindow window;
    window.show();
    return QApplication::exec();
}
