#pragma once

#include "core/analysis/classify.h"

namespace verdet {

/// A poorer observation of the same source.
struct WhatIf {
    enum class Part { low_end, high_end, middle, scattered };

    double snr_share = 1;     ///< Of the real signal to noise; at most 1.
    double masked_share = 0;  ///< Of the usable channels.
    Part masked_part = Part::low_end;
    std::uint64_t seed = 1;

    bool changes_anything() const { return snr_share < 1 || masked_share > 0; }
};

/// `spectrum` with noise added, error bars grown to match, and channels blanked. `real` is its inspection, whose noise
/// and user's masks carry over.
Spectrum degraded(const Spectrum& spectrum, const faraday::Inspection& real, const WhatIf& what_if);

}  // namespace verdet
