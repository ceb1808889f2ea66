#pragma once

#include <array>

#include "core/demix/visibilities.h"

namespace verdet::demix {

struct SolverSettings {
    int most_sweeps = 50;     ///< DP3's limit for demixing.
    float tolerance = 1e-4F;  ///< A subset is solved once a sweep removes less than this share of the data's power.
};

/// For each subset, the power left in the data once the target and that subset have been calibrated and subtracted.
/// Each station gets one complex gain a direction, by least squares. An outlier without a model removes nothing.
std::array<double, subset_count> residual_powers(const Interval& interval, const SolverSettings& settings = {});

}  // namespace verdet::demix
