#pragma once

#include <Eigen/Core>

#include <optional>
#include <vector>

#include "core/faraday/analysis.h"

namespace verdet::faraday::qu {

/// The channels that are fitted. A vector of 2C numbers holds q and u of each channel in turn, so that it can also be
/// read as C complex numbers.
struct Samples {
    explicit Samples(const Inspection& inspection);

    Eigen::Index size() const { return lambda2_m2.size(); }

    Eigen::ArrayXd lambda2_m2;
    Eigen::ArrayXd lambda2_width_m2;  ///< Empty when the file gives no channel widths.
    Eigen::ArrayXd log_frequency;     ///< ln(ν / reference frequency).
    Eigen::ArrayXd weight;            ///< 1/dq and 1/du.
    Eigen::VectorXd data;             ///< q/dq and u/du.

    /// Without Stokes I, the spectral index that the data were divided by. The fits then vary it.
    std::optional<double> divisor_index;
    double amplitude_limit = 1;  ///< What the screens' amplitudes may add up to.

    double resolution_rad_m2 = 1;
    double fading_rad_m2 = 1;  ///< The width that visibly depolarises the longest wavelength: 1 / λ²max.
    double peak_rad_m2 = 0;
    std::vector<double> far_peaks_rad_m2;  ///< Other peaks of the FDF that noise would not make.
};

/// Screens are sought this many RMSF widths to each side of the peak, and beyond that only at far peaks. Noise
/// somewhere in the whole depth range would otherwise pass for a second screen in one thin source out of twenty.
inline constexpr int near_widths = 12;

}  // namespace verdet::faraday::qu
