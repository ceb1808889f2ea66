#pragma once

#include <QMainWindow>

#include "app/gui/document/document.h"
#include "app/gui/document/recent_files.h"

namespace verdet::gui {

class Workspace;

/// What a workspace may ask of the window around it.
class Shell : public QMainWindow {
    Q_OBJECT
public:
    enum class Menu { file, edit, view, source };

    virtual Document& document() = 0;
    RecentFiles& recent_files() { return recent_; }

    /// Opens what the user chose, dropped or named on the command line.
    virtual void open(const QStringList& paths) = 0;
    void open_demo() { document().open_demo(); }
    void open_demo_field() { document().open_demo_field(); }
    virtual void ask_for_files() = 0;
    virtual void ask_for_folder() = 0;
    virtual void ask_for_labels() = 0;

    /// By the names in all_workspaces(). It is built if need be.
    virtual Workspace* show_workspace(const QString& name) = 0;
    /// Goes to the next or previous source: by rows in Vet, and elsewhere round a selection of several.
    virtual void step_source(int step) = 0;
    /// Adds a group of actions to a menu, after a separator. Keys such as letters are safe: text fields keep theirs.
    virtual void add_actions(Menu menu, const QList<QAction*>& actions) = 0;

    /// An action that is enabled only while the project is ready.
    QAction* make_action(const QString& text, const QKeySequence& key, std::function<void()> act);

    /// Shows a message above the workspace until it is dismissed or replaced, and keeps it in the list of messages.
    virtual void notify(const widgets::Notice& notice) = 0;
    /// Shows a few words in the status bar for some seconds.
    virtual void tell(const QString& text) = 0;
    /// Opens a page of docs/ by its file name.
    virtual void show_manual(const QString& page) = 0;

signals:
    /// The window is closing, so layouts should be stored now.
    void closing();
    /// Asks Vet to list the selected sources alone.
    void only_selection_wanted();

private:
    RecentFiles recent_;
};

}  // namespace verdet::gui
