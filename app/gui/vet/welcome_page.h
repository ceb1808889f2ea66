#pragma once

#include <QWidget>

class QVBoxLayout;

namespace verdet::gui {

class MainWindow;

/// What Vet shows while nothing is open.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    explicit WelcomePage(MainWindow& window);

private:
    void list_recent();

    MainWindow& window_;
    QVBoxLayout* column_;
    QWidget* recent_;
};

}  // namespace verdet::gui
