#include "widgets/vet/verdict_card.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/explain/summary.h"
#include "core/table/columns.h"
#include "core/table/flags.h"
#include "core/table/numbers.h"
#include "widgets/theme/chip_row.h"
#include "widgets/theme/symbols.h"
#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {
namespace {

const ColumnInfo& result_column(std::string_view name) {
    return *std::ranges::find(result_columns(), name, &ColumnInfo::name);
}

Chip verdict_chip(Verdict verdict) {
    return {.text = label_of(verdict),
            .tooltip = definition_of(verdict),
            .ink = ink_of(verdict),
            .icon = QString::fromUtf8(name_of(verdict))};
}

std::vector<Chip> rule_chips(const Result& result, const Thresholds& thresholds) {
    std::vector<Chip> chips;
    for (const auto& [survey, column] :
         {std::pair("SPICE-RACS", "spice_racs_flag"), std::pair("POSSUM", "possum_flag")}) {
        const std::string says = result_column(column).text(result, thresholds);
        if (says == "U") continue;
        Chip& chip = chips.emplace_back(verdict_chip(says == "Y" ? Verdict::complex : Verdict::simple));
        chip.caption = survey;
        chip.tooltip = result_column(column).definition();
    }
    return chips;
}

std::vector<Chip> fact_chips(const faraday::Measurement& measurement) {
    const faraday::Peak& peak = measurement.peak;
    std::vector<Chip> chips;
    const auto add = [&](const QString& caption, double value, const QString& text, std::string_view column) {
        const ColumnInfo& info = result_column(column);
        const QString with_unit = (text + ' ' + format_unit(info.unit)).trimmed();
        if (std::isfinite(value)) chips.push_back({caption, with_unit, info.definition()});
    };
    add(VerdictCard::tr("RM"), peak.depth_rad_m2, format_with_error(peak.depth_rad_m2, peak.depth_error_rad_m2), "rm");
    add(VerdictCard::tr("S/N"), peak.snr, format_number(peak.snr), "snr");
    add(VerdictCard::tr("Polarised"), peak.fraction, format_percent(peak.fraction, peak.fraction < 0.01 ? 2 : 1),
        "fracpol");
    add(VerdictCard::tr("Departure"), measurement.departure, format_percent(measurement.departure, 1), "departure");
    add("σ_add", measurement.sigma_add.value, format_fixed(measurement.sigma_add.value, 2), "sigma_add");
    add("M₂", measurement.m2_rad_m2, format_fixed(measurement.m2_rad_m2, 1), "m2");
    add("φ_w", measurement.phi_w_rad_m2, format_fixed(measurement.phi_w_rad_m2, 1), "phi_w");
    add("φ_a", measurement.phi_a_rad_m2, format_fixed(measurement.phi_a_rad_m2, 1), "phi_a");
    return chips;
}

}  // namespace

VerdictCard::VerdictCard(QWidget* parent)
    : Card({}, nullptr, parent),
      name_(make_label({}, Type::title)),
      verdict_(new ChipRow(Type::strong)),
      rules_(new ChipRow(Type::caption)),
      reason_(make_label()),
      facts_(new ChipRow),
      flags_(new ChipRow(Type::caption)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    name_->setObjectName("source_name");
    verdict_->setObjectName("verdict");
    reason_->setObjectName("reason");
    flags_->setObjectName("flags");
    name_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    name_->setMinimumWidth(1);
    verdict_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    reason_->setTextFormat(Qt::RichText);
    reason_->setWordWrap(true);
    reason_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    reason_->setFixedHeight(2 * reason_->fontMetrics().height() + space::xs);
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(space::m);
    heading->addWidget(name_);
    heading->addStretch();
    heading->addWidget(verdict_);
    auto* footing = new QHBoxLayout;
    footing->addWidget(flags_, 1);
    footing->addWidget(rules_);
    body()->setContentsMargins(space::m, space::s, space::m, space::s);
    body()->setSpacing(2);
    body()->addLayout(heading);
    body()->addWidget(reason_);
    body()->addWidget(facts_);
    body()->addLayout(footing);
}

void VerdictCard::clear() {
    for (QLabel* label : {name_, reason_}) label->clear();
    for (ChipRow* row : {verdict_, rules_, facts_, flags_}) row->set_chips({});
}

void VerdictCard::show_result(const Result& result, faraday::FeatureSet features, const Thresholds& thresholds,
                              bool blind) {
    name_->setText(QString::fromStdString(result.name).simplified());
    name_->setToolTip(rich_text(name_->text()));
    facts_->set_chips(fact_chips(result.measurement));
    rules_->set_chips(blind ? std::vector<Chip>() : rule_chips(result, thresholds));

    std::vector<Chip> flags;
    for (const FlagInfo* flag : flags_of(result, thresholds)) {
        flags.push_back({.text = QString::fromUtf8(flag->name),
                         .tooltip = flag->definition(),
                         .ink = Ink::warning,
                         .filled = true});
    }
    if (flags.empty()) flags.push_back({.text = tr("No flags"), .ink = Ink::muted});
    flags_->set_chips(std::move(flags));

    Chip chip{.text = tr("Hidden"), .ink = Ink::muted, .icon = "blind"};
    if (!blind) {
        chip = verdict_chip(verdict_of(result, thresholds));
        if (const double p = p_complex_of(result, thresholds); !std::isnan(p)) {
            chip.text += " · " + format_probability(p);
            chip.tooltip += '\n' + result_column("p_complex").definition();
        }
    }
    chip.filled = true;
    std::vector chips{chip};
    if (const auto kind = blind ? std::nullopt : kind_of(result, thresholds)) {
        chips.push_back({.text = verdet::label_of(*kind),
                         .tooltip = verdet::definition_of(*kind) + '\n' +
                                    tr("Probability %1").arg(format_probability(p_kind_of(result, thresholds))),
                         .ink = ink_of(*kind),
                         .filled = true});
    }
    verdict_->set_chips(std::move(chips));
    reason_->setText(rich_text(blind ? tr("Blind mode is on, so that the model's opinion cannot sway yours.")
                                     : verdict_reason(result, features, thresholds)));
    reason_->setToolTip(blind ? QString() : rich_text(summary_of(result, features, thresholds).join('\n')));
}

}  // namespace verdet::widgets
