#include "app/gui/learn/learn_workspace.h"

#include <QBoxLayout>
#include <QSettings>

#include "app/gui/document/shell.h"
#include "widgets/learn/large_type.h"
#include "widgets/learn/lesson_card.h"
#include "widgets/learn/sandbox_controls.h"
#include "widgets/learn/sandbox_stage.h"
#include "widgets/learn/score_cards.h"
#include "widgets/learn/screen_editor.h"

namespace verdet::gui {
namespace {

constexpr const char* large_type_setting = "learn/large_type";
constexpr const char* large_type_page = "large-type";
constexpr int large_type_lesson = 3;  // Two screens, which fill every panel.

}  // namespace

Workspace* make_learn_workspace(Shell& shell) { return new LearnWorkspace(shell); }

LearnWorkspace::LearnWorkspace(Shell& shell)
    : training_job_(shell.document().jobs()),
      rules_job_(shell.document().jobs()),
      lessons_(new widgets::LessonCard),
      stage_(new widgets::SandboxStage),
      score_(new widgets::ScoreCard),
      features_(new widgets::FeatureCard),
      screen_controls_(new widgets::ScreenControls(stage_->editor())),
      telescope_controls_(new widgets::TelescopeControls(sandbox_)),
      large_type_(new QAction(widgets::icon("large-type"), tr("&Large Type"), this)) {
    large_type_->setCheckable(true);
    large_type_->setShortcut(Qt::Key_L);
    large_type_->setToolTip(tr("Large type, for a projector"));
    lessons_->add_button(large_type_);
    menu()->addActions(lessons_->lesson_actions());
    menu()->addSeparator();
    menu()->addActions({telescope_controls_->new_noise_action(), large_type_});
    menu()->addAction(widgets::icon("help"), tr("&Teaching with Learn"), &shell,
                      [&shell] { shell.show_manual("teaching.md"); });
    build_layout();

    // However many edits a turn of the event loop brings, they make one frame.
    frame_timer_.setSingleShot(true);
    frame_timer_.callOnTimeout(this, &LearnWorkspace::observe);
    // Training waits for a band slider to come to rest.
    training_timer_.setSingleShot(true);
    training_timer_.setInterval(200);
    training_timer_.callOnTimeout(this, &LearnWorkspace::train_paper_model);

    connect(lessons_, &widgets::LessonCard::opened, this, &LearnWorkspace::open_lesson);
    connect(&stage_->editor(), &widgets::ScreenEditor::edited, this, &LearnWorkspace::take_screens);
    connect(screen_controls_, &widgets::ScreenControls::edited, this, &LearnWorkspace::take_screens);
    connect(telescope_controls_, &widgets::TelescopeControls::edited, this, [this] { frame_timer_.start(); });
    connect(large_type_, &QAction::toggled, this, &LearnWorkspace::set_large_type);
    connect(large_type_, &QAction::triggered, this,
            [](bool large) { QSettings().setValue(large_type_setting, large); });
    setFocusProxy(&stage_->editor());
    lessons_->open(0);
    large_type_->setChecked(QSettings().value(large_type_setting).toBool());
}

void LearnWorkspace::build_layout() {
    auto* side = new QVBoxLayout;
    side->addWidget(lessons_, 1);
    side->addWidget(score_);

    auto* controls = new QHBoxLayout;
    controls->addWidget(screen_controls_, 8);
    controls->addWidget(telescope_controls_, 7);
    controls->addWidget(features_, 8);
    auto* main = new QVBoxLayout;
    main->addWidget(stage_, 1);
    main->addLayout(controls);

    columns_ = new QHBoxLayout(this);
    columns_->setContentsMargins(0, 0, 0, 0);
    columns_->setSpacing(widgets::space::s);
    columns_->addLayout(side, 27);
    columns_->addLayout(main, 73);
}

QStringList LearnWorkspace::pages() const {
    QStringList names;
    for (std::size_t k = 1; k <= lessons_->lessons().size(); ++k) names << QString("lesson-%1").arg(k);
    return names << large_type_page;
}

void LearnWorkspace::show_page(const QString& name) {
    large_type_->setChecked(name == large_type_page);
    lessons_->open(name == large_type_page ? large_type_lesson : static_cast<int>(pages().indexOf(name)));
}

void LearnWorkspace::set_large_type(bool large) {
    widgets::scale_type(*this, large ? 1.45 : 1);
    features_->setHidden(large);
    score_->set_brief(large);
    columns_->setStretch(0, large ? 38 : 27);
    frame_timer_.start();
}

void LearnWorkspace::open_lesson() {
    const Lesson& lesson = lessons_->lesson();
    sandbox_ = lesson.scene;
    stage_->editor().set_screens(sandbox_.screens, sandbox_.screens.size() - 1);
    stage_->set_aside(lesson.aside);
    features_->choose(lesson.features);
    screen_controls_->refresh();
    telescope_controls_->refresh();
    observe();
    if (lesson.aside == Lesson::Aside::rules) simulate_rule_examples();
}

void LearnWorkspace::take_screens() {
    sandbox_.screens = stage_->editor().screens();
    screen_controls_->refresh();
    frame_timer_.start();
}

void LearnWorkspace::observe() {
    const BandKey key{sandbox_.low_mhz, sandbox_.high_mhz};
    if (key != band_key_) {
        band_key_ = key;
        band_ = sandbox_.band();
        training_job_.cancel();
        training_timer_.start();
    }
    const auto paper = paper_models_.find(key);
    view_ = std::make_shared<SandboxView>(
        verdet::observe(sandbox_, band_, paper == paper_models_.end() ? std::nullopt : std::optional(paper->second),
                        lessons_->lesson().classifier()));
    stage_->show_view(view_);
    score_->show_view(*view_);
    features_->show_view(view_);
    lessons_->check(*view_);
}

void LearnWorkspace::train_paper_model() {
    if (paper_models_.contains(band_key_)) return;
    training_job_.start(
        {}, [band = band_](const JobControl& control) { return quick_paper_model(band, control); },
        [this, key = band_key_](const Model& model) {
            paper_models_.emplace(key, model);
            observe();
        });
}

void LearnWorkspace::simulate_rule_examples() {
    if (std::exchange(has_rules_, true)) return;
    rules_job_.start(
        {}, [band = band_](const JobControl& control) { return Reference(Model::evidence(), band, control); },
        [this](const Reference& reference) {
            stage_->set_rules(reference);
            observe();
        });
}

}  // namespace verdet::gui
