#pragma once

#include <QString>

namespace verdet::tasks {

/// Numbers for sentences: no exponents, and a true minus sign.
QString figure_text(double value, int significant_digits = 2);
QString percent_text(double fraction);

/// With a sign, and the decimals that `precision` justifies: "+83", "−4.77".
QString signed_text(double value, double precision);

}  // namespace verdet::tasks
