#include "widgets/explain/opinion_card.h"

#include <QBoxLayout>

#include "core/table/numbers.h"
#include "widgets/explain/bar_list.h"
#include "widgets/model/kind_style.h"
#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {

OpinionCard::OpinionCard(QWidget* parent)
    : Card(tr("Second opinions"), nullptr, parent),
      list_(new BarList(ml::all_kinds.size() + 2, format_probability(1))) {
    list_->setAccessibleName(accessibleName());
    body()->setSpacing(space::xs);
    body()->addWidget(list_);
}

void OpinionCard::show_opinions(const Explained& source, const std::vector<Opinion>& opinions,
                                const Thresholds& thresholds) {
    std::vector<BarList::Row> rows;
    for (const Opinion& opinion : opinions) {
        rows.push_back(BarList::probability_row(label_of(opinion.kind), opinion.p_complex, opinion.verdict));
        rows.back().tooltip = definition_of(opinion.kind);
        rows.back().strong = opinion.kind == source.examined.kind;
    }
    const faraday::Measurement& measured = source.examined.result.measurement;
    const bool judged = std::isfinite(source.explanation.p_complex);
    const auto add_rule = [&](const QString& name, const QString& definition, bool complex) {
        const auto verdict = !judged ? source.explanation.verdict : complex ? Verdict::complex : Verdict::simple;
        const QString values = tr("Here σ_add is %1, M2 is %2 rad m⁻² and the RMSF is %3 rad m⁻² wide.")
                                   .arg(format_number(measured.sigma_add.value, 2),
                                        format_number(measured.m2_rad_m2, 2), format_number(measured.rmsf_fwhm_rad_m2));
        rows.push_back({.name = name,
                        .value = label_of(verdict),
                        .tooltip = definition + '\n' + values,
                        .icon = icon_of(verdict)});
    };
    add_rule(tr("SPICE-RACS rule"),
             tr("Complex when σ_add is over ten times its error, or M2 is over the RMSF's width."),
             faraday::spice_racs_says_complex(measured));
    add_rule(tr("POSSUM rule"), tr("Complex when σ_add is over 1, or M2 is over 0.3 of the RMSF's width."),
             faraday::possum_says_complex(measured));
    list_->set_ticks({thresholds.simple_p, thresholds.complex_p});
    list_->set_rows(std::move(rows));
}

}  // namespace verdet::widgets
