#pragma once

#include "app/gui/document/document.h"
#include "core/models/report/open_sources.h"
#include "core/models/report/training_plan.h"

namespace verdet::gui {

class Shell;

/// A model that the user can choose.
struct KnownModel {
    QString label;
    ModelChoice choice;
    std::optional<PlannedModel> trained;  ///< When it was trained in this shell.
};

/// What the pages of the Model workspace share. It follows the document, but computes only while it is active.
class ModelState : public QObject {
    Q_OBJECT
public:
    static constexpr double least_threshold = 0.3;
    static constexpr double most_threshold = 0.99;

    explicit ModelState(Shell& shell);

    Shell& shell() const { return shell_; }
    Document& document() const;
    void set_active(bool active);

    const std::vector<KnownModel>& models() const { return models_; }
    /// The place in models() of the one in use.
    std::size_t model_in_use() const { return in_use_; }
    ml::Kind kind() const { return kind_; }
    /// Returns its place in models().
    std::size_t add_model(const ModelChoice& choice, std::optional<PlannedModel> trained = {});
    /// For the whole window. Without a `kind`, the model's default.
    void use(std::size_t model, std::optional<ml::Kind> kind = {});
    /// The probability from which a source is complex, for the whole window.
    void set_threshold(double probability);

    /// On the model in use; null until it is ready.
    const std::shared_ptr<const ModelReport>& report() const { return report_; }
    /// Why there is no report and none is coming.
    const QString& failure() const { return failure_; }
    void request_report();

    /// Null until they are ready, and empty while the document is blind.
    const std::shared_ptr<const OpenSources>& sources() const { return sources_; }
    const std::vector<TrainingGap>& gaps() const { return gaps_; }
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
    // What the user wants done with a model that a page has made.
    void save_wanted(const Model& model);
    void compare_wanted(std::size_t model);

private:
    void follow_method();
    void set_report(std::shared_ptr<const ModelReport> report);
    void forget_sources();
    void request_sources();

    Shell& shell_;
    Job report_job_, sources_job_;
    bool active_ = false;
    std::vector<KnownModel> models_;
    std::size_t in_use_ = 0;
    ml::Kind kind_ = ml::Kind::lr;
    std::shared_ptr<const ModelReport> report_;
    std::vector<std::shared_ptr<const ModelReport>> recent_reports_;
    QString failure_;
    std::shared_ptr<const OpenSources> sources_;
    std::vector<TrainingGap> gaps_;
    bool sources_outdated_ = false;
};

}  // namespace verdet::gui
