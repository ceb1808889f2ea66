#include "core/faraday/steps/cleaned_source.h"

#include <algorithm>
#include <cmath>

#include "core/faraday/steps/spikes.h"
#include "core/faraday/steps/stokes_structure.h"

namespace verdet::faraday {
namespace {

/// The spectral indices of polarised radio sources, for when there is no Stokes I to give one: the usual value
/// for synchrotron emission, with a spread by judgement.
constexpr IndexPrior typical_index{-0.7, 0.45};
/// A channel of Stokes I that is off by less than this share is taken for an error of the bandpass, not for
/// interference, however significant it is. By judgement.
constexpr double bandpass_error = 0.02;
/// Bounds the time that a spectrum full of spikes takes. By judgement.
constexpr int most_cleaning_rounds = 6;

bool has_enough_frequencies(const Channels& channels, const Band& band) {
    constexpr double least_relative_step = 1e-7;  // Single precision cannot tell closer channels apart.
    int distinct = 0;
    double last_hz = 0;
    for (std::size_t k = 0; k < band.size() && distinct < min_channels; ++k) {
        if (!channels.uses(k) || band.freq_hz[k] <= last_hz * (1 + least_relative_step)) continue;
        last_hz = band.freq_hz[k];
        ++distinct;
    }
    return distinct == min_channels;
}

}  // namespace

std::optional<std::size_t> samples_each_side(double phi_max_rad_m2, double step_rad_m2) {
    constexpr double fewest = 3;  // By judgement: room for a peak and its parabola, away from the ends.
    const double samples = std::round(phi_max_rad_m2 / step_rad_m2);
    if (!(2 * samples + 1 <= max_depth_samples)) return std::nullopt;
    return static_cast<std::size_t>(std::max(samples, fewest));
}

void Dispersion::synthesise(const Complexes& spectrum, const Floats& weights, Transform& transform) {
    thread_local Complexes weighted;
    channel_kernels().weigh(spectrum, weights, 1 / channel_kernels().sum(weights), weighted);
    transform.apply(weighted, values);
    grid = transform.grid();
}

Problem CleanedSource::prepare(const Spectrum& spectrum, const Settings& settings,
                               std::span<const std::uint32_t> masked) {
    channels.load(spectrum, masked);
    stokes_i.state = StokesIModel::State::absent;
    stokes_i.spikes.clear();
    if (channels.count == 0) return Problem::no_usable_channels;
    if (!has_enough_frequencies(channels, *spectrum.band)) return Problem::too_few_channels;
    plan = &BandPlan::of(spectrum.band);
    if (!samples_each_side(std::max(settings.phi_max_rad_m2, plan->phi_max_rad_m2), plan->step_rad_m2)) {
        return Problem::depth_grid_too_large;
    }
    // A parabola through three samples finds the top of a peak only if they all lie on it.
    if (settings.phi_step_rad_m2 > plan->fwhm_rad_m2 / 2) return Problem::depth_step_too_coarse;

    fit_stokes_i(spectrum, masked, *plan, !settings.as_given, stokes_i);
    if (!settings.as_given) follow_structure(spectrum, *plan, channels, stokes_i);
    index_prior = settings.flat_without_stokes_i ? IndexPrior{} : typical_index;

    if (stokes_i.fitted()) {
        channels.divisor = stokes_i.shape;
        index_prior = {0, stokes_i.index_scatter};
        // Interference that shows in Stokes I is in Q and U too, even where their noise hides it.
        for (const std::uint32_t channel : stokes_i.spikes) {
            const double gain = spectrum.i[channel] / (stokes_i.unit * stokes_i.shape[channel]);
            if (std::abs(gain - 1) > bandpass_error) channels.reject(channel);
        }
    }

    channels.divide();
    if (!settings.as_given) reject_overweight(channels);
    // Errors are estimated twice: roughly, to find spikes by, and again without those.
    int estimates_left = channels.has_errors ? 0 : 2;
    for (int round = 1;; ++round) {
        if (!find_screen(settings)) return Problem::all_depths_excluded;
        const bool rejected =
            !settings.as_given && round < most_cleaning_rounds && reject_spikes(screen, plan->axes, channels);
        if (!rejected) {
            if (estimates_left == 0) break;
            --estimates_left;
            noise = estimate_errors(screen, *plan, channels);
        }
        channels.divide();
    }
    if (channels.has_errors) noise = settings.as_given ? NoiseCheck{} : check_noise(screen, channels.count, *plan);
    return std::isfinite(screen.chi2) && screen.x.variance > 0 ? Problem::none : Problem::too_few_channels;
}

void CleanedSource::refit_screen(const Settings& settings, double depth_rad_m2) {
    constexpr double negligible_turn_rad = 0.01;  // Such a channel loses 2e-5 of its polarisation.
    constexpr double least_envelope = 0.05;       // The fit divides by it, so it stops short of the null. By judgement.
    const Band& band = *plan->band;
    envelope = plan->ones;
    if (!band.width_hz.empty() && !settings.as_given) {
        for (std::size_t k = 0; k < band.size(); ++k) {
            const double turn_rad = depth_rad_m2 * lambda2_width_m2(band, k);
            if (std::abs(turn_rad) > negligible_turn_rad)
                envelope[k] = static_cast<float>(std::max(std::sin(turn_rad) / turn_rad, least_envelope));
        }
    }
    fit_thin_screen(astronomical(), plan->axes, envelope, depth_rad_m2, index_prior, screen);
}

bool CleanedSource::search_for_screen(const Settings& settings) {
    const double phi_max_rad_m2 = std::max(settings.phi_max_rad_m2, plan->phi_max_rad_m2);
    Transform& transform = plan->transform(plan->step_rad_m2, *samples_each_side(phi_max_rad_m2, plan->step_rad_m2));
    search.synthesise(astronomical().values, astronomical().weights, transform);
    const auto found = find_summit(search.values, search.grid, settings.excluded);
    if (!found) return false;
    summit = *found;
    refit_screen(settings, search.grid.depth_rad_m2(summit.index));
    return true;
}

/// What lies in the excluded range has sidelobes outside it, so it is fitted and taken away.
bool CleanedSource::remove_excluded(const Settings& settings) {
    const auto is_excluded = [&](double depth_rad_m2) {
        return depth_rad_m2 >= settings.excluded->low_rad_m2 && depth_rad_m2 <= settings.excluded->high_rad_m2;
    };
    const double brightest_rad_m2 = search.grid.depth_rad_m2(find_summit(search.values, search.grid)->index);
    double depth_rad_m2 = is_excluded(brightest_rad_m2) ? brightest_rad_m2 : 0;
    if (!is_excluded(depth_rad_m2)) return true;

    // Each of the two screens pulls the other's peak aside, so they are fitted in turn, each without the other.
    thread_local Weighted rest;
    thread_local ThinScreen unwanted;
    constexpr int passes = 5;  // By judgement.
    for (int pass = 0; pass < passes; ++pass) {
        rest = channels.fractional;
        if (pass > 0 || !is_excluded(brightest_rad_m2)) {
            subtract_screen(screen.amplitude, screen.depth_rad_m2, plan->axes, rest.values);
        }
        fit_thin_screen(rest, plan->axes, plan->ones, depth_rad_m2, {}, unwanted);
        if (!is_excluded(unwanted.depth_rad_m2)) break;
        depth_rad_m2 = unwanted.depth_rad_m2;
        if (!search_without(unwanted.amplitude, depth_rad_m2, settings)) return false;
    }
    return true;
}

bool CleanedSource::search_without(std::complex<float> amplitude, double depth_rad_m2, const Settings& settings) {
    without_excluded = channels.fractional;
    subtract_screen(amplitude, depth_rad_m2, plan->axes, without_excluded->values);
    return search_for_screen(settings);
}

bool CleanedSource::find_screen(const Settings& settings) {
    without_excluded.reset();
    return search_for_screen(settings) && (!settings.excluded || remove_excluded(settings));
}

double CleanedSource::fwhm_rad_m2() const {
    const double span_m2 = plan->x_m2[channels.first()] - plan->x_m2[channels.last()];
    // A burst's wings carry little weight, so its span is that of an even band with the same spread.
    return fwhm_times_span / (stokes_i.followed ? std::min(span_m2, screen.even_span_m2()) : span_m2);
}

}  // namespace verdet::faraday
