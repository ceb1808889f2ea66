#pragma once

#include <cmath>

#include "core/faraday/features.h"

// The scales on which clues add up to a log-odds. Each rises from 0.
namespace verdet::faraday {

/// A χ² counts for little until it passes about this, which is higher for the clues that noise imitates more easily or
/// that the sky gives less often.
inline constexpr std::array<double, 5> clue_knees_chi2{3, 8, 12, 12, 20};
/// From about this on it counts only as its logarithm, so that a bright source stays within the training range.
inline constexpr double clue_unit_chi2 = 20;

inline constexpr double hidden_unit = 0.05;

/// From 0 to 1. Where there is much room to hide, nearly any misfit is excused, and that says little.
inline double excused_share(double chi2, double hidden) {
    constexpr double half_chi2 = 300, half_hidden = 0.06;
    return chi2 / (chi2 + half_chi2) / (1 + std::pow(hidden / half_hidden, 2));
}

/// `quantity` is a χ², an excused_share() or, for `hidden`, a share of the amplitude.
inline double clue_feature(Clue clue, double quantity) {
    if (clue == Clue::hidden) return std::asinh(quantity / hidden_unit);
    if (clue == Clue::excused) return quantity;
    const double knee_chi2 = clue_knees_chi2[static_cast<std::size_t>(clue)];
    return std::asinh(quantity * std::abs(quantity) / (std::abs(quantity) + knee_chi2) / clue_unit_chi2);
}

/// The inverse. A feature below 0, as at the edge of a fuzzy set, gives 0.
inline double clue_quantity(Clue clue, double feature) {
    feature = std::fmax(feature, 0);
    if (clue == Clue::hidden) return std::sinh(feature) * hidden_unit;
    if (clue == Clue::excused) return feature;
    const double half = std::sinh(feature) * clue_unit_chi2 / 2;
    return half + std::sqrt(half * (half + 2 * clue_knees_chi2[static_cast<std::size_t>(clue)]));
}

}  // namespace verdet::faraday
