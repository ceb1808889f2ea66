#include "app/gui/model/train_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "app/gui/model/adoption.h"
#include "core/ml/errors.h"
#include "core/table/numbers.h"
#include "widgets/model/kind_style.h"
#include "widgets/model/loss_plot.h"
#include "widgets/model/score_table.h"
#include "widgets/model/training_form.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {

TrainPage::TrainPage(ModelState& state)
    : state_(state),
      train_job_(state.document().jobs()),
      band_job_(state.document().jobs()),
      form_(new widgets::TrainingForm),
      start_(widgets::make_primary_button(tr("Train"))),
      cancel_(new QPushButton(tr("Cancel"))),
      progress_(new QProgressBar),
      status_(widgets::make_label({}, widgets::Type::body, widgets::Ink::muted)),
      loss_(new widgets::LossPlot(tr("Loss while training"))),
      scores_(new widgets::ScoreTable),
      recipe_(widgets::make_label({}, widgets::Type::caption, widgets::Ink::muted)) {
    // XGBoost takes a hundred steps, and the networks tens of thousands.
    loss_->set_log(loss_->xAxis);
    loss_->set_labels(tr("Steps, or trees for XGBoost"), tr("Cross-entropy"));

    auto* right = new QVBoxLayout;
    right->addWidget(new widgets::Card({}, loss_), 1);
    right->addWidget(make_result_card());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(widgets::space::s);
    row->addWidget(make_form_card());
    row->addLayout(right, 1);

    const auto say_cancelled = [this] { show_status(tr("Training was cancelled.")); };
    connect(start_, &QPushButton::clicked, this, [this] { train(form_->plan()); });
    connect(cancel_, &QPushButton::clicked, this, [this, say_cancelled] {
        train_job_.cancel();
        say_cancelled();
    });
    connect(&train_job_, &Job::cancelled, this, say_cancelled);
    connect(&train_job_, &Job::failed, this, &TrainPage::show_status);
    connect(&state.document().selection(), &Selection::current_changed, this, &TrainPage::find_open_band);
    find_open_band();
    show_status({});
}

QWidget* TrainPage::make_form_card() {
    auto* card = new widgets::Card(tr("Train a model on simulated sources"));
    card->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    card->setMinimumWidth(340);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start_, 1);
    buttons->addWidget(cancel_, 1);
    progress_->setAccessibleName(tr("Progress of training"));
    status_->setWordWrap(true);
    status_->setIndent(widgets::space::xs);
    status_->setAlignment(Qt::AlignTop);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card->body()->addWidget(form_);
    card->body()->addLayout(buttons);
    card->body()->addWidget(progress_);
    card->body()->addWidget(status_, 1);
    return card;
}

QWidget* TrainPage::make_result_card() {
    result_ = new widgets::Card({}, scores_);
    scores_->setSelectionMode(QAbstractItemView::NoSelection);
    recipe_->setWordWrap(true);
    recipe_->setIndent(widgets::space::xs);
    result_->body()->addWidget(recipe_);
    for (QPushButton* button : make_adoption_buttons(state_, newest_)) result_->add_tool(button);
    result_->hide();
    return result_;
}

void TrainPage::find_open_band() {
    const formats::Survey& survey = state_.document().survey();
    const auto work = [survey, source = state_.document().selection().current().value_or(0)](const Control&) {
        return survey.size() > 0 ? survey.spectrum(source).band : nullptr;
    };
    band_job_.start({}, work, [this](const BandPtr& band) { form_->set_open_band(band); });
}

void TrainPage::show_status(const QString& text) {
    const bool running = train_job_.running();
    // Disabling the button that has the focus would send the focus elsewhere.
    QPushButton* wanted = running ? cancel_ : start_;
    QPushButton* other = running ? start_ : cancel_;
    wanted->setEnabled(true);
    if (other->hasFocus()) wanted->setFocus();
    other->setEnabled(false);
    form_->setEnabled(!running);
    progress_->setVisible(running);
    status_->setText(text);
    loss_->set_placeholder(running ? tr("The losses appear once the sources are simulated.")
                                   : tr("Press Train to watch the losses fall."));
    loss_->draw();
}

void TrainPage::train(const TrainingPlan& plan) {
    const auto work = [this, plan](const JobControl& job) {
        const auto report = [&](double fraction) {
            job.report(fraction);
            job.post([this, fraction] { progress_->setValue(qRound(100 * fraction)); });
        };
        const auto watch = [&](ml::Kind kind, const ml::LossPoint& point) {
            job.post([this, kind, point] {
                status_->setText(tr("Fitting the classifiers…"));
                loss_->add_point(widgets::short_label_of(kind), widgets::ink_of(kind), point);
            });
        };
        try {
            return train_planned(plan, {job.stop, report}, watch);
        } catch (const ml::BadExamples&) {
            throw std::runtime_error(
                tr("Too few of the simulated sources could be measured. Choose more sources, or another band.")
                    .toStdString());
        }
    };
    loss_->restart();
    progress_->setValue(0);
    train_job_.start(tr("Training"), work, [this](PlannedModel trained) { accept(std::move(trained)); });
    show_status(plan.regions.empty() ? tr("Simulating sources…")
                                     : tr("Simulating the sources of %1 again, and more where they were few…")
                                           .arg(QString::fromStdString(plan.recipe.name)));
}

void TrainPage::accept(PlannedModel trained) {
    const Model model = trained.model;
    if (trained.plan.regions.empty()) {
        show_status(tr("The model is trained. Save it to keep it after this window closes."));
    } else if (trained.added.empty()) {
        show_status(tr("None of %1 further simulated sources fell in the region. The simulation does not make such "
                       "sources, so do not trust the model's verdicts there.")
                        .arg(format_count(trained.plan.most_draws)));
    } else {
        show_status(tr("Examples added where there were few: %1. Save the model to keep it after this window closes.")
                        .arg(format_count(trained.added.rows())));
    }
    newest_ = state_.add_model(ModelChoice(model), std::move(trained));
    result_->set_title(state_.models()[newest_].label);
    scores_->set_model(model, model.default_kind());
    recipe_->setText(widgets::recipe_text(model));
    result_->show();
}

}  // namespace verdet::gui
