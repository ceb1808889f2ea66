#pragma once

#include <functional>
#include <span>

#include "core/faraday/depth_grid.h"
#include "core/faraday/settings.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

/// An FDF that lives only as long as the call that it is handed to.
struct FdfView {
    DepthGrid grid;
    double reference_m2 = 0;  ///< The λ² from which its phases are measured.
    std::span<const float> real, imaginary;
};

/// RM synthesis alone, of Q + iU as they are, on all threads. It uses the weighting and the depth grid of the settings.
/// `receive` is called from any thread, for each spectrum that has usable channels at two frequencies or more.
void synthesise(std::span<const Spectrum> spectra, const Settings& settings,
                const std::function<void(std::size_t index, const FdfView& fdf)>& receive);

}  // namespace verdet::faraday
