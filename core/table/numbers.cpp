#include "core/table/numbers.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace verdet {
namespace {

constexpr int most_decimals = 9;

int leading_power(double value) { return static_cast<int>(std::floor(std::log10(std::abs(value)))); }

QString raised_digits(QString text) {
    static const QString plain = "-0123456789";
    static const QString raised = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹";
    for (QChar& character : text) {
        if (const auto index = plain.indexOf(character); index >= 0) character = raised[index];
    }
    return text;
}

bool is_usable_error(double error) { return std::isfinite(error) && error > 0; }

int decimals_for_error(double error) { return std::clamp(-leading_power(error / 2.95), 0, most_decimals); }

}  // namespace

QString format_number(double value, int digits) {
    if (value == 0 || !std::isfinite(value)) return format_fixed(value, 0);
    const int power = leading_power(value);
    if (power < -4 || power >= std::max(digits, 6)) return format_scientific(value, digits);
    return format_fixed(value, std::max(0, digits - 1 - power));
}

QString format_scientific(double value, int digits) {
    if (value == 0 || !std::isfinite(value)) return format_fixed(value, 0);
    const QStringList parts = QString::number(value, 'e', digits - 1).split('e');
    const double mantissa = parts.front().toDouble();
    const QString power = "10" + raised_digits(QString::number(parts.back().toInt()));
    if (digits == 1 && std::abs(mantissa) == 1) return mantissa < 0 ? "−" + power : power;
    return format_fixed(mantissa, digits - 1) + "×" + power;
}

QString format_fixed(double value, int decimals) {
    if (!std::isfinite(value)) return "–";
    const bool rounds_to_zero = std::abs(value) < 0.5 * std::pow(10, -decimals);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(rounds_to_zero ? 0 : value, 'f', decimals).replace('-', u'−');
}

QString format_to_error(double value, double error) {
    return is_usable_error(error) ? format_fixed(value, decimals_for_error(error)) : format_number(value);
}

QString format_with_error(double value, double error) {
    if (!std::isfinite(value) || !is_usable_error(error)) return format_number(value);
    return format_to_error(value, error) + "\u00a0±\u00a0" + format_to_error(error, error);
}

QString format_probability(double probability) {
    if (probability > 0.999) return ">" + format_fixed(0.999, 3);
    if (probability < 0.001) return "<" + format_fixed(0.001, 3);
    return format_fixed(probability, probability > 0.99 || probability < 0.01 ? 3 : 2);
}

QString format_percent(double fraction, int decimals) {
    const QString number = format_fixed(100 * fraction, decimals);
    return std::isfinite(fraction) ? QCoreApplication::translate("Numbers", "%1%").arg(number) : number;
}

QString format_count(std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); }

QString format_unit(std::string_view unit) {
    QString text = QString::fromUtf8(unit);
    // A unit with a scale factor, such as "1e-3.Jy", is left as written.
    if (text.isEmpty() || !text.front().isLetter()) return text;
    return raised_digits(text.replace('.', ' '));
}

}  // namespace verdet
