#pragma once

#include <span>

#include "core/faraday/depth_grid.h"
#include "core/faraday/kernels/floats.h"

namespace verdet::faraday {

/// out[k] = values[k] · scale · exp(2i · depth k · shift): the same curve, with its phases measured from a λ² that is
/// greater by `shift_m2`. `out` has the grid's size.
void rephase(const Complexes& values, const DepthGrid& grid, double shift_m2, double scale,
             std::span<std::complex<float>> out);

}  // namespace verdet::faraday
