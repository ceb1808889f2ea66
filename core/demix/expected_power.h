#pragma once

#include "core/demix/observation.h"

namespace verdet::demix {

/// For each direction, the mean squared visibility in Jy² that geometry alone suggests: flux through the element
/// beam, the array factor, smearing and the source's size. It is averaged over the orientations of the built-in array's
/// fields and baselines, so it suits the real array as well. The target's is that of a typical field.
/// `gain_variance` is that of ElementFaults, or 0 for ideal stations.
std::array<double, direction_count> expected_powers(const Observation& observation, const Geometry& geometry,
                                                    double gain_variance);

}  // namespace verdet::demix
