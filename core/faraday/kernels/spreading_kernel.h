#pragma once

#include <span>

#include "core/faraday/kernels/depth_kernels.h"

namespace verdet::faraday {

// A Kaiser-Bessel window eight cells wide. At twofold oversampling its aliases are near 1e-7. Its β is the usual one
// for that width and oversampling, π √(6² − 0.8).
inline constexpr int window_radius = 4;
inline constexpr int window_cells = 2 * window_radius;
inline constexpr double window_beta = 18.6;

double window_at(double cells);

/// The window's Fourier transform, within its main lobe.
double window_response(double rad_per_cell);

/// Plans the spreading of channels over an FFT's input, where each turns by `rad_per_m2` · x from one output to the
/// next. With `refined`, the response of the filter that follows the FFT is divided out. Both the input and the output
/// are shifted by half their size, so neither wraps at zero; alternating signs in the weights stand for that.
void plan_spreading(std::span<const double> x_m2, double rad_per_m2, std::size_t fft_size, bool refined,
                    Spreading& out);

}  // namespace verdet::faraday
