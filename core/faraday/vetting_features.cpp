#include "core/faraday/vetting_features.h"

#include <algorithm>

#include "core/faraday/clue_scales.h"
#include "core/faraday/clues/clue_finder.h"

namespace verdet::faraday {

VettingFeatures vetting_features(const Measurement& measurement) {
    VettingFeatures features{};
    std::ranges::copy(clue_features(measurement.clues), features.begin());

    // Noise alone gives a faint source a large departure, so a size counts only as far as the clues show it to be real.
    constexpr double half_sure_chi2 = 10;
    double chi2 = 0;
    for (std::size_t clue = 0; clue < clue_knees_chi2.size(); ++clue)
        chi2 += clue_unit_chi2 * std::sinh(features[clue]);
    const double sureness = chi2 * chi2 / (chi2 * chi2 + half_sure_chi2 * half_sure_chi2);

    const auto set = [&](Size size, double value) {
        features[clue_count + static_cast<std::size_t>(size)] = static_cast<float>(value);
    };
    const auto sure_share = [&](double share) { return std::asinh(sureness * std::fmax(share, 0) / size_unit); };
    set(Size::departure, sure_share(measurement.departure));
    set(Size::strength,
        sure_share(std::exp(measurement.evidence_features[static_cast<std::size_t>(EvidenceFeature::strength)])));
    set(Size::snr, std::log(std::fmax(measurement.peak.snr / size_least_snr, 1)));
    return features;
}

}  // namespace verdet::faraday
