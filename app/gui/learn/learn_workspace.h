#pragma once

#include <QTimer>

#include <map>

#include "app/gui/document/jobs.h"
#include "app/gui/document/workspace.h"
#include "core/explain/sandbox.h"

class QHBoxLayout;

namespace verdet::widgets {
class FeatureCard;
class LessonCard;
class SandboxStage;
class ScoreCard;
class ScreenControls;
class TelescopeControls;
}  // namespace verdet::widgets

namespace verdet::gui {

/// The sandbox and its lessons. It needs no open data.
class LearnWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit LearnWorkspace(Shell& shell);

    const SandboxView& view() const { return *view_; }

    bool ready() const override { return !frame_timer_.isActive() && !training_timer_.isActive(); }
    /// One for each lesson, then the large type.
    QStringList pages() const override;
    void show_page(const QString& name) override;

private:
    using BandKey = std::pair<double, double>;

    void build_layout();
    void open_lesson();
    void take_screens();
    void observe();
    void train_paper_model();
    void simulate_rule_examples();
    void set_large_type(bool large);

    Sandbox sandbox_;
    BandKey band_key_;
    BandPtr band_;
    std::map<BandKey, Model> paper_models_;
    std::shared_ptr<const SandboxView> view_;
    Job training_job_, rules_job_;
    bool has_rules_ = false;
    QTimer frame_timer_, training_timer_;

    widgets::LessonCard* lessons_;
    widgets::SandboxStage* stage_;
    widgets::ScoreCard* score_;
    widgets::FeatureCard* features_;
    widgets::ScreenControls* screen_controls_;
    widgets::TelescopeControls* telescope_controls_;
    QHBoxLayout* columns_ = nullptr;
    QAction* large_type_;
};

}  // namespace verdet::gui
