#include <QLabel>
#include <QVBoxLayout>

#include "app/gui/document/shell.h"
#include "app/gui/model/model_page.h"
#include "app/gui/model/pages.h"
#include "core/table/numbers.h"
#include "widgets/model/kind_style.h"
#include "widgets/model/performance_plots.h"
#include "widgets/model/score_table.h"
#include "widgets/plot/confusion_plot.h"
#include "widgets/theme/panels.h"

namespace verdet::gui {
namespace {

class PerformancePage : public ModelPage {
    Q_DECLARE_TR_FUNCTIONS(verdet::gui::PerformancePage)
public:
    explicit PerformancePage(ModelState& state)
        : ModelPage(state),
          scores_(new widgets::ScoreTable),
          recipe_(widgets::make_label({}, widgets::Type::caption, widgets::Ink::muted)),
          meaning_(widgets::make_label()) {
        auto* card = place("scores", new widgets::Card(tr("Scores on held-out sources, at p = 0.5"), scores_), 0, 0);
        for (QLabel* label : {meaning_, recipe_}) {
            label->setWordWrap(true);
            label->setIndent(widgets::space::xs);
            card->body()->addWidget(label);
        }
        confusion_ = place("confusion", new widgets::ConfusionPlot({}), 0, 1);
        roc_ = place("roc", new widgets::Plot, 0, 2);
        reliability_ = place("reliability", new widgets::Plot, 1, 0);
        by_snr_ = place("by_snr", new widgets::Plot, 1, 1);
        pairs_ = place("pairs", new widgets::PairPlot, 1, 2);
        set_stretches({1, 1, 1}, {1, 1});

        confusion_->set_labels(tr("Called"), tr("Truth"));
        connect(confusion_, &widgets::ConfusionPlot::cell_chosen, this,
                [this](int row, int column) { offer_cell(row, column); });
        connect(scores_, &widgets::ScoreTable::row_chosen, this,
                [this](int row) { state_.use(state_.model_in_use(), ml::all_kinds.at(row)); });
    }

private:
    void show_report() override {
        const ModelReport& report = *state_.report();
        scores_->set_model(report.model, state_.kind());
        recipe_->setText(widgets::recipe_text(report.model));
        widgets::show_reliability(*reliability_, report, state_.kind());
        widgets::show_accuracy_by_snr(*by_snr_, report, state_.kind());
        pairs_->set_report(report, state_.kind());
    }

    /// Also follows each change of the threshold.
    void show_sources() override {
        const Thresholds& thresholds = state_.document().thresholds();
        const ml::Confusion counts = state_.report()->confusion(state_.kind(), thresholds);
        const QString complex = label_of(Verdict::complex);
        confusion_->set_title(tr("%1 on %2 simulated sources, at p = %3")
                                  .arg(widgets::short_label_of(state_.kind()), format_count(counts.total()),
                                       format_probability(thresholds.complex_p)));
        confusion_->set_counts(
            {label_of(Verdict::simple), complex}, {tr("Not complex"), complex},
            {counts.true_negatives, counts.false_positives, counts.false_negatives, counts.true_positives});
        meaning_->setText(tr("At your threshold of %1, %2 finds %3 of the complex sources, and calls %4 of the simple "
                             "ones complex.")
                              .arg(format_probability(thresholds.complex_p), widgets::short_label_of(state_.kind()),
                                   format_percent(1 - counts.false_negative_rate()),
                                   format_percent(counts.false_positive_rate(), 1)));
        widgets::show_roc(*roc_, *state_.report(), state_.kind(), counts);
    }

    /// These sources are not among the open ones, so they cannot be selected until they take their place.
    void offer_cell(int row, int column) {
        constexpr std::size_t most_opened = 500;
        const std::size_t count = confusion_->count(row, column);
        if (count == 0) return;
        const auto work = [report = state_.report(), kind = state_.kind(), thresholds = state_.document().thresholds(),
                           row, column](const Control& control) {
            return report->confusion_cell(kind, thresholds, row == 1, column == 1, most_opened, control);
        };
        const auto open = [this, work] {
            state_.document().open_simulated(tr("Simulating"), work);
            state_.shell().show_workspace("vet");
        };
        state_.shell().notify(
            {.text = tr("Simulated sources in this cell: %1. They can be opened in place of the "
                        "current survey, to see what they look like.")
                         .arg(format_count(count)),
             .button = count > most_opened ? tr("Open the First %1").arg(most_opened) : tr("Open Them"),
             .act = open});
    }

    widgets::ScoreTable* scores_;
    QLabel *recipe_, *meaning_;
    widgets::ConfusionPlot* confusion_;
    widgets::Plot *roc_, *reliability_, *by_snr_;
    widgets::PairPlot* pairs_;
};

}  // namespace

QWidget* make_performance_page(ModelState& state) { return new PerformancePage(state); }

}  // namespace verdet::gui
