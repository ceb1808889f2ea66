#pragma once

#include <QString>

#include <cstddef>
#include <string_view>

/// Numbers as people read them: in the user's locale, with a true minus sign, and a dash when undefined.
namespace verdet {

/// To `digits` significant digits. Whole digits are never dropped below a million.
QString format_number(double value, int digits = 3);

/// "2.3×10⁸", or "10⁶" to one digit.
QString format_scientific(double value, int digits);

QString format_fixed(double value, int decimals);

/// The value alone, to the last digit that its error justifies.
QString format_to_error(double value, double error);

/// "12.3 ± 0.4". An error that starts with 1 or 2 keeps a second digit.
QString format_with_error(double value, double error);

/// "0.87", with more digits near the ends, and never exactly 0 or 1.
QString format_probability(double probability);

/// "87%" for 0.87.
QString format_percent(double fraction, int decimals = 0);

QString format_count(std::size_t count);

/// "rad m⁻²" for the IVOA's "rad.m-2".
QString format_unit(std::string_view unit);

}  // namespace verdet
