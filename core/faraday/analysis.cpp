#include "core/faraday/analysis.h"

#include <algorithm>
#include <cmath>

#include "core/faraday/steps/report.h"

namespace verdet::faraday {
namespace {

Report& this_threads_report() {
    thread_local Report report;
    return report;
}

/// The thin screen in the unit of the fractional spectrum.
Complexes thin_model_of(const Report& report) {
    const ThinScreen& screen = report.source.screen;
    const Axes& axes = report.source.plan->axes;
    Complexes model;
    evaluate_screen(screen.amplitude, screen.depth_rad_m2, axes, model);
    for (std::size_t k = 0; k < model.size(); ++k) {
        const auto tilt = static_cast<float>(std::exp((screen.index - report.divisor_index) * axes.log_freq[k]));
        model.re[k] *= report.source.envelope[k] * tilt;
        model.im[k] *= report.source.envelope[k] * tilt;
    }
    return model;
}

std::vector<ChannelView> view_states(const Spectrum& spectrum, const CleanedSource& source,
                                     std::span<const std::uint32_t> masked) {
    const Band& band = *spectrum.band;
    std::vector<ChannelView> views(spectrum.size());
    for (std::size_t k = 0; k < views.size(); ++k) {
        views[k].lambda2_m2 = band.lambda2_m2(k);
        if (!band.width_hz.empty())
            views[k].lambda2_width_m2 = 2 * views[k].lambda2_m2 * band.width_hz[k] / band.freq_hz[k];
        if (source.channels.uses(k)) views[k].state = ChannelState::used;
    }
    for (const std::uint32_t k : source.channels.outliers) views[k].state = ChannelState::outlier;
    for (const std::uint32_t k : source.stokes_i.outliers) views[k].stokes_i_outlier = true;
    for (const std::uint32_t k : masked) {
        if (k < views.size()) views[k].state = ChannelState::masked;
    }
    return views;
}

void view_values(const Spectrum& spectrum, const Report& report, const Complexes& thin,
                 std::vector<ChannelView>& views) {
    const Channels& channels = report.source.channels;
    const StokesIModel& stokes_i = report.source.stokes_i;
    const double divisor_unit = stokes_i.fitted() ? stokes_i.unit : channels.unit / report.context.flux_scale;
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
            return (shows_given ? given[k] * report.measurement.noise_scale
                                : working * static_cast<float>(channels.unit)) /
                   view.divisor;
        };
        view.polarisation = std::complex(spectrum.q[k], spectrum.u[k]) / view.divisor;
        view.dq = error(spectrum.dq, dq);
        view.du = error(spectrum.du, du);
    }
}

DepthCurve physical_curve(const Complexes& values, const DepthGrid& grid, const PeakContext& context) {
    DepthCurve curve{grid, std::vector<std::complex<float>>(grid.size)};
    for (std::size_t k = 0; k < grid.size; ++k) curve.values[k] = context.physical(values, grid, k);
    return curve;
}

/// Adds each component to the residual as a Gaussian of the RMSF's width.
void restore(const Report& report, Inspection& inspection) {
    const DepthGrid& grid = report.dirty().grid;
    Complexes components;
    components.resize(grid.size);
    for (const auto& [index, amplitude] : report.cleaned.components) {
        components.re[index] = amplitude.real();
        components.im[index] = amplitude.imag();
    }
    inspection.components = physical_curve(components, grid, report.context);
    inspection.clean = physical_curve(report.cleaned.residual, grid, report.context);

    const double sigma = report.context.fwhm_rad_m2 / grid.step_rad_m2 / std::sqrt(8 * std::log(2));
    const auto reach = static_cast<std::size_t>(6 * sigma);
    for (const CleanComponent& component : report.cleaned.components) {
        const std::size_t centre = component.index;
        for (std::size_t k = centre - std::min(centre, reach); k < std::min(grid.size, centre + reach + 1); ++k) {
            const double offset = (static_cast<double>(k) - static_cast<double>(centre)) / sigma;
            inspection.clean.values[k] +=
                inspection.components.values[centre] * static_cast<float>(std::exp(-offset * offset / 2));
        }
    }
}

DepthCurve residual_curve(const Report& report, Complexes thin) {
    const Complexes& data = report.source.channels.fractional.values;
    std::ranges::transform(data.re, thin.re, thin.re.begin(), std::minus());
    std::ranges::transform(data.im, thin.im, thin.im.begin(), std::minus());
    const DepthGrid& grid = report.dirty().grid;
    Dispersion residual;
    residual.synthesise(thin, report.weights(), report.source.plan->transform(grid.step_rad_m2, grid.size / 2));
    return physical_curve(residual.values, grid, report.context);
}

}  // namespace

Measurement measure(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked) {
    Report& report = this_threads_report();
    report.run(spectrum, settings, masked);
    return report.measurement;
}

Inspection inspect(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked) {
    Settings with_curves = settings;
    with_curves.extent = std::max(settings.extent, Extent::catalogue);
    Inspection inspection;
    Report& report = this_threads_report();
    report.run(spectrum, with_curves, masked, &inspection.simple_fit);
    inspection.measurement = report.measurement;
    inspection.channels = view_states(spectrum, report.source, masked);
    if (report.measurement.problem != Problem::none) {
        inspection.simple_fit = {};
        return inspection;
    }

    const Complexes thin = thin_model_of(report);
    inspection.fractional = report.source.stokes_i.fitted();
    view_values(spectrum, report, thin, inspection.channels);

    const DepthGrid& grid = report.dirty().grid;
    inspection.dirty = physical_curve(report.dirty().values, grid, report.context);
    inspection.residual = residual_curve(report, thin);
    restore(report, inspection);
    PeakContext dimensionless = report.context;
    dimensionless.flux_scale = 1;
    inspection.rmsf = physical_curve(report.rmsf, DepthGrid::around(0, grid.step_rad_m2, grid.size - 1), dimensionless);

    inspection.simple_fit.flux_sum *= static_cast<float>(report.context.flux_scale);
    inspection.gain_grid = report.gains.grid;
    inspection.gain_chi2.assign(report.gains.gain_chi2.begin(),
                                report.gains.gain_chi2.begin() + static_cast<std::ptrdiff_t>(report.gains.grid.size));
    return inspection;
}

}  // namespace verdet::faraday
