#pragma once

#include "core/faraday/kind.h"
#include "core/faraday/steps/cleaned_source.h"

namespace verdet::faraday {

struct Whitened;

/// Emission of a pixel's surroundings that is in its spectrum: a whitened shape of norm 1, times a complex factor.
struct Intruder {
    Kind kind = Kind::diffuse;  ///< Or blend.
    std::uint8_t index = 0;     ///< Among the modes, or the neighbours.
    Complexes shape;
    std::complex<double> mean;
    double variance = 0;     ///< Of each part of the factor.
    double added_noise = 0;  ///< The variance that the shape's own noise brings, over the spectrum's.

    double power() const { return std::norm(mean) + 2 * variance; }
};

/// Those that are strong enough to matter. `whitened` has all else of the same source.
void find_intruders(const Surroundings& around, const CleanedSource& source, Whitened& whitened);

}  // namespace verdet::faraday
