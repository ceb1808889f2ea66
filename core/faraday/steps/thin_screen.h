#pragma once

#include <cmath>

#include "core/faraday/kernels/channel_kernels.h"

namespace verdet::faraday {

/// How far the polarised spectrum's index may be from that of the divisor.
struct IndexPrior {
    double mean = 0;
    double sigma = 0;
};

/// A screen's amplitude, angle and depth.
inline constexpr int screen_parameters = 3;

/// The degrees of freedom that Q and U have left once one screen is fitted.
inline double degrees_after_screen(std::size_t channels) {
    return 2.0 * static_cast<double>(channels) - screen_parameters;
}

/// amplitude · envelope · exp(index · ln ν + 2i · depth · x).
struct ThinScreen {
    double depth_rad_m2 = 0;
    std::complex<float> amplitude;
    double index = 0;

    Weighted residual;  ///< data / model − 1, weighted so that χ² is that of the data.
    Moments x;          ///< Under those weights, whose sum is the square of the screen's signal to noise.
    Moments log_freq;
    Floats channel_chi2;
    float chi2 = 0;

    /// The span of an evenly weighted band with the same spread in λ². Its variance is a twelfth of the span's square.
    double even_span_m2() const { return std::sqrt(12.0 * x.variance); }
};

/// Refines a thin screen from a depth within the main lobe of its peak.
void fit_thin_screen(const Weighted& data, const Axes& axes, const Floats& envelope, double depth_rad_m2,
                     const IndexPrior& prior, ThinScreen& screen);

/// amplitude · exp(2i · depth · x).
void evaluate_screen(std::complex<float> amplitude, double depth_rad_m2, const Axes& axes, Complexes& out);

void subtract_screen(std::complex<float> amplitude, double depth_rad_m2, const Axes& axes, Complexes& values);

}  // namespace verdet::faraday
