#include "core/tasks/explain/numbers.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace verdet::tasks {
namespace {

QString decimal_text(double value, double scale, int significant_digits) {
    if (!std::isfinite(value)) return QStringLiteral("–");
    const double magnitude = std::isnormal(scale) ? std::floor(std::log10(std::abs(scale))) : significant_digits;
    const int decimals = std::clamp(significant_digits - 1 - static_cast<int>(magnitude), 0, 8);
    const bool negative = std::round(value * std::pow(10, decimals)) < 0;
    return (negative ? QStringLiteral("−") : QString()) + QLocale().toString(std::abs(value), 'f', decimals);
}

}  // namespace

QString figure_text(double value, int significant_digits) { return decimal_text(value, value, significant_digits); }

QString percent_text(double fraction) {
    return QCoreApplication::translate("Numbers", "%1%").arg(figure_text(100 * fraction));
}

QString signed_text(double value, double precision) {
    const QString text = decimal_text(value, precision, 1);
    return text.front().isDigit() ? u'+' + text : text;
}

}  // namespace verdet::tasks
