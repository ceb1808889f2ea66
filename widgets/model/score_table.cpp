#include "widgets/model/score_table.h"

#include <QHeaderView>

#include "core/table/numbers.h"
#include "widgets/model/kind_style.h"

namespace verdet::widgets {

ScoreTable::ScoreTable(QWidget* parent) : TextTable(tr("Held-out scores"), parent) {
    set_headings(
        {{},
         {tr("Right"), tr("Accuracy: the share of sources on the right side of p = 0.5.")},
         {tr("FPR"), tr("False positive rate: the share of simple sources with p above 0.5.")},
         {tr("FNR"), tr("False negative rate: the share of complex sources with p up to 0.5, or undetected.")},
         {tr("AUC"), tr("The area under the ROC curve.")},
         {tr("ECE"), tr("Expected calibration error: the mean gap between p and the share that is complex.")}});
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void ScoreTable::set_model(const Model& model, ml::Kind marked) {
    for (const ml::Kind kind : ml::all_kinds) {
        const Scores& scores = model.scores(kind);
        const QStringList cells{short_label_of(kind),
                                format_percent(scores.confusion.accuracy(), 1),
                                format_percent(scores.confusion.false_positive_rate(), 1),
                                format_percent(scores.confusion.false_negative_rate(), 1),
                                format_fixed(scores.roc_area, 3),
                                format_fixed(scores.calibration_error, 3)};
        // Rows are kept, since a click on one may be what led here.
        QTreeWidgetItem* row = topLevelItem(static_cast<int>(kind));
        if (!row) row = add_row(cells);
        for (int column = 0; column < cells.size(); ++column) row->setText(column, cells[column]);
        row->setToolTip(0, label_of(kind) + '\n' + definition_of(kind));
    }
    mark_row(static_cast<int>(marked));
}

QString recipe_text(const Model& model) {
    if (const auto& labels = model.summary().labels; labels && labels->moved) {
        return ScoreTable::tr(
                   "Adapted to %1 labels (%2). The scores are against the simulation's truth, so structure that those "
                   "labels pass over counts as missed.")
            .arg(format_count(labels->count()), QString::fromStdString(labels->origin));
    }
    const Recipe& recipe = model.recipe();
    const QString trained = format_count(recipe.first_held_out());
    const BandPtr& band = recipe.simulation.band;
    const QString training =
        band ? ScoreTable::tr("Trained on %1 sources simulated in %2 channels from %3 to %4 MHz.")
                   .arg(trained, format_count(band->size()), format_fixed(band->freq_hz.front() / 1e6, 0),
                        format_fixed(band->freq_hz.back() / 1e6, 0))
             : ScoreTable::tr("Trained on %1 sources simulated in many bands.").arg(trained);
    return training + ' ' +
           ScoreTable::tr("Scored on %1 others, of which half are complex. Real data can do worse.")
               .arg(format_count(recipe.examples - recipe.first_held_out()));
}

}  // namespace verdet::widgets
