#include "app/gui/demix/demix_workspace.h"

#include "app/gui/demix/study_pages.h"
#include "app/gui/document/shell.h"
#include "core/advice/adviser_file.h"
#include "core/formats/error.h"
#include "widgets/demix/local_sky_plot.h"
#include "widgets/demix/names.h"
#include "widgets/demix/outlier_table.h"
#include "widgets/demix/pipeline_card.h"
#include "widgets/demix/plan_bar.h"
#include "widgets/demix/regret_plots.h"
#include "widgets/demix/rules_view.h"
#include "widgets/demix/timeline_plot.h"

namespace verdet::gui {
namespace {

constexpr int clock_steps = 480;
constexpr std::size_t subset_draws = 8;

/// A night on the quasar 3C 196, one of LOFAR's best-known fields.
ObservingPlan example_plan() {
    return {"3C 196", {123.4, 48.217}, parse_utc("2025-01-15T20:00:00"), 8 * 3600, 120e6, 168e6};
}

}  // namespace

Workspace* make_demix_workspace(Shell& shell) { return new DemixWorkspace(shell); }

DemixWorkspace::DemixWorkspace(Shell& shell)
    : shell_(shell),
      sample_(demix::sample_observations(2000)),
      opening_set_(shell.document().jobs()),
      opening_sky_model_(shell.document().jobs()),
      opening_advisers_(shell.document().jobs()),
      searching_(shell.document().jobs()) {
    build_menu();
    QGridLayout* grid = make_card_grid(this);
    grid->setContentsMargins({});
    grid->addWidget(build_plan_card(), 0, 0, 1, 2);
    grid->addWidget(build_sky_card(), 1, 0);
    build_tabs();
    grid->addWidget(tabs_, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);

    plan_bar_->set_plan(example_plan());
    set_advisers(shipped_advisers());
}

void DemixWorkspace::build_menu() {
    const auto add_opener = [this](const QString& text, std::function<QString()> ask,
                                   void (DemixWorkspace::*open)(const std::filesystem::path&)) {
        return menu()->addAction(widgets::icon("open"), text, this, [this, ask = std::move(ask), open] {
            if (const QString path = ask(); !path.isEmpty()) (this->*open)(formats::to_path(path));
        });
    };
    open_set_action_ = add_opener(
        tr("Open &Measurement Set…"),
        [this] { return QFileDialog::getExistingDirectory(this, tr("Open a Measurement Set")); },
        &DemixWorkspace::open_measurement_set);
    open_set_action_->setIconText(tr("Measurement Set…"));
    open_sky_model_action_ = add_opener(
        tr("Take Patch Names from a &Sky Model…"),
        [this] {
            return QFileDialog::getOpenFileName(this, tr("Open a Sky Model"), {},
                                                tr("Sky models (*.skymodel *.txt);;All files (*)"));
        },
        &DemixWorkspace::open_sky_model);
    open_sky_model_action_->setIconText(tr("Sky Model…"));
    add_opener(
        tr("Open Trained &Advisers…"),
        [this] { return QFileDialog::getOpenFileName(this, tr("Open Trained Advisers")); },
        &DemixWorkspace::open_advisers);
    menu()->addAction(tr("Use the &Built-in Advisers"), this, [this] { set_advisers(shipped_advisers()); });
    menu()->addSeparator();
    copy_action_ = menu()->addAction(widgets::icon("copy"), tr("&Copy Pipeline Lines"), QKeySequence("Ctrl+Shift+C"),
                                     this, [this] {
                                         QApplication::clipboard()->setText(pipeline_->lines());
                                         shell_.tell(tr("The lines were copied."));
                                     });
    menu()->addAction(widgets::icon("help"), tr("&Help on Demixing"), this, [this] { shell_.show_manual("lofar.md"); });
}

QWidget* DemixWorkspace::build_plan_card() {
    plan_bar_ = new widgets::PlanBar;
    connect(plan_bar_, &widgets::PlanBar::edited, this, &DemixWorkspace::advise);

    policy_box_ = new QComboBox;
    for (int i = 0; i < static_cast<int>(demix::network_count); ++i) {
        policy_box_->addItem(widgets::policy_name(static_cast<demix::Policy>(i)));
        policy_box_->setItemData(i, widgets::policy_description(static_cast<demix::Policy>(i)), Qt::ToolTipRole);
    }
    plan_bar_->add_field(tr("Adviser"), tr("The network that gives the advice."), policy_box_);
    connect(policy_box_, &QComboBox::currentIndexChanged, this, [this] {
        performance_->set_advisers(advisers_, policy());
        advise();
    });

    auto* row = new QHBoxLayout;
    row->addWidget(plan_bar_);
    row->addStretch();
    row->addWidget(widgets::make_tool_button(open_set_action_, Qt::ToolButtonTextBesideIcon), 0, Qt::AlignBottom);
    auto* card = new widgets::Card;
    card->body()->addLayout(row);
    return card;
}

QWidget* DemixWorkspace::build_sky_card() {
    sky_ = new widgets::LocalSkyPlot;
    connect(sky_, &widgets::LocalSkyPlot::pointed, this, &DemixWorkspace::point_at);

    clock_ = new QSlider(Qt::Horizontal);
    clock_->setRange(0, clock_steps);
    clock_->setSingleStep(5);
    clock_->setPageStep(60);
    clock_->setAccessibleName(tr("Time"));
    clock_->setToolTip(tr("The moment of the observation that the sky, the table and the rules show."));
    connect(clock_, &QSlider::valueChanged, this, &DemixWorkspace::show_moment);
    clock_label_ = widgets::make_label({}, widgets::Type::strong);

    table_ = new widgets::OutlierTable;
    connect(table_, &QTableWidget::currentCellChanged, this, &DemixWorkspace::show_moment);

    auto* row = new QHBoxLayout;
    row->addWidget(clock_label_);
    row->addWidget(clock_, 1);
    auto* card = new widgets::Card;
    card->body()->addWidget(sky_, 1);
    card->body()->addLayout(row);
    card->body()->addWidget(table_);
    return card;
}

QWidget* DemixWorkspace::build_advice_page() {
    auto* page = new QWidget;
    QGridLayout* grid = make_card_grid(page);
    pipeline_ = new widgets::PipelineCard;
    pipeline_->add_tool(widgets::make_tool_button(open_sky_model_action_, Qt::ToolButtonTextBesideIcon));
    pipeline_->add_tool(widgets::make_tool_button(copy_action_));
    connect(pipeline_, &widgets::PipelineCard::lines_changed, this,
            [this] { copy_action_->setEnabled(!pipeline_->lines().isEmpty()); });
    grid->addWidget(pipeline_, 0, 0);

    using Quantity = widgets::TimelinePlot::Quantity;
    timelines_ = {new widgets::TimelinePlot(Quantity::probability), new widgets::TimelinePlot(Quantity::elevation)};
    timelines_[0]->link_x(timelines_[1]);
    for (widgets::TimelinePlot* plot : timelines_) {
        grid->addWidget(new widgets::Card({}, plot), grid->rowCount(), 0);
        grid->setRowStretch(grid->rowCount() - 1, 1);
        connect(plot, &widgets::TimelinePlot::time_chosen, this, [this](double elapsed_s) {
            clock_->setValue(qRound(clock_steps * std::clamp(elapsed_s / plan_bar_->plan().duration_s, 0.0, 1.0)));
        });
    }
    return page;
}

void DemixWorkspace::build_tabs() {
    tabs_ = new QTabWidget;
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setAccessibleName(tr("Views of the advice"));
    const auto add = [this](const char* name, const QString& title, const QString& tip, QWidget* page) {
        page->setObjectName(name);
        tabs_->setTabToolTip(tabs_->addTab(page, title), tip);
    };
    add("advice", tr("Advice"), tr("What to demix through the observation, and the lines for a pipeline."),
        build_advice_page());
    rules_ = new widgets::RulesView;
    QLabel* hint = widgets::make_label(tr("Every outlier goes through these same rules of the TSK. Choose another in "
                                          "the table, or move the target or the time."),
                                       widgets::Type::caption, widgets::Ink::muted);
    hint->setWordWrap(true);
    rules_->rule_card()->body()->addWidget(hint);
    add("rules", tr("Rules"), tr("Why the TSK advises as it does for the chosen outlier."), rules_);
    subsets_ = new widgets::SubsetPlot;
    add("subsets", tr("Subsets"), tr("Checks the advice by simulating this moment and calibrating all 32 subsets."),
        new widgets::Card({}, subsets_));
    performance_ = new RegretPage;
    add("performance", tr("Performance"), tr("How the advisers compare with the fixed rules and the search."),
        performance_);
    paper_ = new PaperPage;
    add("paper", tr("Paper's network"), tr("The paper's TSK: its membership curves, and its conclusions tested."),
        paper_);
    add("data", tr("Training data"), tr("How the simulated observations cover the sky."), make_coverage_page(sample_));
    connect(tabs_, &QTabWidget::currentChanged, this, &DemixWorkspace::search_subsets);
}

QStringList DemixWorkspace::pages() const {
    QStringList names;
    for (int i = 0; i < tabs_->count(); ++i) names << tabs_->widget(i)->objectName();
    return names;
}

void DemixWorkspace::show_page(const QString& name) { tabs_->setCurrentIndex(pages().indexOf(name)); }

void DemixWorkspace::open_measurement_set(const std::filesystem::path& path) {
    opening_set_.start(
        tr("Reading the Measurement Set"), [path](const Control&) { return read_plan(path); },
        [this](const ObservingPlan& plan) {
            plan_bar_->set_plan(plan);
            advise();
        });
}

void DemixWorkspace::open_sky_model(const std::filesystem::path& path) {
    opening_sky_model_.start(
        tr("Reading the sky model"), [path](const Control&) { return PipelineSkyModel(path); },
        [this](PipelineSkyModel model) {
            sky_model_ = std::move(model);
            advise();
        });
}

void DemixWorkspace::open_advisers(const std::filesystem::path& path) {
    opening_advisers_.start(
        tr("Reading the advisers"), [path](const Control&) { return load_advisers(path); },
        [this, path](demix::AdviserSet advisers) {
            advisers_file_ = formats::Protection(path);
            set_advisers(std::move(advisers));
        });
}

void DemixWorkspace::set_advisers(demix::AdviserSet advisers) {
    advisers_ = std::move(advisers);
    rules_->set_adviser(advisers_[demix::Policy::tsk], sample_);
    paper_->set_advisers(advisers_, sample_);
    performance_->set_advisers(advisers_, policy());
    advise();
}

demix::Policy DemixWorkspace::policy() const { return static_cast<demix::Policy>(policy_box_->currentIndex()); }

demix::Observation DemixWorkspace::moment() const {
    return advice_.plan.snapshot(advice_.plan.duration_s * clock_->value() / clock_steps);
}

void DemixWorkspace::point_at(demix::Vec3 local) {
    ObservingPlan plan = advice_.plan;
    plan.target = demix::LocalSky(moment().unix_time_s).position(local);
    plan.target_name.clear();
    plan_bar_->set_plan(plan);
    advise();
}

void DemixWorkspace::advise() {
    const ObservingPlan& plan = plan_bar_->plan();
    std::optional<QString> fault = plan_fault(plan);
    const bool sound = !fault;
    if (sound) {
        advice_ = verdet::advise(advisers_[policy()], plan);
        fault = advice_.fault;
    }
    if (fault) {
        pipeline_->set_fault(*fault);
        tabs_->setCurrentIndex(0);
    } else {
        pipeline_->set_advice(advice_, sky_model_);
    }

    // With a fault in the plan itself, the other views would still describe the plan before it.
    sky_->parentWidget()->setEnabled(sound);
    tabs_->tabBar()->setEnabled(sound);
    if (sound) return show_moment();
    for (widgets::TimelinePlot* plot : timelines_) {
        plot->clear();
        plot->draw();
    }
}

void DemixWorkspace::show_moment() {
    const demix::Observation observation = moment();
    const demix::Advice now = advisers_[policy()].advise(observation);
    clock_label_->setText(widgets::clock_text(observation.unix_time_s));
    sky_->set_sky(advice_.timeline, now, advice_.plan.target_name);
    table_->set_advice(now);
    for (widgets::TimelinePlot* plot : timelines_) plot->set_timeline(advice_.timeline, observation.unix_time_s);
    rules_->set_moment(observation, table_->chosen());
    paper_->rules().set_moment(observation, table_->chosen());
    search_subsets();
}

void DemixWorkspace::search_subsets() {
    searching_.cancel();
    if (tabs_->currentWidget() != subsets_->parentWidget()) return;
    const demix::Observation observation = moment();
    const demix::Advice now = advisers_[policy()].advise(observation);
    if (!now.geometry.target_up())
        return subsets_->set_message(tr("The target is below the horizon. Move it, or choose another time."));
    if (searched_ && searched_->first == observation) return subsets_->set_scores(searched_->second, now.selected());

    subsets_->set_message(tr("Simulating this moment, and calibrating every subset…"));
    searching_.start(
        {}, [observation](const Control& control) { return demix::mean_scores(observation, subset_draws, control); },
        [this, observation](const demix::Scores& scores) {
            searched_ = {observation, scores};
            search_subsets();
        });
}

}  // namespace verdet::gui
