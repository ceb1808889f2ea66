#include "core/faraday/clues/clue_finder.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/common/square.h"
#include "core/faraday/clue_scales.h"
#include "core/faraday/clues/priors.h"
#include "core/faraday/clues/ripple.h"

namespace verdet::faraday {
namespace {

/// Even under a heavy tail, leakage or ripple is hardly ever this many times its level.
constexpr double rarest_excess = 6;
/// Leakage lies within this of zero depth, in RMSF widths.
constexpr double leakage_reach_fwhm = 2;
/// Noise passes this sum of the clues in about a third of thin sources.
constexpr double notable_chi2 = 14;
/// With this much of the highest peak's power, the surroundings could be that peak.
constexpr double strong_intruder_power = 0.15;

}  // namespace

double ClueFinder::clue_chi2() const {
    return fit_.slope.chi2 + fit_.beating.chi2 + fit_.bending.chi2 + fit_.second.chi2;
}

/// When the highest peak may be leakage or an intruder, the source's own screen may be any peak that those leave.
void ClueFinder::try_beside_leakage(const Whitened& source, const Instrument& instrument, bool every_term) {
    const ScreenFit::Peak peak = fit_.strongest(fit_.residual(fit_.leakage_alone()), 0);
    if (std::abs(peak.offset_rad_m2) < 0.2 * source.fwhm_rad_m2 || !(std::abs(peak.amplitude) > 0)) return;
    other_.run(source, instrument,
               {fit_.guess.depth_rad_m2 + peak.offset_rad_m2, std::abs(peak.amplitude),
                fit_.guess.phase_rad + std::arg(peak.amplitude), source.index},
               own_ripple_periods_, every_term);
    // The two floors under the noise differ a little, so the fits are compared on one scale.
    const double fitted_chi2 = fit_.tempered_chi2(fit_.leakage_alone()) - fit_.tempered_chi2(fit_.thin);
    if (other_.tempered_chi2(other_.leakage_alone()) - other_.tempered_chi2(other_.thin) > fitted_chi2)
        std::swap(fit_, other_);
}

double ClueFinder::weigh_thick(const Whitened& source) {
    // Each order of the amplitude of a turbulent screen or a slab, as a share of the first. The angle has none, but for
    // what a slightly wrong depth makes of the fading.
    constexpr std::array amplitude_shares{0.0, 1.0, 0.35, 0.12};
    constexpr double beyond_share = 0.05;
    const Marginal& complex = fit_.complex;
    const double fading = std::max(-complex.mean(fit_.amplitude_term(1)), 0.0);
    const double askew = std::hypot(0.03, complex.mean(fit_.angle_term(1)) / fit_.scale,
                                    0.35 * complex.mean(fit_.angle_term(0)) / fit_.scale);
    thick_ = fit_.thin;
    Gain gain = thick_.allow(fit_.amplitude_term(1), square(fit_.scale * complex_amplitude_rms[1]));
    const double fading_sigma = (fit_.fades ? 1 : -1) * std::sqrt(gain.chi2);
    for (std::size_t order = 2; order < ScreenFit::orders; ++order) {
        gain += thick_.allow(fit_.amplitude_term(order), square(fading * amplitude_shares[order]));
        gain += thick_.allow(fit_.angle_term(order), square(fading * askew));
    }
    if (fit_.second_shape && std::abs(fit_.second_peak.offset_rad_m2) < 2.5 * source.fwhm_rad_m2) {
        for (const Term term : {real_part(fit_.second_shape), imaginary_part(fit_.second_shape)})
            gain += thick_.allow(term, square(fading * beyond_share));
    }
    // A thick component cannot brighten with wavelength, so the prior on its slope is one-sided.
    return gain.log_odds() +
           (fading_sigma > -20 ? std::log(std::erfc(-fading_sigma / std::numbers::sqrt2)) : -square(fading_sigma) / 2);
}

void ClueFinder::describe_intruders(const Whitened& source, double amplitude, Clues& clues) {
    clues.blend_log_odds = static_cast<float>(fit_.intrusion_gain(Kind::blend).log_odds());
    clues.diffuse_log_odds = static_cast<float>(fit_.intrusion_gain(Kind::diffuse).log_odds());
    clues.blend_strength = static_cast<float>(std::sqrt(fit_.intrusion_in(fit_.thin, Kind::blend)) / amplitude);
    clues.diffuse_strength = static_cast<float>(std::sqrt(fit_.intrusion_in(fit_.thin, Kind::diffuse)) / amplitude);
    const auto spill = [](const Intruder& each) { return each.kind == Kind::blend ? each.power() : 0; };
    clues.neighbour = std::ranges::max_element(source.intruders, {}, spill)->index;

    const Marginal& alone = fit_.leakage_alone();
    clues.foreign = std::ranges::max({Kind::leakage, Kind::blend, Kind::diffuse}, {}, [&](Kind kind) {
        return kind == Kind::leakage ? square(fit_.leakage_in(alone) * source.stokes_i)
                                     : fit_.intrusion_in(alone, kind);
    });
}

Clues ClueFinder::run(const Whitened& source, Instrument instrument, bool every_term) {
    if (!std::isnan(source.quoted_leakage)) instrument.leakage = source.quoted_leakage;
    own_ripple_periods_ = 0;
    const ScreenGuess first_guess{source.depth_rad_m2, 1, source.phase_rad, source.index};
    fit_.with_neighbours = other_.with_neighbours = true;
    fit_.run(source, instrument, first_guess, 0, every_term);
    double intruding = 0;
    for (const Intruder& intruder : source.intruders) intruding += intruder.power();
    const bool may_be_intruder = intruding > strong_intruder_power;
    if (may_be_intruder) try_beside_leakage(source, instrument, every_term);
    // A neighbour's spill is predicted as for a point source. If that makes the fit worse, neighbours are left out.
    if (fit_.intrusion_gain(Kind::blend).chi2 < 0) {
        fit_.with_neighbours = other_.with_neighbours = false;
        fit_.run(source, instrument, first_guess, 0, every_term);
    }

    // Without Stokes I, the source may be far less polarised than was guessed.
    const double stokes_i = source.stokes_i * (source.has_stokes_i ? 1 : 3);
    const double most_ripple = rarest_excess * instrument.ripple * stokes_i;
    const bool may_be_leakage =
        most_ripple > 1 || (rarest_excess * instrument.leakage * stokes_i > 1 &&
                            std::abs(source.depth_rad_m2) < leakage_reach_fwhm * source.fwhm_rad_m2);
    if (may_be_leakage && !may_be_intruder && clue_chi2() > notable_chi2)
        try_beside_leakage(source, instrument, every_term);
    if (fit_.second_peak.chi2 > notable_chi2 && std::abs(fit_.second_peak.amplitude) < most_ripple) {
        // The second peak has taken part of any ripple, so the search is made without it.
        thread_local Marginal smooth;
        smooth = fit_.thin;
        smooth.allow(fit_.amplitude_term(1), 1);
        own_ripple_periods_ = RipplePower(source, fit_.residual(smooth)).strongest_periods();
        const ScreenGuess start = fit_.guess;
        if (own_ripple_periods_ > 0) fit_.run(source, instrument, start, own_ripple_periods_, every_term);
    }

    // Leakage well above its level inflates the clues under a Gaussian prior, so they are scaled down to what the
    // heavy-tailed prior leaves. They are scaled down again if the noise level is known from few numbers.
    const double plain_chi2 = fit_.thin.chi2() - fit_.complex.chi2();
    const double tempered_chi2 = fit_.tempered_chi2(fit_.thin) - fit_.tempered_chi2(fit_.complex);
    double trust = plain_chi2 > 1 ? std::clamp(tempered_chi2 / plain_chi2, 0.0, 1.5) : 1;
    if (const double share = trust * clue_chi2() * source.noise_doubt; share > 1e-3) trust *= std::log1p(share) / share;

    Gain smooth = fit_.slope;
    (smooth += fit_.beating) += fit_.bending;
    // Half of the sources with several screens have a resolved one, at any of about ten depths.
    const double screens_log_odds = smooth.log_odds() + log_add(0, fit_.second.log_odds() - std::log(10)) - std::log(2);
    const double thick_log_odds = weigh_thick(source);
    log_bayes_factor_ = log_add(screens_log_odds, thick_log_odds) - std::log(2) - (1 - trust) * clue_chi2() / 2;

    // The geometric mean, over the five smooth clues, of what the data leave of each one's prior.
    const double prior_rms = std::pow(complex_amplitude_rms[1] * complex_amplitude_rms[2] * complex_amplitude_rms[3] *
                                          complex_angle_rms[2] * complex_angle_rms[3],
                                      0.2);
    const auto narrow = [](double value) { return static_cast<float>(value); };
    const auto trusted = [&](const Gain& gain) { return narrow(trust * gain.chi2); };
    const double amplitude = std::max(
        std::hypot(fit_.complex.mean(fit_.amplitude_term(0)), fit_.complex.mean(fit_.angle_term(0))), 0.1 * fit_.scale);
    Clues clues{.fading_chi2 = fit_.fades ? trusted(fit_.slope) : 0,
                .brightening_chi2 = fit_.fades ? 0 : trusted(fit_.slope),
                .beating_chi2 = trusted(fit_.beating),
                .bending_chi2 = trusted(fit_.bending),
                .second_chi2 = trusted(fit_.second),
                .excused_chi2 = narrow(std::max(fit_.perfect_chi2 - fit_.thin.chi2(), 0.0)),
                .hidden = narrow(prior_rms * std::pow(smooth.spread, -0.1)),
                .depth_rad_m2 = narrow(fit_.guess.depth_rad_m2),
                .second_depth_rad_m2 = narrow(fit_.guess.depth_rad_m2 + fit_.second_peak.offset_rad_m2),
                .second_strength = narrow(std::abs(fit_.second_peak.amplitude) / amplitude),
                .slope = narrow(fit_.complex.mean(fit_.amplitude_term(1)) / amplitude),
                .leakage_level = narrow(instrument.leakage),
                .leakage = narrow(fit_.leakage_in(fit_.thin)),
                .index_offset = narrow(fit_.index_offset()),
                .leakage_log_odds = narrow(fit_.leakage.log_odds()),
                .spectrum_log_odds = narrow(fit_.spectrum.log_odds()),
                .calibration_log_odds = narrow(fit_.calibration.log_odds()),
                .thick_log_odds = narrow(thick_log_odds - screens_log_odds)};
    if (!source.intruders.empty()) describe_intruders(source, amplitude, clues);
    if ((may_be_leakage && source.has_stokes_i) || may_be_intruder) {
        const double alone_chi2 = fit_.tempered_chi2(fit_.leakage_alone());
        const double thin_gain = alone_chi2 - fit_.tempered_chi2(fit_.thin);
        // The clues bring seven more terms, which would gain this much from noise alone.
        clues.sky_chi2 = narrow(thin_gain + std::max(trust * clue_chi2() - notable_chi2, 0.0));
    }
    return clues;
}

ClueFeatures clue_features(const Clues& clues) {
    ClueFeatures features{clues.fading_chi2,  clues.brightening_chi2,
                          clues.beating_chi2, clues.bending_chi2,
                          clues.second_chi2,  static_cast<float>(excused_share(clues.excused_chi2, clues.hidden)),
                          clues.hidden};
    for (std::size_t k = 0; k < clue_count; ++k)
        features[k] = static_cast<float>(clue_feature(static_cast<Clue>(k), features[k]));
    return features;
}

}  // namespace verdet::faraday
