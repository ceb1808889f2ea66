#pragma once

#include "app/gui/session.h"
#include "core/tasks/model_report/open_sources.h"
#include "core/tasks/model_report/training_plan.h"

namespace verdet::gui {

class MainWindow;

/// A model that the user can choose.
struct KnownModel {
    QString label;
    tasks::ModelChoice choice;
    std::optional<tasks::PlannedModel> trained;  ///< When it was trained in this window.
};

/// What the pages of the Model workspace share. It follows the session, but computes only while it is active.
class ModelState : public QObject {
    Q_OBJECT
public:
    static constexpr double least_threshold = 0.3;
    static constexpr double most_threshold = 0.99;

    explicit ModelState(MainWindow& window);

    MainWindow& window() const { return window_; }
    Session& session() const;
    void set_active(bool active);

    const std::vector<KnownModel>& models() const { return models_; }
    /// The place in models() of the one in use.
    std::size_t model_in_use() const { return in_use_; }
    learn::Kind kind() const { return kind_; }
    /// Returns its place in models().
    std::size_t add_model(const tasks::ModelChoice& choice, std::optional<tasks::PlannedModel> trained = {});
    /// For the whole window. Without a `kind`, the model's default.
    void use(std::size_t model, std::optional<learn::Kind> kind = {});
    /// The probability from which a source is complex, for the whole window.
    void set_threshold(double probability);

    /// On the model in use; null until it is ready.
    const std::shared_ptr<const tasks::ModelReport>& report() const { return report_; }
    /// Why there is no report and none is coming.
    const QString& failure() const { return failure_; }
    void request_report();

    /// Null until they are ready, and empty while the session is blind.
    const std::shared_ptr<const tasks::OpenSources>& sources() const { return sources_; }
    const std::vector<tasks::TrainingGap>& gaps() const { return gaps_; }
    /// What to say where open sources would be shown, and there are none.
    QString no_sources_text() const;
    /// Of the current source; empty when it has none to show.
    std::vector<float> current_features() const;
    /// The name and probability of a source, for under the pointer.
    QString source_text(std::size_t source) const;

    /// Selects sources in every workspace. Ctrl adds them to the selection.
    void select(Sources sources, Qt::KeyboardModifiers modifiers = {});

signals:
    void models_changed();
    /// The report or the classifier.
    void report_changed();
    /// The open sources or the gaps.
    void sources_changed();

private:
    void follow_method();
    void set_report(std::shared_ptr<const tasks::ModelReport> report);
    void forget_sources();
    void request_sources();

    MainWindow& window_;
    Job report_job_, sources_job_;
    bool active_ = false;
    std::vector<KnownModel> models_;
    std::size_t in_use_ = 0;
    learn::Kind kind_ = learn::Kind::lr;
    std::shared_ptr<const tasks::ModelReport> report_;
    std::vector<std::shared_ptr<const tasks::ModelReport>> recent_reports_;
    QString failure_;
    std::shared_ptr<const tasks::OpenSources> sources_;
    std::vector<tasks::TrainingGap> gaps_;
    bool sources_outdated_ = false;
};

}  // namespace verdet::gui
