#pragma once

#include <array>
#include <cstddef>

namespace verdet::faraday {

enum class FeatureSet { paper, evidence, clues, vetting };
inline constexpr std::array all_feature_sets{FeatureSet::paper, FeatureSet::evidence, FeatureSet::clues,
                                             FeatureSet::vetting};

/// The paper's five. Each is the natural logarithm of the quantity named; |F| sums to 1 over the window.
enum class PaperFeature {
    marker_gap,          ///< |φ_w − φ_a| in rad m⁻², at least half a sample.
    height_w,            ///< |F(φ_w)|.
    height_a,            ///< |F(φ_a)|.
    transport_distance,  ///< W₂ distance to the nearest simple FDF, in rad m⁻².
    euclidean_distance,  ///< Euclidean distance to the nearest simple FDF.
};
inline constexpr std::size_t paper_feature_count = 5;

/// Distances from a thin screen in units of the noise. All are dimensionless.
enum class EvidenceFeature {
    evidence,     ///< asinh of the log Bayes factor: every second screen or turbulence, against none.
    second_gain,  ///< ln(1 + the fall in χ² from the best second screen).
    fading,       ///< asinh of the significance, in σ, with which polarisation fades toward long wavelengths.
    separation,   ///< ln(distance to the best second screen / RMSF width).
    strength,     ///< ln(amplitude of the best second screen / amplitude of the first).
    snr,          ///< ln(peak signal to noise).
};
inline constexpr std::size_t evidence_feature_count = 6;

/// Separate signs of complexity, which noise and the telescope's errors raise independently. See clue_scales.h for
/// how each becomes a feature.
enum class Clue {
    fading,       ///< The amplitude falls with λ².
    brightening,  ///< It rises.
    beating,      ///< It has the next two orders.
    bending,      ///< The angle has those orders.
    second_peak,  ///< A resolved screen stands in what is left.
    excused,      ///< What was put down to the telescope, as which slight complexity can pass.
    hidden,       ///< The departure that would go unseen.
};
inline constexpr std::size_t clue_count = 7;

/// The clues say whether structure is real, but people also judge by how large it is. So the `vetting` set is the clues
/// and then these.
enum class Size { departure, strength, snr };
inline constexpr std::size_t vetting_feature_count = clue_count + 3;

constexpr bool has_clues(FeatureSet set) { return set == FeatureSet::clues || set == FeatureSet::vetting; }

using VettingFeatures = std::array<float, vetting_feature_count>;
using ClueFeatures = std::array<float, clue_count>;
using PaperFeatures = std::array<float, paper_feature_count>;
using EvidenceFeatures = std::array<float, evidence_feature_count>;

}  // namespace verdet::faraday
