#pragma once

#include "core/table/numbers.h"

/// The precision at which explanations quote numbers.
namespace verdet {

inline QString figure_text(double value, int digits = 2) { return format_number(value, digits); }

/// Two digits: "21%", "0.35%".
inline QString percent_text(double fraction) {
    return format_percent(fraction, fraction >= 0.0995 ? 0 : fraction >= 0.00995 || fraction == 0 ? 1 : 2);
}

/// With a sign, and the decimals that `error` justifies: "+83", "−4.77".
inline QString signed_text(double value, double error) {
    const QString text = format_to_error(value, error);
    return text.front().isDigit() ? u'+' + text : text;
}

}  // namespace verdet
