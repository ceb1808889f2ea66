#pragma once

#include "core/faraday/kernels/cleaning_kernels.h"
#include "core/faraday/kernels/floats.h"

namespace verdet::faraday {

/// A band's coordinates. λ² is measured from the middle of its range and held as the sum of two floats, because phases
/// reach tens of thousands of radians.
struct Axes {
    Floats x_m2, x_rest_m2;
    Floats log_freq;  ///< ln(ν / the band's central frequency).
    Floats lambda4;   ///< Relative to the largest.
};

struct Weighted {
    Complexes values;
    Floats weights;
};

/// Weighted means and variance of a coordinate.
struct Moments {
    float weight = 0;  ///< Σ w.
    float mean = 0;
    float variance = 0;
};

/// Σ w y f for f = 1, x − x̄, (x − x̄)² and ln ν − its mean, with weights that sum to 1.
struct Projections {
    std::complex<float> flat, slope, curve, index;
};

struct ResidualRange {
    float sum_of_squares = 0, lowest = 0, highest = 0;
};

/// Vector loops over channels, for this processor.
struct ChannelKernels {
    /// Divides Q and U, and weights each channel by the inverse of its variance after that.
    void (*divide)(const Readings& readings, const Floats& divisor, Weighted& out);
    /// out = values · factor · exp(−2i · depth · x).
    void (*rotate)(const Complexes& values, std::complex<float> factor, double depth_rad_m2, const Axes& axes,
                   Complexes& out);
    /// Divides values by envelope · exp(index · ln ν), in place, and gives the weights that go with that.
    void (*flatten)(const Floats& weights, const Floats& envelope, float index, const Axes& axes, Weighted& out);
    /// out = values · weights · factor.
    void (*weigh)(const Complexes& values, const Floats& weights, float factor, Complexes& out);
    /// out = weights · (offset + slope · x), with no imaginary part.
    void (*weigh_line)(const Floats& weights, const Floats& x, float offset, float slope, Complexes& out);
    /// values = values · factor + offset + slope · x.
    void (*adjust)(std::complex<float> factor, float offset, float slope, const Floats& x, Complexes& values);

    float (*sum)(const Floats& values);
    Moments (*moments)(const Floats& weights, const Floats& x);
    /// The weighted mean of (a − a_mean) · b.
    float (*covariance)(const Floats& weights, const Floats& a, float a_mean, const Floats& b);
    /// w |value|² in each channel. Returns their sum.
    float (*chi2)(const Weighted& data, Floats& out);
    Projections (*project)(const Weighted& data, const Axes& axes, float x_mean_m2, float log_freq_mean);
    /// Of (values − model · divisor) / errors, over the used channels.
    ResidualRange (*residual_range)(const Floats& values, const Floats& errors, const Floats& model,
                                    const Floats& divisor, const Floats& used);
};

const ChannelKernels& channel_kernels();

}  // namespace verdet::faraday
