#pragma once

#include <cstdint>
#include <span>

#include "core/common/constants.h"
#include "core/faraday/features.h"
#include "core/faraday/kind.h"

namespace verdet::faraday {

/// Why a spectrum could not be measured.
enum class Problem : std::uint8_t {
    none,
    no_usable_channels,
    too_few_channels,  ///< Under min_channels distinct frequencies.
    depth_grid_too_large,
    all_depths_excluded,
    depth_step_too_coarse,
};
inline constexpr int min_channels = 4;

/// Reasons for care, as bits.
enum class Flag : std::uint16_t {
    leakage = 1U << 0,                   ///< A component near depth 0 is faint enough to be leaked Stokes I.
    peak_at_edge = 1U << 1,              ///< The peak is at the end of the searched range, or beyond it.
    bandwidth_depolarisation = 1U << 2,  ///< At this depth the widest channel loses over 1% of its polarisation.
    bad_stokes_i = 1U << 3,              ///< Stokes I is negative or too faint to divide by, so it is not used.
    no_stokes_i = 1U << 4,
    few_channels = 1U << 5,  ///< Under 20 usable channels.
    outliers_masked = 1U << 6,
    noise_rescaled = 1U << 7,       ///< The error bars disagree with the data's scatter, which is used instead.
    noise_estimated = 1U << 8,      ///< The file has no error bars.
    leakage_peak = 1U << 9,         ///< The peak that is reported may be leakage alone.
    stokes_i_structure = 1U << 10,  ///< The screen follows Stokes I channel by channel.
    over_polarised = 1U << 11,
    unexplained_power = 1U << 12,  ///< There is no peak, yet Q and U exceed their error bars.
    surroundings_peak = 1U << 13,  ///< The peak that is reported may be a neighbour, or diffuse emission.
};

/// The FDF's peak, by RM-Tools' definitions. Fluxes are in the spectrum's unit, at the reference frequency.
struct Peak {
    float depth_rad_m2 = undefined, depth_error_rad_m2 = undefined;
    float amplitude = undefined, debiased_amplitude = undefined;
    float noise = undefined;  ///< dFDFth, which is also the amplitude's error.
    float snr = undefined;
    float real = undefined, imaginary = undefined;
    float angle_deg = undefined, angle_error_deg = undefined;
    float derotated_angle_deg = undefined, derotated_angle_error_deg = undefined;
    float fraction = undefined;  ///< Debiased amplitude over Stokes I.
    float index = undefined;     ///< Position on the depth grid, in samples.
};

/// I = flux · x^(spectral_index + curvature · log10 x), with x = ν / reference frequency.
struct StokesIFit {
    float flux = undefined, flux_error = undefined;
    float spectral_index = undefined, spectral_index_error = undefined;
    float curvature = undefined, curvature_error = undefined;
    float reduced_chi2 = undefined;
};

/// Scatter about the thin model beyond the noise, in units of the channel noise.
struct SigmaAdd {
    float value = undefined, minus = undefined, plus = undefined;
};

/// The best second screen, and the other quantities behind the evidence features.
struct Evidence {
    float second_depth_rad_m2 = undefined;
    float second_strength = undefined;  ///< Its amplitude over the first screen's.
    float second_gain_chi2 = undefined;
    float fading_sigma = undefined;  ///< Positive when polarisation fades toward long wavelengths.
    float log_bayes_factor = undefined;
};

/// What one thin screen leaves, once the telescope's errors are allowed for.
struct Clues {
    float fading_chi2 = undefined, brightening_chi2 = undefined, beating_chi2 = undefined, bending_chi2 = undefined;
    float second_chi2 = undefined;
    float excused_chi2 = undefined;  ///< What those errors themselves account for.
    float hidden = undefined;  ///< The rms departure, over the amplitude, that noise and those errors would cover.

    float depth_rad_m2 = undefined;  ///< Of the screen. Leakage may have pulled the FDF's peak away from it.
    float second_depth_rad_m2 = undefined, second_strength = undefined;
    float slope = undefined;  ///< The amplitude's relative change over one standard deviation of λ².

    float leakage_level = undefined;  ///< What was assumed, as a fraction of Stokes I.
    float leakage = undefined;        ///< What a thin screen would need.
    float index_offset = undefined;   ///< The polarised spectral index less Stokes I's, likewise.

    /// Of a thin screen with each of these, against one without.
    float leakage_log_odds = undefined, spectrum_log_odds = undefined, calibration_log_odds = undefined;
    float blend_log_odds = 0, diffuse_log_odds = 0;
    float thick_log_odds = undefined;  ///< Of one thick component against several.
    /// How far a source lowers χ² from that of leakage and the surroundings alone. Undefined when it is far too strong
    /// to be those.
    float sky_chi2 = undefined;
    /// What the surroundings put in the pixel, over the screen's amplitude.
    float blend_strength = 0, diffuse_strength = 0;
    Kind foreign = Kind::leakage;  ///< The strongest of leakage, blend and diffuse, were there no source.
    std::uint8_t neighbour = 0;    ///< The strongest of the spectrum's.

    float total_chi2() const { return fading_chi2 + brightening_chi2 + beating_chi2 + bending_chi2 + second_chi2; }
    /// What is not the source's own passes this limit about one time in a hundred.
    bool may_be_foreign() const { return sky_chi2 < 16; }
};

/// Every number measured from one spectrum.
struct Measurement {
    Problem problem = Problem::none;  ///< Unless none, only the channel counts are defined.
    std::uint16_t flags = 0;
    std::uint16_t instrument = UINT16_MAX;                ///< Which of Settings::instruments was used.
    std::int32_t channels_used = 0, channels_masked = 0;  ///< Masked: as outliers.

    double lambda0_sq_m2 = undefined, reference_freq_hz = undefined;
    double min_freq_hz = undefined, max_freq_hz = undefined;
    float channel_width_hz = undefined;  ///< The median spacing.
    float rmsf_fwhm_rad_m2 = undefined;  ///< 3.8 / span of λ² over the channels used.
    float phi_max_rad_m2 = undefined, largest_scale_rad_m2 = undefined;
    float noise_scale = undefined;  ///< The factor applied to the error bars.

    StokesIFit stokes_i;
    Peak peak;
    SigmaAdd sigma_add;
    float m2_rad_m2 = undefined;  ///< Undefined without CLEAN components.
    float clean_cutoff = undefined;
    std::int32_t clean_iterations = 0;

    float departure = undefined;  ///< Rms residual from the best thin screen over its amplitude, noise removed.
    float departure_error = undefined;
    float phi_a_rad_m2 = undefined, phi_w_rad_m2 = undefined;
    float phi_e_rad_m2 = undefined;  ///< Only with Settings::paper_window.
    Clues clues;
    VettingFeatures vetting_features{};  ///< The clues' come first.
    Evidence evidence;
    EvidenceFeatures evidence_features{};
    PaperFeatures paper_features{};  ///< Only with Settings::paper_window.

    // Only with Extent::everything.
    SigmaAdd sigma_add_q, sigma_add_u;
    float fdf_noise_mad = undefined;  ///< dFDFcorMAD.
    float channel_noise = undefined;  ///< dQU, the median error bar.

    bool has(Flag flag) const { return (flags & static_cast<std::uint16_t>(flag)) != 0; }
    void set(Flag flag) { flags |= static_cast<std::uint16_t>(flag); }

    std::span<const float> features(FeatureSet set) const {
        if (set == FeatureSet::paper) return paper_features;
        if (set == FeatureSet::vetting) return vetting_features;
        if (set == FeatureSet::clues) return std::span(vetting_features).first(clue_count);
        return evidence_features;
    }
};

/// The complexity rule of SPICE-RACS: σ_add over ten times its error, or M2 over the RMSF's width.
inline bool spice_racs_says_complex(const Measurement& m) {
    return m.sigma_add.value > 5 * (m.sigma_add.minus + m.sigma_add.plus) || m.m2_rad_m2 > m.rmsf_fwhm_rad_m2;
}

/// The rule of the POSSUM pilot: σ_add over 1, or M2 over 0.3 of the RMSF's width.
inline bool possum_says_complex(const Measurement& m) {
    return m.sigma_add.value > 1 || m.m2_rad_m2 > 0.3F * m.rmsf_fwhm_rad_m2;
}

}  // namespace verdet::faraday
