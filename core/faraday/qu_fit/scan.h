#pragma once

#include "core/faraday/qu_fit/space.h"

namespace verdet::faraday::qu {

/// Matched filtering: finds the screens that would best explain what a fit has left over.
class Scan {
public:
    explicit Scan(const Samples& samples);

    /// Up to `count` screens of a kind that lower χ² most, best first, from a ladder of widths. Without an end to
    /// `depths`, it looks around the FDF's peaks.
    Screens best_screens(const VectorXd& residual, const QuComponent& component, QuRange depths,
                         std::size_t count) const;

private:
    Screens ladder(const QuComponent& component) const;
    std::vector<QuRange> windows(QuRange depths) const;

    const Samples& samples_;
    double step_rad_m2_;
    Doubles turn_;
};

/// The screen as a component of this kind would have it: a slab or a turbulent screen becomes a super-Gaussian.
QuScreen recast(QuScreen screen, const QuComponent& component);

}  // namespace verdet::faraday::qu
