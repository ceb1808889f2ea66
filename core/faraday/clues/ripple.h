#pragma once

#include "core/faraday/clues/whitened.h"

namespace verdet::faraday {

/// The power of the standing waves in a residual, as a fraction of Stokes I squared.
struct RipplePower {
    /// Fewer periods across the band than this pass for smooth leakage.
    static constexpr double fewest_periods = 3.5;

    double step_periods = 0;
    std::vector<float> power;  ///< From 0 periods across the band.

    RipplePower(const Whitened& source, const Complexes& residual);

    std::size_t first() const;
    /// The number of periods of the strongest; 0 if the band has too few channels to show any.
    double strongest_periods() const;
};

}  // namespace verdet::faraday
