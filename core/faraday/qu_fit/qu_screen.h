#pragma once

#include <span>
#include <vector>

#include "core/faraday/qu_fit/qu_model.h"
#include "core/faraday/screen.h"

namespace verdet::faraday {

/// The values of one component of a QU model. Those that its kind lacks are at their defaults.
struct QuScreen : Screen {
    double width_rad_m2 = 0;  ///< Of the profile exp(−|φ / width|^order / 2), after Anderson et al. (2016).
    double order = 2;
    double index = 0;  ///< Its spectral index less that of ChannelView::divisor.

    double centre_rad_m2() const { return depth_rad_m2 + thickness_rad_m2 / 2; }
    /// The angle is in degrees here.
    double get(QuQuantity quantity) const;
    void set(QuQuantity quantity, double value);
};

/// q + iu at each λ², for narrow channels. The amplitudes hold at `lambda0_sq_m2`.
std::vector<std::complex<double>> polarisation(std::span<const QuScreen> screens, std::span<const double> lambda2_m2,
                                               double lambda0_sq_m2);

/// The standard deviation of a component's emission in depth.
double spread_rad_m2(const QuScreen& screen);

/// A component's emission over depth, as a density that integrates to 1. Empty for a thin screen.
struct DepthProfile {
    std::vector<double> depth_rad_m2, density;
};
DepthProfile profile_of(const QuScreen& screen);

}  // namespace verdet::faraday
