#pragma once

#include "core/faraday/analysis.h"

// A known RM is taken out of the results, not the data. Leakage and the smearing in a channel belong to the observed
// depths, so a spectrum that was derotated first would be misjudged.
namespace verdet::faraday {

void subtract_foreground(Measurement& measurement, double rm_rad_m2);
void subtract_foreground(Inspection& inspection, double rm_rad_m2);

/// The spectrum with this much of its foreground taken out of the arrays themselves.
Spectrum derotated(const Spectrum& spectrum, double rm_rad_m2);

}  // namespace verdet::faraday
