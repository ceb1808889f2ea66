#pragma once

#include <cmath>
#include <complex>
#include <span>

namespace verdet::faraday {

/// One polarised component. With its three widths at zero it is a thin screen.
struct Screen {
    double amplitude = 1;
    double depth_rad_m2 = 0;  ///< For a slab, its near edge; the centre is half the thickness further.
    double angle_rad = 0;     ///< The polarisation angle at λ = 0.
    double external_sigma_rad_m2 = 0;
    double thickness_rad_m2 = 0;
    double internal_sigma_rad_m2 = 0;
};

/// q + iu of a screen.
inline std::complex<double> polarisation(const Screen& screen, double lambda2_m2) {
    const auto spread = [&](double sigma_rad_m2) { return 2 * std::pow(sigma_rad_m2 * lambda2_m2, 2); };
    auto value = std::polar(1.0, 2 * (screen.angle_rad + screen.depth_rad_m2 * lambda2_m2)) * screen.amplitude;
    if (screen.external_sigma_rad_m2 != 0) value *= std::exp(-spread(screen.external_sigma_rad_m2));
    // Sokoloff et al. (1998): (1 − e^−S)/S, which is Burn's slab without dispersion and tends to 1 − S/2.
    const std::complex<double> s(spread(screen.internal_sigma_rad_m2), -2 * screen.thickness_rad_m2 * lambda2_m2);
    return value * (std::norm(s) < 1e-10 ? 1.0 - s / 2.0 : (1.0 - std::exp(-s)) / s);
}

inline std::complex<double> polarisation(std::span<const Screen> screens, double lambda2_m2) {
    std::complex<double> sum;
    for (const Screen& screen : screens) sum += polarisation(screen, lambda2_m2);
    return sum;
}

}  // namespace verdet::faraday
