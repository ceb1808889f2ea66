#include "core/explain/simulated_truth.h"

#include <QStringList>

#include "core/explain/numbers.h"
#include "core/formats/table_tools.h"
#include "core/table/kinds.h"
#include "core/table/text.h"

namespace verdet {

std::optional<SimulatedTruth> simulated_truth(const Table& table, std::size_t source) {
    const Table safe = formats::with_failures_caught(table);
    const auto number = [&](std::string_view name) {
        const Column* column = safe.find(name);
        return column && column->number ? column->number(source) : undefined;
    };
    const double is_complex = number("is_complex");
    if (is_complex != 0 && is_complex != 1) return {};

    QStringList sentences{is_complex == 1 ? Text::tr("It was simulated as complex.")
                                          : Text::tr("It was simulated as simple.")};
    const double screens = number("true_screens");
    const QString depth = signed_text(number("true_rm"), 0.5);
    if (screens == 1) sentences << Text::tr("It has one screen, at %1 rad m⁻².").arg(depth);
    if (screens > 1)
        sentences << Text::tr("It has %1 screens, the brightest at %2 rad m⁻².").arg(format_fixed(screens, 0), depth);

    const qsizetype before_causes = sentences.size();
    if (const double strength = number("true_second_strength"); strength > 0) {
        sentences << Text::tr("The next is at %1 rad m⁻², and %2 as strong.")
                         .arg(signed_text(number("true_second_rm"), 0.5), percent_text(strength));
    }
    if (const double thickness_rad_m2 = number("true_thickness"); thickness_rad_m2 > 0)
        sentences << Text::tr("A slab %1 rad m⁻² thick depolarises it.").arg(figure_text(thickness_rad_m2));
    if (const double sigma_rad_m2 = number("true_turbulence"); sigma_rad_m2 > 0)
        sentences << Text::tr("Turbulence of σ = %1 rad m⁻² depolarises it.").arg(figure_text(sigma_rad_m2));

    const Column* kinds = safe.find("true_kind");
    const auto kind = kinds && kinds->text ? source_kind_named(kinds->text(source)) : std::nullopt;
    if (sentences.size() == before_causes && kind && *kind != faraday::Kind::thin) sentences << definition_of(*kind);
    return SimulatedTruth{is_complex == 1, sentences.join(' ')};
}

}  // namespace verdet
