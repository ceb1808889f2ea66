#pragma once

#include <QApplication>
#include <QMainWindow>

namespace verdet::gui {

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
};

}  // namespace verdet::gui
