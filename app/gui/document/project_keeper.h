#pragma once

#include <QTimer>

#include "app/gui/document/jobs.h"
#include "core/analysis/open_survey.h"
#include "core/project/project.h"
#include "widgets/theme/banner.h"

namespace verdet::gui {

/// Commits the user's work to the open survey's project. Every survey has one: in memory at first, in the user's data
/// folder from the first edit, and under its own name once it is saved.
class ProjectKeeper : public QObject {
    Q_OBJECT
public:
    using Edit = std::function<void(formats::Annotation&)>;

    ProjectKeeper(const OpenSurvey& open, Jobs& jobs);

    /// Whether there are sources, and no other survey is being opened.
    bool ready() const { return !suspended_ && open_.survey().size() > 0; }
    void set_suspended(bool suspended);

    const Project& stored() const { return *project_; }
    const std::shared_ptr<Project>& shared() const { return project_; }
    /// Empty until the project is saved.
    QString name() const;
    /// A path without a suffix to offer for what is saved: beside the project, or else beside the first input.
    QString offered_stem() const;
    /// Takes the project whose records the open survey has just been given.
    void attach(std::shared_ptr<Project> project);
    /// Tells the user of inputs that have changed and of labels that have lost their sources.
    void report_changes();

    // These commit before anything shows. A failure is reported to the user, changes nothing and gives false.
    bool change(const std::function<void(Project&)>& work);
    bool edit(std::size_t source, const Edit& edit);
    /// Whether so many can be changed at once. If not, the user is told.
    bool may_edit(const Sources& sources);
    /// Identifies the sources in the background first. `then` follows success.
    void edit_many(const Sources& sources, const Edit& edit, const std::function<void()>& then);
    bool store_inputs(const std::vector<formats::ProjectInput>& inputs);
    bool save_as(const QString& path);
    std::optional<formats::ProjectContents> contents_of(const Project& project);

    /// Small things about the window that come back with the project.
    QString recalled(const std::string& key) const;
    void remember(const std::string& key, const QString& value);
    void store_settings();
    void store_settings_soon() { settings_timer_.start(300); }  // A slider changes a setting many times a second.

signals:
    /// The project is about to be exported or left, so anything still being typed should be committed now.
    void leaving();
    /// Its records have changed. The document takes them in, and changed() follows.
    void edited();
    /// Its records, its name or ready() have changed.
    void changed();
    void notice(const widgets::Notice& notice);
    void save_wanted();

private:
    bool attempt(const std::function<void()>& work);

    const OpenSurvey& open_;
    Job edit_job_;
    QTimer settings_timer_;
    std::shared_ptr<Project> project_ = std::make_shared<Project>();
    StoredSettings stored_, remembered_;
    bool suspended_ = false;
};

}  // namespace verdet::gui
