#pragma once

#include "app/gui/document/shell.h"
#include "core/formats/project/unnamed_projects.h"

namespace verdet::gui {

/// Opening, saving, relinking and recovering projects.
class ProjectCommands : public QObject {
    Q_OBJECT
public:
    explicit ProjectCommands(Shell& shell);

    /// Opens the first project among the paths, and returns whether there was one.
    bool open_any(const QStringList& paths);

private:
    struct Opening;

    void open(const QString& path);

    void ask_to_open();
    void save();
    void ask_to_save();
    void relink();
    void check_inputs(const std::shared_ptr<Opening>& opening, std::function<void()> then);
    void ask_to_relink(const std::shared_ptr<Opening>& opening);
    void open_survey(const std::shared_ptr<Opening>& opening);
    void offer_recovery();
    void ask_to_recover(const std::vector<formats::UnnamedWork>& found);

    Shell& shell_;
    Document& document_ = shell_.document();
    ProjectKeeper& project_ = document_.project();
    Job open_job_, recovery_job_;
};

}  // namespace verdet::gui
