#pragma once

#include "app/gui/document/shell.h"

namespace verdet::gui {

/// The commands that open the same inputs again, with their bands joined or a foreground RM subtracted.
class Preparing : public QObject {
    Q_OBJECT
public:
    explicit Preparing(Shell& shell);

private:
    void follow_survey();
    void set_joined(bool joined);
    void ask_for_foreground();

    Shell& shell_;
    Document& document_ = shell_.document();
    QAction *join_, *subtract_;
};

}  // namespace verdet::gui
