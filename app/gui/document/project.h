#pragma once

#include "app/gui/window/main_window.h"
#include "core/analysis/setup.h"
#include "core/project/project.h"

namespace verdet::gui {

/// Keeps the session and its project file in step. Every open survey has a project: in memory at first, in the user's
/// data folder from the first edit, and under its own name once it is saved.
class Project : public QObject {
    Q_OBJECT
public:
    using StoredInputs = std::vector<formats::ProjectInput>;

    explicit Project(MainWindow& window);

    MainWindow& window() const { return window_; }
    Session& session() const { return window_.session(); }

    /// Whether there are sources, and the project's records have been laid against them.
    bool ready() const { return attached_ && session().survey().size() > 0; }
    const verdet::Project& campaign() const { return *campaign_; }
    const Ledger& ledger() const { return campaign_->ledger(); }
    const StoredInputs& inputs() const { return inputs_; }
    /// Empty until the project is saved.
    QString name() const;

    /// Commits a change and then shows it. A failure is reported to the user, changes nothing and returns false.
    bool change(const std::function<void(verdet::Project&)>& work);
    bool edit(const Sources& sources, const std::function<void(formats::Annotation&)>& edit);
    bool save_as(const QString& path);

    /// Shows a survey that was opened from `inputs`, under another project or, given none, under this one.
    void adopt(std::unique_ptr<verdet::Project> campaign, const Setup& setup, StoredInputs inputs,
               formats::Survey survey);
    Setup setup() const;

    const std::filesystem::path& catalogue() const { return catalogue_; }
    bool set_catalogue(const std::filesystem::path& path, const formats::JoinOptions& join);

    /// Small things about the window that should come back with the project.
    QString recalled(const std::string& key) const;
    void remember(const std::string& key, const QString& value);

    /// An action that is enabled only while the project is ready.
    QAction* make_action(const QString& text, const QKeySequence& key, std::function<void()> act);

signals:
    /// Anything still being typed should be committed now.
    void leaving();
    /// `fresh` for a project that was just made for the survey.
    void attached(bool fresh);
    /// Also when it becomes ready, or stops being so.
    void changed();
    void save_wanted();

private:
    struct Attachment;

    void survey_changed();
    bool continues_survey() const;
    void start_attaching(bool may_search);
    void attach(Attachment attachment);
    void report_changes(const QStringList& changed_inputs);
    void publish();
    void restore_results();
    void cache_results();
    void store_settings();
    bool attempt(const std::function<void()>& work);

    MainWindow& window_;
    Job attach_job_, cache_job_;
    QTimer settings_timer_;
    std::unique_ptr<verdet::Project> campaign_;
    StoredInputs inputs_;
    std::optional<std::vector<std::filesystem::path>> paths_;  ///< None without a survey.
    std::filesystem::path catalogue_;
    formats::JoinOptions join_;
    StoredSettings stored_, remembered_;
    ChannelMasks ever_masked_;  ///< Their results may be of any of their masks, so they are not cached.
    bool attached_ = false;
    bool searched_ = true;  ///< False after a cancelled search, when the fingerprints are still the old ones.
    bool adopting_ = false;
    bool fresh_ = true;
};

}  // namespace verdet::gui
