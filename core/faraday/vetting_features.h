#pragma once

#include "core/faraday/measurement.h"

namespace verdet::faraday {

/// A share of the amplitude counts as itself below this, and as its logarithm above.
inline constexpr double size_unit = 0.1;
/// The usual limit of detection, at which the feature for S/N is 0.
inline constexpr double size_least_snr = 6;

/// From a measurement's clues, departure, second screen and peak.
VettingFeatures vetting_features(const Measurement& measurement);

}  // namespace verdet::faraday
