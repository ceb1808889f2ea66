#pragma once

#include <QStringList>

#include "core/table/verdict.h"

namespace verdet {

/// The best of the second screens that are tried on a thin source lowers χ² by more than this about one time in twenty.
inline constexpr double hint_chi2 = 18;

/// Noise alone passes each of these about one time in a hundred: one term, two, and the best of many depths.
inline constexpr double slope_noise_chi2 = 6.6, curve_noise_chi2 = 9.2, peak_noise_chi2 = 14;

/// One sentence on why a source got its verdict, in the quantities that the feature set looks at.
QString verdict_reason(const Result& result, faraday::FeatureSet features, const Thresholds& thresholds = {});

/// verdict_reason(), then what else was measured and what calls for care.
QStringList summary_of(const Result& result, faraday::FeatureSet features, const Thresholds& thresholds = {});

}  // namespace verdet
