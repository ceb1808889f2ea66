#include "core/faraday/steps/analyser.h"

#include <algorithm>
#include <cmath>

#include "core/faraday/steps/median.h"
#include "core/faraday/steps/paper_features.h"
#include "core/faraday/steps/sigma_add.h"
#include "core/faraday/vetting_features.h"

namespace verdet::faraday {
namespace {

/// Below this a second screen may be noise: 4σ.
constexpr double believable_gain_chi2 = 16;
/// Fewer than this get a flag, and are measured all the same. By judgement.
constexpr int few_channels = 20;
/// Leakage that is common, as a fraction of Stokes I: between the levels of a typical telescope and a poor one.
constexpr double leakage_fraction = 0.005;
/// A channel across which the angle turns this far loses 1% of its polarisation: sin x / x = 0.99.
constexpr double depolarising_turn_rad = 0.245;

float median_error(const Channels& channels) {
    std::vector<float> errors;
    for (std::size_t k = 0; k < channels.divisor.size(); ++k) {
        if (channels.uses(k)) errors.push_back((channels.readings.dq[k] + channels.readings.du[k]) / 2);
    }
    return static_cast<float>(median_of(errors) * channels.unit);
}

}  // namespace

Problem Analyser::prepare(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked) {
    measurement = {};
    if (const Problem problem = source.prepare(spectrum, settings, masked); problem != Problem::none) return problem;
    measurement.channels_used = static_cast<std::int32_t>(source.channels.count);
    measurement.channels_masked = static_cast<std::int32_t>(source.channels.spikes.size());
    describe_band();
    const EvidenceContext given{source.noise, source.channels.count, context.fwhm_rad_m2, source.index_prior,
                                settings.excluded};
    measurement.evidence = weigh_evidence(source.screen, given, *source.plan, gains);
    measurement.evidence_features = evidence_features(measurement.evidence, source.screen, given);
    whitened.set(spectrum, source, measurement.evidence, gains, settings);
    return Problem::none;
}

void Analyser::run(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked,
                   SimpleFit* fit) {
    const auto start_over = [&](Problem problem) {
        measurement = {.problem = problem,
                       .channels_used = static_cast<std::int32_t>(source.channels.count),
                       .channels_masked = static_cast<std::int32_t>(source.channels.spikes.size())};
    };
    if (const Problem problem = prepare(spectrum, settings, masked); problem != Problem::none)
        return start_over(problem);

    if (settings.instruments && !spectrum.instrument)
        measurement.instrument = static_cast<std::uint16_t>(instrument_in(*settings.instruments, *spectrum.band));
    measurement.clues = finder.run(whitened, settings.instrument_for(spectrum).levels);
    measure_departure();
    if (settings.paper_window) {
        measure_paper_features(source.channels, *settings.paper_window, source.screen.depth_rad_m2, *source.plan,
                               measurement, fit);
    }
    settle_channels(settings);
    describe_weights();
    if (const Problem problem = measure_peak(settings); problem != Problem::none) return start_over(problem);
    measurement.vetting_features = vetting_features(measurement);
    raise_flags();
    if (settings.extent == Extent::features) return;

    measure_clean(settings);
    measure_sigma_add(settings);
    if (!settings.paper_window) measure_phi_w(fit);
    if (settings.extent == Extent::everything) {
        measurement.fdf_noise_mad = scatter_off_peak(dirty().values, dirty().grid, summit_, context);
        measurement.channel_noise = median_error(source.channels);
    }
}

void Analyser::describe_band() {
    const BandPlan& plan = *source.plan;
    const std::size_t first = source.channels.first();
    const std::size_t last = source.channels.last();
    measurement.min_freq_hz = plan.band->freq_hz[first];
    measurement.max_freq_hz = plan.band->freq_hz[last];
    measurement.channel_width_hz =
        static_cast<float>(plan.band->width_hz.empty() ? plan.spacing_hz : plan.band->width_hz[(first + last) / 2]);
    context.fwhm_rad_m2 = source.fwhm_rad_m2();
    measurement.rmsf_fwhm_rad_m2 = static_cast<float>(context.fwhm_rad_m2);
    measurement.largest_scale_rad_m2 = static_cast<float>(pi / plan.band->lambda2_m2(last));
}

void Analyser::measure_departure() {
    ThinScreen& screen = source.screen;

    // The evidence allows for an uncertain spectral index. The departure is from the index that Stokes I gives or,
    // without one, from the best that a synchrotron source could have.
    constexpr double steepest_index = -2, most_inverted_index = 1;  // By judgement.
    const double index = source.stokes_i.fitted() ? 0 : std::clamp(screen.index, steepest_index, most_inverted_index);
    // The screen is refitted only if that index would raise χ² by over 1.
    if (std::pow(screen.index - index, 2) * screen.log_freq.variance * screen.x.weight > 1) {
        fit_thin_screen(source.astronomical(), source.plan->axes, source.envelope, screen.depth_rad_m2, {index, 0},
                        screen);
    }
    const double degrees = degrees_after_screen(source.channels.count);
    const double excess_chi2 = std::max(screen.chi2 / source.noise.likeliest - degrees, 0.0);
    // The scatter of a non-central χ², and of the noise level that was taken from it.
    const double doubt_chi2 = std::sqrt(2 * degrees * (1 + degrees * source.noise.doubt) + 4 * excess_chi2);
    const double snr2 = screen.x.weight / source.noise.likeliest;
    measurement.departure = static_cast<float>(std::sqrt(excess_chi2 / snr2));
    measurement.departure_error =
        static_cast<float>(std::sqrt((excess_chi2 + doubt_chi2) / snr2)) - measurement.departure;
}

/// Rescales wrong error bars and, without Stokes I, divides out the fitted power law, before the catalogue's values are
/// measured.
void Analyser::settle_channels(const Settings& settings) {
    Channels& channels = source.channels;
    measurement.noise_scale = source.noise.disagrees ? static_cast<float>(std::sqrt(source.noise.likeliest)) : 1;
    if (source.noise.disagrees) channels.scale_errors(measurement.noise_scale);

    const bool tilted = !source.stokes_i.fitted() && !settings.as_given && !source.without_excluded;
    divisor_index = tilted ? source.screen.index : 0;
    if (tilted) {
        thread_local Floats unused;
        const BandPlan& plan = *source.plan;
        cleaning_kernels().power_law({0, static_cast<float>(divisor_index), 0}, plan.axes.log_freq, plan.ones,
                                     plan.ones, channels.divisor, unused);
    }
    if (tilted || source.noise.disagrees) channels.divide();
    uniform_ = settings.weighting == Weighting::uniform;
    own_dirty_ =
        tilted || uniform_ || source.without_excluded || settings.phi_max_rad_m2 > 0 || settings.phi_step_rad_m2 > 0;
}

void Analyser::describe_weights() {
    const BandPlan& plan = *source.plan;
    const Channels& channels = source.channels;
    const Moments weighted = channel_kernels().moments(weights(), plan.axes.x_m2);
    context.channels = static_cast<double>(channels.count);
    context.phase_shift_m2 = weighted.mean;
    context.lambda0_sq_m2 = plan.centre_m2 + weighted.mean;
    context.lambda2_variance_m4 = channel_kernels().moments(channels.readings.used, plan.axes.x_m2).variance *
                                  context.channels / (context.channels - 1);
    measurement.lambda0_sq_m2 = context.lambda0_sq_m2;
    measurement.reference_freq_hz = speed_of_light_m_s / std::sqrt(context.lambda0_sq_m2);

    const double log_freq = std::log(measurement.reference_freq_hz / plan.centre_hz);
    const bool fitted = source.stokes_i.fitted();
    if (fitted) measurement.stokes_i = source.stokes_i.about(log_freq);
    context.stokes_i = measurement.stokes_i.flux;
    context.flux_scale =
        channels.unit * (fitted ? source.stokes_i.shape_at(log_freq) : std::exp(divisor_index * log_freq));

    double variance = 1.0 / weighted.weight;
    if (uniform_) {
        variance = 0;
        for (const float weight : channels.fractional.weights) variance += weight > 0 ? 1 / weight : 0;
        variance /= context.channels * context.channels;
    }
    context.noise = context.flux_scale * std::sqrt(variance);
}

Problem Analyser::measure_peak(const Settings& settings) {
    BandPlan& plan = *source.plan;
    summit_ = source.summit;
    const Dispersion* searched = &source.search;
    if (own_dirty_) {
        double phi_max_rad_m2 = settings.phi_max_rad_m2 > 0 ? settings.phi_max_rad_m2 : plan.phi_max_rad_m2;
        // Within too narrow a range, the highest peak would be a sidelobe of the real one.
        const bool believable = source.screen.x.weight / source.noise.likeliest > believable_snr * believable_snr;
        if (believable && std::abs(source.screen.depth_rad_m2) > phi_max_rad_m2 - plan.step_rad_m2) {
            phi_max_rad_m2 = std::max(phi_max_rad_m2, plan.phi_max_rad_m2);
            measurement.set(Flag::peak_at_edge);
        }
        const double step_rad_m2 = settings.phi_step_rad_m2 > 0 ? settings.phi_step_rad_m2 : plan.step_rad_m2;
        const auto each_side = samples_each_side(phi_max_rad_m2, step_rad_m2);
        if (!each_side) return Problem::depth_grid_too_large;

        Transform& transform = plan.transform(step_rad_m2, *each_side);
        dirty_.synthesise(source.channels.fractional.values, weights(), transform);
        searched = &dirty_;
        if (source.without_excluded) {
            thread_local Dispersion astronomical;
            astronomical.synthesise(source.without_excluded->values, weights(), transform);
            searched = &astronomical;
        }
        const auto found = find_summit(searched->values, searched->grid, settings.excluded);
        if (!found) return Problem::all_depths_excluded;
        summit_ = *found;
    }
    if (!settings.as_given) prefer_sky_peak(*searched);
    measurement.peak = describe_peak(searched->values, searched->grid, summit_, context);
    measurement.phi_max_rad_m2 = static_cast<float>(-searched->grid.first_rad_m2);
    return Problem::none;
}

/// When leakage or the surroundings outshine the source, the peak to report is the source's.
void Analyser::prefer_sky_peak(const Dispersion& searched) {
    const Clues& clues = measurement.clues;
    const DepthGrid& grid = searched.grid;
    const double centre = grid.index_of(clues.depth_rad_m2);
    // A peak within a third of the RMSF's width is the source's (by judgement). Within a whole width, it is not
    // resolved from the highest.
    constexpr int reaches_in_fwhm = 3;
    const double reach = context.fwhm_rad_m2 / grid.step_rad_m2 / reaches_in_fwhm;
    if (!(clues.sky_chi2 > believable_snr * believable_snr) ||
        std::abs(centre - summit_.index) < reaches_in_fwhm * reach)
        return;
    if (centre - reach < 1 || centre + reach + 2 > static_cast<double>(grid.size)) return;
    const auto height = [&](std::size_t k) { return std::abs(searched.values[k]); };
    for (auto k = static_cast<std::size_t>(centre - reach); k <= static_cast<std::size_t>(centre + reach); ++k) {
        if (height(k) < height(k - 1) || height(k) < height(k + 1)) continue;
        summit_ = parabola_summit(height(k - 1), height(k), height(k + 1));
        summit_.index += static_cast<double>(k);
        if (clues.foreign == Kind::leakage) measurement.set(Flag::leakage);
        return;
    }
}

void Analyser::raise_flags() {
    Measurement& m = measurement;
    const auto flag_if = [&](bool condition, Flag flag) {
        if (condition) m.set(flag);
    };
    flag_if(source.stokes_i.state == StokesIModel::State::absent, Flag::no_stokes_i);
    flag_if(source.stokes_i.state == StokesIModel::State::unusable, Flag::bad_stokes_i);
    flag_if(m.channels_used < few_channels, Flag::few_channels);
    flag_if(m.channels_masked > 0, Flag::outliers_masked);
    flag_if(source.noise.disagrees, Flag::noise_rescaled);
    flag_if(!source.channels.has_errors, Flag::noise_estimated);
    flag_if(source.stokes_i.followed, Flag::stokes_i_structure);
    if (m.peak.snr < believable_snr) {
        constexpr double power_sigmas = 5;  // The convention for a detection.
        const double degrees = 2.0 * m.channels_used;
        return flag_if(
            source.channels.has_errors && source.screen.chi2 > degrees + power_sigmas * std::sqrt(2 * degrees),
            Flag::unexplained_power);
    }
    // Significantly, and by more than calibration could add to a fully polarised source. Both are by judgement.
    constexpr float excess_sigmas = 3, highest_fraction = 1.05F;
    flag_if(m.peak.debiased_amplitude - excess_sigmas * std::hypot(m.peak.noise, m.stokes_i.flux_error) >
                highest_fraction * m.stokes_i.flux,
            Flag::over_polarised);
    const bool is_elsewhere = std::abs(m.peak.depth_rad_m2 - m.clues.depth_rad_m2) > context.fwhm_rad_m2 / 2;
    flag_if(m.clues.may_be_foreign() || (std::isfinite(m.clues.sky_chi2) && is_elsewhere),
            m.clues.foreign == Kind::leakage ? Flag::leakage_peak : Flag::surroundings_peak);

    const double depth_rad_m2 = std::abs(m.peak.depth_rad_m2);
    flag_if(depth_rad_m2 > m.phi_max_rad_m2 - source.plan->fwhm_rad_m2 / 2, Flag::peak_at_edge);
    flag_if(depth_rad_m2 * source.plan->widest_channel_m2 > depolarising_turn_rad, Flag::bandwidth_depolarisation);

    const auto could_be_leakage = [&](double depth, double fraction) {
        return std::abs(depth) < context.fwhm_rad_m2 / 2 && fraction < leakage_fraction;
    };
    const Evidence& second = m.evidence;
    flag_if(could_be_leakage(m.peak.depth_rad_m2, m.peak.fraction) ||
                (second.second_gain_chi2 > believable_gain_chi2 &&
                 could_be_leakage(second.second_depth_rad_m2, second.second_strength * m.peak.fraction)),
            Flag::leakage);
}

void Analyser::measure_clean(const Settings& settings) {
    thread_local Complexes unit_source;
    const DepthGrid& grid = dirty().grid;
    channel_kernels().weigh_line(weights(), source.plan->axes.x_m2, 1 / channel_kernels().sum(weights()), 0,
                                 unit_source);
    source.plan->transform(grid.step_rad_m2, grid.size - 1).apply(unit_source, rmsf);

    const double cutoff = settings.clean_sigma * context.noise;
    rm_clean(dirty().values, grid, rmsf, static_cast<float>(cutoff / context.flux_scale), cleaned);
    measurement.clean_cutoff = static_cast<float>(cutoff);
    measurement.clean_iterations = cleaned.iterations;
    measurement.m2_rad_m2 = second_moment_rad_m2(cleaned, grid);
}

void Analyser::measure_sigma_add(const Settings& settings) {
    const Channels& channels = source.channels;
    const Peak& peak = measurement.peak;
    const double depth_rad_m2 = dirty().grid.depth_rad_m2(summit_.index);
    const double phase_rad = std::atan2(peak.imaginary, peak.real) - 2 * depth_rad_m2 * context.phase_shift_m2;
    thread_local Complexes model;
    evaluate_screen(std::complex<float>(std::polar(peak.debiased_amplitude / context.flux_scale, phase_rad)),
                    depth_rad_m2, source.plan->axes, model);

    const Readings& r = channels.readings;
    const ResidualRange q = channel_kernels().residual_range(r.q, r.dq, model.re, channels.divisor, r.used);
    const ResidualRange u = channel_kernels().residual_range(r.u, r.du, model.im, channels.divisor, r.used);
    measurement.sigma_add = sigma_add(pooled(q, u), 2 * channels.count);
    if (settings.extent == Extent::everything) {
        measurement.sigma_add_q = sigma_add(q, channels.count);
        measurement.sigma_add_u = sigma_add(u, channels.count);
    }
}

void Analyser::measure_phi_w(SimpleFit* fit) {
    const DepthGrid& grid = dirty().grid;
    const auto peak = static_cast<std::size_t>(std::lround(summit_.index));
    const auto wanted =
        static_cast<std::size_t>(std::max(window_reach_fwhm * context.fwhm_rad_m2 / grid.step_rad_m2, 1.0));
    const std::size_t reach = std::min(wanted, grid.size / 2 - 2);
    const std::size_t first = std::min(peak - std::min(peak, reach), grid.size - (2 * reach + 1));
    manifold_.set(dirty().values, first, 2 * reach + 1, rmsf, grid.size - 1);

    const double position = manifold_.nearest_by_transport();
    const DepthGrid window{grid.depth_rad_m2(static_cast<double>(first)), grid.step_rad_m2, 2 * reach + 1};
    measurement.phi_a_rad_m2 = measurement.peak.depth_rad_m2;
    measurement.phi_w_rad_m2 = static_cast<float>(window.depth_rad_m2(position));
    if (!fit) return;
    const auto simple = manifold_.simple(position);
    *fit = {window,
            {manifold_.observed().begin(), manifold_.observed().end()},
            {simple.begin(), simple.end()},
            {},
            manifold_.flux_sum()};
}

}  // namespace verdet::faraday
