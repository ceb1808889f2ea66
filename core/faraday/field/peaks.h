#pragma once

#include "core/image/patch.h"

namespace verdet::faraday {

/// Noise alone reaches this in about one field of 10⁹ beams.
inline constexpr double peak_snr = 7;

/// The polarised sources within a patch's reach. With Stokes I, they are its components that are polarised, and the
/// polarised peaks of its extended emission. Without it, they are the peaks that stand out from the ring around them.
std::vector<image::Point> find_peaks(const image::Patch& patch);

}  // namespace verdet::faraday
