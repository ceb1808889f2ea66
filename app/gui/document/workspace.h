#pragma once

#include <QMenu>
#include <QWidget>

namespace verdet::gui {

class Shell;

/// One page of the window. It is built when first shown, and gets no margin of its own.
class Workspace : public QWidget {
    Q_OBJECT
public:
    /// Its actions. The menu bar holds it, and its keys work, only while the workspace is shown.
    QMenu* menu() { return &menu_; }

    /// Whether it shows all that it is going to. Jobs need not be counted: they are waited for anyway.
    virtual bool ready() const { return true; }

    /// The names of its tabs or modes, for --screenshots --all-pages, and a way to show each.
    virtual QStringList pages() const { return {}; }
    virtual void show_page(const QString& /*name*/) {}

private:
    QMenu menu_{this};
};

// Each is defined in its workspace's folder.
Workspace* make_vet_workspace(Shell& shell);
Workspace* make_explain_workspace(Shell& shell);
Workspace* make_model_workspace(Shell& shell);
Workspace* make_demix_workspace(Shell& shell);
Workspace* make_learn_workspace(Shell& shell);

}  // namespace verdet::gui
