#pragma once

#include "core/faraday/qu_fit/space.h"

namespace verdet::faraday::qu {

/// Matched filtering: finds the screens that would best explain what a fit has left over.
class Scan {
public:
    explicit Scan(const Samples& samples);

    /// Up to `count` screens that lower χ² most, best first, of the kind and within the ranges that the component at
    /// `slot` has. Where its depth has no limits, the scan looks around the FDF's peaks.
    Screens best_screens(const VectorXd& residual, const Space& space, std::size_t slot, std::size_t count) const;

private:
    /// The shapes to try at each depth.
    Screens ladder(const Space& space, std::size_t slot) const;
    std::vector<QuRange> windows(QuRange depths) const;

    const Samples& samples_;
    double step_rad_m2_;
    Doubles turn_;
};

/// The screen as a component of this kind would have it: a slab or a turbulent screen becomes a super-Gaussian.
QuScreen recast(QuScreen screen, const QuComponent& component);

}  // namespace verdet::faraday::qu
