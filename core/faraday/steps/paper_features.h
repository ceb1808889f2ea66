#pragma once

#include "core/faraday/analysis.h"
#include "core/faraday/steps/band_plan.h"
#include "core/faraday/steps/channels.h"
#include "core/faraday/steps/simple_manifold.h"

namespace verdet::faraday {

/// A window that follows the peak reaches this many RMSF widths to each side. By judgement: the paper's are fixed.
inline constexpr double window_reach_fwhm = 6;

/// Sets the paper's features and its three depths, from the uniformly weighted FDF. Fills `fit` when it is given.
void measure_paper_features(const Channels& channels, const PaperWindow& window, double peak_rad_m2, BandPlan& plan,
                            Measurement& measurement, SimpleFit* fit);

}  // namespace verdet::faraday
