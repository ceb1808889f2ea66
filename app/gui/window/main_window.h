#pragma once

#include "app/gui/document/shell.h"
#include "app/gui/document/workspace.h"

class QStackedWidget;

namespace verdet::gui {

class LabelImport;
class ProjectCommands;
class StatusBar;

struct WorkspaceInfo {
    const char* name;   ///< Also of its icon and its screenshot.
    const char* title;  ///< In English, as is the question that it answers.
    const char* question;
    Workspace* (*make)(Shell& shell);
};

std::span<const WorkspaceInfo> all_workspaces();

/// The shell around the workspaces: menus, messages, and the ways of opening data.
class MainWindow : public Shell {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    Document& document() override { return document_; }
    void open(const QStringList& paths) override;
    void ask_for_files() override;
    void ask_for_folder() override;
    void ask_for_labels() override;
    Workspace* show_workspace(const QString& name) override;
    void step_source(int step) override;
    void add_actions(Menu menu, const QList<QAction*>& actions) override;
    void notify(const widgets::Notice& notice) override;
    void tell(const QString& text) override;
    void show_manual(const QString& page) override;

    Workspace* current_workspace() const;
    /// Whether no work is left, and the workspace on view is ready.
    bool settled() const;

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
    void show_title();
    void ask_to_quit();

    Document& document_ = *new Document;  ///< The destructor gives it a parent.
    ProjectCommands* projects_ = nullptr;
    LabelImport* label_import_ = nullptr;
    widgets::Banner* banner_;
    StatusBar* status_;
    QStackedWidget* stack_;
    std::map<Menu, QMenu*> menus_;
    QMenu* help_menu_ = nullptr;
    QAction* file_menu_end_ = nullptr;
    std::map<QString, Workspace*> workspaces_;
    std::map<QString, QAction*> workspace_actions_;
    std::set<std::filesystem::path> reported_;
    bool quits_anyway_ = false;
};

}  // namespace verdet::gui
