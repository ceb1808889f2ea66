#pragma once

#include "core/faraday/kernels/channel_kernels.h"

namespace verdet::faraday {

/// How far the polarised spectrum's index may be from that of the divisor.
struct IndexPrior {
    double mean = 0;
    double sigma = 0;
};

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
};

/// Refines a thin screen from a depth within the main lobe of its peak.
void fit_thin_screen(const Weighted& data, const Axes& axes, const Floats& envelope, double depth_rad_m2,
                     const IndexPrior& prior, ThinScreen& screen);

/// amplitude · exp(2i · depth · x).
void evaluate_screen(std::complex<float> amplitude, double depth_rad_m2, const Axes& axes, Complexes& out);

void subtract_screen(std::complex<float> amplitude, double depth_rad_m2, const Axes& axes, Complexes& values);

}  // namespace verdet::faraday
