#pragma once

#include <span>

#include "core/faraday/depth_grid.h"
#include "core/faraday/settings.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

/// The depths that the settings ask for on a band. It is empty for a band without two frequencies, and when there
/// would be more than max_depth_samples.
DepthGrid depth_grid_of(const BandPtr& band, const Settings& settings);

/// RM synthesis alone, of Q + iU as they are, on the depth_grid_of() the spectrum's band, whose size `fdf` has. Returns
/// the weighted mean λ², from which the phases are measured. Without a usable channel, that and the FDF are NaN.
double synthesise(const Spectrum& spectrum, const Settings& settings, std::span<std::complex<float>> fdf);

}  // namespace verdet::faraday
