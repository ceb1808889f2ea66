#include <QFileDialog>
#include <QGridLayout>
#include <QStackedWidget>
#include <QTabBar>

#include "app/gui/document/shell.h"
#include "app/gui/document/workspace.h"
#include "app/gui/model/compare_page.h"
#include "app/gui/model/labels_page.h"
#include "app/gui/model/model_chooser.h"
#include "app/gui/model/pages.h"
#include "app/gui/model/train_page.h"
#include "core/table/numbers.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/value_slider.h"

namespace verdet::gui {
namespace {

class ModelWorkspace : public Workspace {
    Q_DECLARE_TR_FUNCTIONS(verdet::gui::ModelWorkspace)
public:
    explicit ModelWorkspace(Shell& shell)
        : state_(*new ModelState(shell)),
          file_job_(shell.document().jobs()),
          save_job_(shell.document().jobs(), Job::Kind::writes),
          tabs_(new QTabBar),
          stack_(new QStackedWidget),
          train_(new TrainPage(state_)),
          labels_(new LabelsPage(state_)),
          compare_(new ComparePage(state_)) {
        auto* header = new QHBoxLayout;
        header->addWidget(tabs_, 1);
        header->addWidget(make_chooser());
        header->addSpacing(widgets::space::s);
        header->addLayout(make_threshold_slider());
        header->addSpacing(widgets::space::s);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(widgets::space::s);
        column->addLayout(header);
        column->addWidget(stack_, 1);
        state_.setParent(this);  // After the pages, so that it outlives them.

        tabs_->setExpanding(false);
        tabs_->setAccessibleName(tr("Views of the model"));
        connect(tabs_, &QTabBar::currentChanged, stack_, &QStackedWidget::setCurrentIndex);
        add_pages();
        add_actions();
    }

    QStringList pages() const override { return names_; }
    void show_page(const QString& name) override { tabs_->setCurrentIndex(static_cast<int>(names_.indexOf(name))); }

private:
    void showEvent(QShowEvent* /*event*/) override { state_.set_active(true); }
    void hideEvent(QHideEvent* /*event*/) override { state_.set_active(false); }

    void add_pages() {
        const auto add = [this](const char* name, const QString& title, const QString& question, QWidget* page) {
            names_ << name;
            stack_->addWidget(page);
            tabs_->setTabToolTip(tabs_->addTab(title), question);
            menu()->addAction(title, QKeySequence(Qt::ALT | (Qt::Key_0 + tabs_->count())), this,
                              [this, name] { show_page(name); });
        };
        const auto fill_gap = [this](const TrainingPlan& plan) {
            show_page("train");
            train_->train(plan);
        };
        add("sources", tr("Sources"), tr("Do my sources look like those that the model learned from?"),
            make_sources_page(state_));
        add("performance", tr("Performance"), tr("How often is it right, and where is it wrong?"),
            make_performance_page(state_));
        add("features", tr("Features"), tr("What does it rely on?"), make_features_page(state_, fill_gap));
        add("rules", tr("Rules"), tr("How does the fuzzy classifier decide?"), make_rules_page(state_));
        add("train", tr("Train"), tr("Make a model for my band"), train_);
        add("compare", tr("Compare"), tr("Where do two models disagree?"), compare_);
        add("telescope", tr("Telescope"), tr("What is put down to the telescope, and why?"),
            make_instrument_page(state_.shell()));
        add("labels", tr("Labels"), tr("What do I mean by complex?"), labels_);

        connect(&state_, &ModelState::save_wanted, this, &ModelWorkspace::ask_to_save);
        connect(&state_, &ModelState::compare_wanted, this, [this](std::size_t model) {
            compare_->compare_with(model);
            show_page("compare");
        });
    }

    void add_actions() {
        menu()->addSeparator();
        menu()->addAction(widgets::icon("tag"), tr("Learn from My Labels"), this, [this] {
            show_page("labels");
            labels_->learn();
        });
        menu()->addAction(widgets::icon("open"), tr("Open Model…"), this, &ModelWorkspace::ask_to_open);
        // A copy, because the dialog runs the event loop, in which the report may be replaced.
        QAction* save = menu()->addAction(widgets::icon("save"), tr("Save Model As…"), this,
                                          [this] { ask_to_save(Model(state_.report()->model)); });
        save->setEnabled(false);
        connect(&state_, &ModelState::report_changed, save,
                [this, save] { save->setEnabled(state_.report() != nullptr); });
    }

    QWidget* make_chooser() {
        auto* chooser = new ModelChooser(state_, tr("The model in use"), tr("The classifier in use"));
        const auto follow = [this, chooser] { chooser->show_choice(state_.model_in_use(), state_.kind()); };
        connect(chooser, &ModelChooser::model_chosen, this, [this, chooser] {
            if (chooser->model() != state_.model_in_use()) state_.use(chooser->model());
        });
        connect(chooser, &ModelChooser::kind_chosen, this,
                [this, chooser] { state_.use(chooser->model(), chooser->kind()); });
        connect(&state_, &ModelState::models_changed, chooser, follow);
        follow();
        return chooser;
    }

    QLayout* make_threshold_slider() {
        auto* grid = new QGridLayout;
        auto* slider = new widgets::ValueSlider(
            grid, tr("Threshold"), tr("A source is called complex at this probability or above, in every workspace."),
            {.low = ModelState::least_threshold, .high = ModelState::most_threshold, .steps = 69}, format_probability);
        slider->setFixedWidth(120);
        const auto follow = [this, slider] { slider->set_quantity(state_.document().thresholds().complex_p); };
        connect(slider, &widgets::ValueSlider::moved, this, [this, follow](double probability) {
            state_.set_threshold(probability);
            follow();
        });
        connect(&state_.document(), &Document::thresholds_changed, slider, follow);
        follow();
        return grid;
    }

    static QString file_filter() { return tr("Verdet models (*.json);;All files (*)"); }

    void ask_to_open() {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open Model"), {}, file_filter());
        if (path.isEmpty()) return;
        file_job_.start(
            tr("Opening"), [path](const Control&) { return ModelChoice::named(path.toStdString()); },
            [this](const ModelChoice& choice) { state_.use(state_.add_model(choice)); });
    }

    void ask_to_save(const Model& model) {
        QFileDialog dialog(this, tr("Save Model"), QString::fromStdString(model.recipe().name + ".json"),
                           file_filter());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("json");  // Without it, Open Model would not list the file.
        if (dialog.exec() != QDialog::Accepted) return;
        const QString path = dialog.selectedFiles().constFirst();
        const auto work = [model, path](const Control&) {
            model.save(path.toStdString());
            return QString(path);
        };
        save_job_.start(tr("Saving"), work,
                        [this](const QString& saved) { state_.shell().tell(tr("Saved %1").arg(saved)); });
    }

    ModelState& state_;
    Job file_job_, save_job_;
    QTabBar* tabs_;
    QStackedWidget* stack_;
    TrainPage* train_;
    LabelsPage* labels_;
    ComparePage* compare_;
    QStringList names_;
};

}  // namespace

Workspace* make_model_workspace(Shell& shell) { return new ModelWorkspace(shell); }

}  // namespace verdet::gui
