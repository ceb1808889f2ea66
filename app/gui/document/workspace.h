#pragma once

#include <QMenu>
#include <QWidget>

#include <span>

namespace verdet::gui {

class MainWindow;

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

struct WorkspaceInfo {
    const char* name;   ///< Also of its icon and its screenshot.
    const char* title;  ///< In English, as is the question that it answers.
    const char* question;
    Workspace* (*make)(MainWindow& window);
};

std::span<const WorkspaceInfo> all_workspaces();

// Each is defined in its workspace's folder.
Workspace* make_vet_workspace(MainWindow& window);
Workspace* make_explain_workspace(MainWindow& window);
Workspace* make_model_workspace(MainWindow& window);
Workspace* make_demix_workspace(MainWindow& window);
Workspace* make_learn_workspace(MainWindow& window);

}  // namespace verdet::gui
