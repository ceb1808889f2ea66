#pragma once

#include "core/faraday/simulator.h"

namespace verdet::faraday {

/// Thin half of the time, and otherwise shaped like the AGN that O'Sullivan et al. (2017) fitted. Polarised fractions
/// and spectral indices follow the POSSUM pilot (Vanderwoude et al. 2024).
Scene draw_published_scene(const Band& band, Random& random);

}  // namespace verdet::faraday
