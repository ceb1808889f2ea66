#pragma once

#include "core/spectra/spectrum.h"

namespace verdet::formats {

/// A look that costs little beside reading: whether Q equals U in a channel, or a value repeats in the next one.
bool may_hold_blanks(const Spectrum& spectrum);

/// Puts NaN for a value that stands for no measurement, such as -999: one that fills Q and U alike, or that repeats
/// exactly where measurements do not. Zeros are left to the analysis. Returns whether there was any.
bool clear_blanks(Spectrum& spectrum);

}  // namespace verdet::formats
