#include "core/faraday/analysis.h"

#include <algorithm>
#include <cmath>

#include "core/faraday/clues/accounts.h"
#include "core/faraday/foreground.h"
#include "core/faraday/instrument_learning.h"
#include "core/faraday/kernels/curve_kernel.h"
#include "core/faraday/steps/analyser.h"

namespace verdet::faraday {
namespace {

Analyser& this_threads_analyser() {
    thread_local Analyser analyser;
    return analyser;
}

/// The thin screen in the unit of the fractional spectrum.
Complexes thin_model_of(const Analyser& analyser) {
    const ThinScreen& screen = analyser.source.screen;
    const Axes& axes = analyser.source.plan->axes;
    Complexes model;
    evaluate_screen(screen.amplitude, screen.depth_rad_m2, axes, model);
    for (std::size_t k = 0; k < model.size(); ++k) {
        const auto tilt = static_cast<float>(std::exp((screen.index - analyser.divisor_index) * axes.log_freq[k]));
        model.re[k] *= analyser.source.envelope[k] * tilt;
        model.im[k] *= analyser.source.envelope[k] * tilt;
    }
    return model;
}

/// Q and U are divided by a curve in relative units. This turns that curve into the file's flux unit.
double divisor_unit_of(const Analyser& analyser) {
    const CleanedSource& source = analyser.source;
    return source.stokes_i.fitted() ? source.stokes_i.unit : source.channels.unit / analyser.context.flux_scale;
}

std::vector<ChannelView> view_states(const Spectrum& spectrum, const CleanedSource& source,
                                     std::span<const std::uint32_t> masked) {
    const Band& band = *spectrum.band;
    std::vector<ChannelView> views(spectrum.size());
    for (std::size_t k = 0; k < views.size(); ++k) {
        views[k].lambda2_m2 = band.lambda2_m2(k);
        views[k].lambda2_width_m2 = lambda2_width_m2(band, k);
        if (source.channels.uses(k)) views[k].state = ChannelState::used;
    }
    for (const std::uint32_t k : source.channels.spikes) views[k].state = ChannelState::spike;
    for (const std::uint32_t k : source.stokes_i.spikes) views[k].stokes_i_spike = true;
    for (const std::uint32_t k : masked) {
        if (k < views.size()) views[k].state = ChannelState::masked;
    }
    return views;
}

void view_values(const Spectrum& spectrum, const Analyser& analyser, const Complexes& thin,
                 std::vector<ChannelView>& views) {
    const Channels& channels = analyser.source.channels;
    const double divisor_unit = divisor_unit_of(analyser);
    float dq = channels.readings.dq[channels.first()];
    float du = channels.readings.du[channels.first()];
    for (std::size_t k = 0; k < views.size(); ++k) {
        ChannelView& view = views[k];
        view.divisor = static_cast<float>(channels.divisor[k] * divisor_unit);
        view.thin_model = thin[k] * static_cast<float>(channels.unit / divisor_unit);
        if (view.state == ChannelState::flagged) continue;

        // A channel that is out of use shows the file's error bar, or else its neighbour's.
        if (channels.uses(k)) {
            dq = channels.readings.dq[k];
            du = channels.readings.du[k];
        }
        const auto error = [&](std::span<const float> given, float working) {
            const bool shows_given = !channels.uses(k) && channels.has_errors && !given.empty();
            return (shows_given ? given[k] * analyser.measurement.noise_scale
                                : working * static_cast<float>(channels.unit)) /
                   view.divisor;
        };
        view.polarisation = std::complex(spectrum.q[k], spectrum.u[k]) / view.divisor;
        view.dq = error(spectrum.dq, dq);
        view.du = error(spectrum.du, du);
    }
}

void add_accounts(const Analyser& analyser, const Settings& settings, Inspection& inspection) {
    const auto unit =
        static_cast<float>(analyser.whitened.amplitude * analyser.source.channels.unit / divisor_unit_of(analyser));
    if (!settings.as_given) inspection.nuisances = nuisances_of(analyser.whitened, analyser.finder, unit);
    Accounts& accounts = inspection.accounts =
        accounts_of(analyser.whitened, inspection.instrument.levels, analyser.finder, unit);
    if (analyser.divisor_index == 0) return;

    // Without Stokes I, these curves describe Q and U before the power law was divided out.
    const Floats& divisor = analyser.source.channels.divisor;
    std::vector curves{&accounts.thin, &accounts.screens, &accounts.thick, &accounts.screen};
    for (Nuisance& nuisance : inspection.nuisances) {
        if (!nuisance.multiplies) curves.push_back(&nuisance.shape);
    }
    for (ChannelCurve* curve : curves)
        std::transform(curve->begin(), curve->end(), divisor.begin(), curve->begin(), std::divides());
}

DepthCurve physical_curve(const Complexes& values, const DepthGrid& grid, const PeakContext& context) {
    DepthCurve curve{grid, std::vector<std::complex<float>>(grid.size)};
    rephase(values, grid, context.phase_shift_m2, context.flux_scale, curve.values);
    return curve;
}

/// Adds each component to the residual as a Gaussian of the RMSF's width.
void restore(const Analyser& analyser, Inspection& inspection) {
    const DepthGrid& grid = analyser.dirty().grid;
    Complexes components;
    components.resize(padded(grid.size));
    for (const auto& [index, amplitude] : analyser.cleaned.components) {
        components.re[index] = amplitude.real();
        components.im[index] = amplitude.imag();
    }
    inspection.components = physical_curve(components, grid, analyser.context);
    inspection.clean = physical_curve(analyser.cleaned.residual, grid, analyser.context);

    const double sigma = analyser.context.fwhm_rad_m2 / grid.step_rad_m2 / std::sqrt(8 * std::log(2));
    const std::size_t reach = std::min(static_cast<std::size_t>(6 * sigma), grid.size);
    std::vector<float> beam(2 * reach + 1);
    for (std::size_t k = 0; k <= reach; ++k) {
        const double offset = static_cast<double>(k) / sigma;
        beam[reach - k] = beam[reach + k] = static_cast<float>(std::exp(-offset * offset / 2));
    }
    for (const CleanComponent& component : analyser.cleaned.components) {
        const std::size_t centre = component.index;
        const std::complex<float> amplitude = inspection.components.values[centre];
        for (std::size_t k = centre - std::min(centre, reach); k < std::min(grid.size, centre + reach + 1); ++k)
            inspection.clean.values[k] += amplitude * beam[k + reach - centre];
    }
}

DepthCurve residual_curve(const Analyser& analyser, Complexes thin) {
    const Complexes& data = analyser.source.channels.fractional.values;
    std::ranges::transform(data.re, thin.re, thin.re.begin(), std::minus());
    std::ranges::transform(data.im, thin.im, thin.im.begin(), std::minus());
    const DepthGrid& grid = analyser.dirty().grid;
    Dispersion residual;
    residual.synthesise(thin, analyser.weights(), analyser.source.plan->transform(grid.step_rad_m2, grid.size / 2));
    return physical_curve(residual.values, grid, analyser.context);
}

}  // namespace

Measurement measure(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked) {
    Analyser& analyser = this_threads_analyser();
    analyser.run(spectrum, settings, masked);
    subtract_foreground(analyser.measurement, spectrum.foreground_rad_m2);
    return analyser.measurement;
}

InstrumentSample sample_of(const Spectrum& spectrum, const Settings& settings) {
    Analyser& analyser = this_threads_analyser();
    if (spectrum.size() == 0 || analyser.prepare(spectrum, settings, {}) != Problem::none) return nullptr;
    const double snr2 = analyser.source.screen.x.weight / analyser.source.noise.likeliest;
    return snr2 >= believable_snr * believable_snr ? std::make_shared<Whitened>(analyser.whitened) : nullptr;
}

Inspection inspect(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked,
                   Detail detail) {
    Settings with_curves = settings;
    with_curves.extent = std::max(settings.extent, Extent::catalogue);
    Inspection inspection;
    Analyser& analyser = this_threads_analyser();
    analyser.run(spectrum, with_curves, masked, &inspection.simple_fit);
    inspection.measurement = analyser.measurement;
    inspection.channels = view_states(spectrum, analyser.source, masked);
    if (analyser.measurement.problem != Problem::none) {
        inspection.simple_fit = {};
        return inspection;
    }

    const Complexes thin = thin_model_of(analyser);
    inspection.instrument = settings.instrument_for(spectrum);
    if (detail == Detail::accounts) add_accounts(analyser, settings, inspection);
    inspection.fractional = analyser.source.stokes_i.fitted();
    view_values(spectrum, analyser, thin, inspection.channels);

    const DepthGrid& grid = analyser.dirty().grid;
    inspection.dirty = physical_curve(analyser.dirty().values, grid, analyser.context);
    inspection.residual = residual_curve(analyser, thin);
    restore(analyser, inspection);
    PeakContext dimensionless = analyser.context;
    dimensionless.flux_scale = 1;
    inspection.rmsf =
        physical_curve(analyser.rmsf, DepthGrid::around(0, grid.step_rad_m2, grid.size - 1), dimensionless);

    inspection.simple_fit.flux_sum *= static_cast<float>(analyser.context.flux_scale);
    inspection.gain_grid = analyser.gains.grid;
    inspection.gain_chi2.assign(
        analyser.gains.gain_chi2.begin(),
        analyser.gains.gain_chi2.begin() + static_cast<std::ptrdiff_t>(analyser.gains.grid.size));
    inspection.joined = !spectrum.band->part.empty();
    subtract_foreground(inspection, spectrum.foreground_rad_m2);
    return inspection;
}

}  // namespace verdet::faraday
