#include "widgets/vet/fit_words.h"

#include "core/table/numbers.h"
#include "core/table/text.h"

namespace verdet::widgets {

using faraday::QuQuantity;

QString quantity_label(QuQuantity quantity, faraday::QuKind kind) {
    switch (quantity) {
    case QuQuantity::amplitude: return Text::tr("Amplitude");
    case QuQuantity::angle: return Text::tr("Angle");
    case QuQuantity::depth: return Text::tr("Depth");
    case QuQuantity::thickness: return Text::tr("Thickness");
    case QuQuantity::width: return Text::tr("Width");
    case QuQuantity::order: return Text::tr("Exponent");
    case QuQuantity::index: return Text::tr("Spectral index");
    default: break;
    }
    return quantity == QuQuantity::external && kind != faraday::QuKind::turbulent ? Text::tr("Foreground")
                                                                                  : Text::tr("Turbulence");
}

QString unit_after(QuQuantity quantity) {
    if (quantity == QuQuantity::angle) return "°";
    if (quantity == QuQuantity::amplitude || quantity == QuQuantity::order || quantity == QuQuantity::index) return {};
    return QChar(QChar::Nbsp) + format_unit("rad.m-2");
}

QString symbol_of(const faraday::QuParameter& parameter, const faraday::QuModel& model) {
    static constexpr std::array symbols{"p", "ψ", "RM", "ΔRM", "σ", "σ", "N", "σ", "α"};
    QString symbol = symbols.at(static_cast<std::size_t>(parameter.quantity));
    if (parameter.quantity == QuQuantity::external &&
        model.components[parameter.component].kind != faraday::QuKind::turbulent)
        symbol += "′";
    const bool numbered = model.components.size() > 1 && !parameter.shared;
    return numbered ? symbol + QChar(static_cast<char16_t>(u'₁' + parameter.component)) : symbol;
}

QString value_text(const faraday::QuParameter& parameter) {
    if (parameter.fixed()) return Text::tr("fixed at %1").arg(format_number(parameter.value, 6));
    const auto [low, median, high] = parameter.quantiles;
    if (std::isnan(median)) return format_with_error(parameter.value, parameter.error);
    const double down = median - low, up = high - median, least = std::min(down, up);
    if (std::max(down, up) < 1.2 * least) return format_with_error(median, (down + up) / 2);
    return QString("%1 +%2 −%3")
        .arg(format_to_error(median, least), format_to_error(up, least), format_to_error(down, least));
}

}  // namespace verdet::widgets
