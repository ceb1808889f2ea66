#pragma once

#include "core/formats/spectra/reading.h"

namespace verdet::formats {

/// The layout of docs/formats.md: freq_hz, and q, u and the rest with a row a source.
SourcePtr open_hdf5_spectra(Reading& reading);

}  // namespace verdet::formats
