#pragma once

#include <QWidget>

class QVBoxLayout;

namespace verdet::gui {

class Shell;

/// What Vet shows while nothing is open.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    explicit WelcomePage(Shell& shell);

private:
    void list_recent();

    Shell& shell_;
    QVBoxLayout* column_;
    QWidget* recent_;
};

}  // namespace verdet::gui
