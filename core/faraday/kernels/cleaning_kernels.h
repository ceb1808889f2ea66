#pragma once

#include <array>

#include "core/faraday/kernels/floats.h"

namespace verdet::faraday {

/// Q and U with their error bars. An unused channel holds values of 0 and errors of 1.
struct Readings {
    Floats q, u, dq, du;
    Floats used;  ///< 1 or 0.
};

struct Scaled {
    float unit = 1;  ///< The power of two that the values were divided by.
    std::size_t count = 0;
};

/// The normal equations of a quadratic in x.
struct QuadraticSums {
    std::array<float, 5> moments{};  ///< Σ w xⁿ.
    std::array<float, 3> targets{};  ///< Σ w y xⁿ.
};

/// Vector loops that prepare channels, for this processor.
struct CleaningKernels {
    /// Drops unusable channels and scales the rest to about 1, so that no flux unit overflows a square.
    Scaled (*admit_readings)(Readings& readings);
    /// The same for Stokes I. `errors` become weights, 0 for an unusable channel.
    Scaled (*admit_stokes_i)(Floats& values, Floats& errors);

    /// For an unweighted fit to the logarithms of the positive values.
    QuadraticSums (*log_sums)(const Floats& values, const Floats& weights, const Floats& x);
    /// model = exp(c₀ + c₁x + c₂x²), and each channel's χ² against it. Returns their sum.
    float (*power_law)(const std::array<float, 3>& c, const Floats& x, const Floats& values, const Floats& weights,
                       Floats& model, Floats& chi2);
    /// For a Gauss-Newton step of that model, leaving out channels with χ² over the limit.
    QuadraticSums (*power_law_sums)(const Floats& x, const Floats& values, const Floats& weights, const Floats& model,
                                    const Floats& chi2, float chi2_limit);

    /// The mean of χ² values with 1 or 2 degrees of freedom, unmoved by a minority of wild ones. Zeros are skipped.
    float (*robust_mean)(const Floats& chi2, int degrees);
    /// χ² of each value against the median of the seven around it, `stride` apart. The inputs start `margin` early.
    void (*median_chi2)(const Complexes& values, const Floats& variance, std::size_t margin, std::size_t stride,
                        Floats& chi2);
    /// Removes the best polynomial in x with this many terms, and returns Σ w |rest|².
    float (*remove_polynomial)(const Floats& x, const Floats& weights, int terms, Complexes& values);
};

const CleaningKernels& cleaning_kernels();

}  // namespace verdet::faraday
