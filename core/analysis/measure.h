#pragma once

#include <string>

#include "core/faraday/settings.h"
#include "core/spectra/spectrum.h"

namespace verdet {

/// One object of strict JSON: `name`, `flags`, and what RM-Tools' rmsynth1d and rmclean1d report, under its keys. The
/// peak is that of the dirty FDF.
std::string measure_as_json(const Spectrum& spectrum, faraday::Settings settings);

}  // namespace verdet
