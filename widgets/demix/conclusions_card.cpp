#include "widgets/demix/conclusions_card.h"

#include <QGridLayout>
#include <QLabel>

#include "core/table/numbers.h"
#include "widgets/demix/names.h"

namespace verdet::widgets {

ConclusionsCard::ConclusionsCard(QWidget* parent) : Card(tr("The paper's conclusions, tested"), nullptr, parent) {
    setToolTip(
        tr("Each number is the mean change in the probabilities when that input is shuffled among held-out "
           "observations."));
    const std::array claims{tr("The target's own separation is redundant."),
                            tr("Azimuth matters as much as elevation, and separation less."),
                            tr("Elevation matters less for sources that never set.")};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(space::m);
    grid->setVerticalSpacing(space::xs);
    for (std::size_t i = 0; i < claims.size(); ++i) {
        QLabel* claim = make_label(claims[i]);
        verdicts_[i] = make_label({}, Type::strong);
        evidence_[i] = make_label({}, Type::caption, Ink::muted);
        for (QLabel* label : {claim, evidence_[i]}) label->setWordWrap(true);
        grid->addWidget(verdicts_[i], i, 0);
        grid->addWidget(claim, i, 1);
        grid->addWidget(evidence_[i], i, 2);
    }
    grid->setColumnStretch(1, 11);
    grid->setColumnStretch(2, 9);
    body()->addLayout(grid);
}

void ConclusionsCard::set_diagnoses(const demix::PaperDiagnoses& diagnoses) {
    const auto verdict = [](bool first, bool second) {
        return first && second ? tr("Holds") : first || second ? tr("Holds in part") : tr("Does not hold");
    };
    const auto amount = [](double influence) { return format_fixed(influence, 3); };
    const bool redundant = diagnoses.target_separation_is_redundant();
    const bool never_set = diagnoses.elevation_matters_less_if_never_set();
    verdicts_[0]->setText(verdict(redundant, redundant));
    verdicts_[1]->setText(verdict(diagnoses.azimuth_matches_elevation(), diagnoses.separation_matters_least()));
    verdicts_[2]->setText(verdict(never_set, never_set));

    evidence_[0]->setText(tr("Influence %1").arg(amount(diagnoses.target_separation.mean_influence)));
    evidence_[1]->setText(tr("Elevation %1, azimuth %2, separation %3")
                              .arg(amount(diagnoses.influence(demix::Angle::elevation)),
                                   amount(diagnoses.influence(demix::Angle::azimuth)),
                                   amount(diagnoses.influence(demix::Angle::separation))));
    QStringList elevations;
    for (std::size_t k = 0; k < demix::outlier_count; ++k)
        elevations << direction_name(k) + ' ' + amount(diagnoses.elevations[k].mean_influence);
    evidence_[2]->setText(elevations.join(", "));
}

}  // namespace verdet::widgets
