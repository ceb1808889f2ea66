#pragma once

#include <QMainWindow>

#include "app/gui/document/session.h"
#include "app/gui/document/workspace.h"
#include "widgets/theme/banner.h"

class QStackedWidget;

namespace verdet::gui {

class RecentFiles;
class StatusBar;
class VetWorkspace;

/// The shell around the workspaces: menus, messages, and the ways of opening data.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    enum class Menu { file, edit, view, source };

    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    RecentFiles& recent_files() { return *recent_; }

    /// Opens what the user chose, dropped or named on the command line.
    void open(const QStringList& paths);
    void open_demo();
    void ask_for_files();
    void ask_for_folder();
    /// Is offered the paths of every open() first, and returns whether it took them.
    std::function<bool(const QStringList& paths)> open_hook;
    /// Is asked before the survey is replaced and before the window closes.
    std::function<bool()> may_leave_survey;

    /// By the names in all_workspaces(). It is built if need be.
    Workspace* show_workspace(const QString& name);
    Workspace* current_workspace() const;
    VetWorkspace& vet();
    /// Goes to the next or previous source: by rows in Vet, and elsewhere round a selection of several.
    void step_source(int step);
    /// Whether no work is left, and the workspace on view is ready.
    bool settled() const;

    /// Adds a group of actions to a menu, after a separator. An action whose key clashes with typing, such as a
    /// letter, is still safe: text fields keep their keys.
    void add_actions(Menu menu, const QList<QAction*>& actions);
    /// Shows a message above the workspace until it is dismissed or replaced, and keeps it in the list of messages.
    void notify(const widgets::Notice& notice);
    /// Shows a few words in the status bar for some seconds.
    void tell(const QString& text);
    /// Opens a page of docs/ by its file name.
    void show_manual(const QString& page = {});
    /// The name in the title bar, in place of the files'. It is forgotten with the survey.
    void set_document_name(const QString& name);

signals:
    /// The layout should be stored now.
    void closing();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build_rail();
    void build_file_menu(QAction* settings);
    void build_view_menu();
    void build_source_menu();
    void build_help_menu();
    void restore_preferences();
    void greet_survey();
    void report_problems();
    bool leave_survey() const { return !may_leave_survey || may_leave_survey(); }

    Session& session_ = *new Session;  ///< The destructor gives it a parent.
    RecentFiles* recent_;
    widgets::Banner* banner_;
    StatusBar* status_;
    QStackedWidget* stack_;
    std::map<Menu, QMenu*> menus_;
    QMenu* help_menu_ = nullptr;
    QAction* file_menu_end_ = nullptr;
    std::map<QString, Workspace*> workspaces_;
    std::map<QString, QAction*> workspace_actions_;
    std::set<std::filesystem::path> reported_;
};

}  // namespace verdet::gui
