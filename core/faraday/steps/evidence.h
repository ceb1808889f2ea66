#pragma once

#include <optional>

#include "core/faraday/measurement.h"
#include "core/faraday/settings.h"
#include "core/faraday/steps/band_plan.h"
#include "core/faraday/steps/noise.h"
#include "core/faraday/steps/thin_screen.h"

namespace verdet::faraday {

struct EvidenceContext {
    NoiseCheck noise;
    std::size_t channel_count = 0;
    double fwhm_rad_m2 = 0;
    IndexPrior index_prior;
    std::optional<DepthRange> excluded;
};

/// The fall in χ² from a second screen at each depth near the first.
struct GainCurve {
    DepthGrid grid;
    Floats gain_chi2;
    double far_gain_chi2 = 0;  ///< Of the best screen beyond the grid.
    double snr2 = 0;           ///< Of the first, against noise that may be correlated between channels.
};

/// Asks how much better than the thin screen a second screen, or turbulence, would explain the spectrum.
Evidence weigh_evidence(const ThinScreen& screen, const EvidenceContext& context, BandPlan& plan, GainCurve& curve);

EvidenceFeatures evidence_features(const Evidence& evidence, const ThinScreen& screen, const EvidenceContext& context);

}  // namespace verdet::faraday
