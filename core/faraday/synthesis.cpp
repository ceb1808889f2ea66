#include "core/faraday/synthesis.h"

#include <algorithm>

#include "core/faraday/kernels/curve_kernel.h"
#include "core/faraday/steps/cleaned_source.h"

namespace verdet::faraday {

DepthGrid depth_grid_of(const BandPtr& band, const Settings& settings) {
    if (!band || band->size() == 0) return {};
    const BandPlan& plan = BandPlan::of(band);
    if (plan.step_rad_m2 == 0) return {};
    const double step_rad_m2 = settings.phi_step_rad_m2 > 0 ? settings.phi_step_rad_m2 : plan.step_rad_m2;
    const auto each_side =
        samples_each_side(settings.phi_max_rad_m2 > 0 ? settings.phi_max_rad_m2 : plan.phi_max_rad_m2, step_rad_m2);
    return each_side ? DepthGrid::around(0, step_rad_m2, *each_side) : DepthGrid();
}

double synthesise(const Spectrum& spectrum, const Settings& settings, std::span<std::complex<float>> fdf) {
    thread_local Channels channels;
    thread_local Dispersion dirty;
    const DepthGrid grid = depth_grid_of(spectrum.band, settings);
    channels.load(spectrum, {});
    if (grid.size == 0 || channels.count == 0) {
        std::ranges::fill(fdf, std::complex<float>(undefined, undefined));
        return undefined;
    }
    BandPlan& plan = BandPlan::of(spectrum.band);
    channels.divide();
    const Floats& weights =
        settings.weighting == Weighting::uniform ? channels.readings.used : channels.fractional.weights;
    dirty.synthesise(channels.fractional.values, weights, plan.transform(grid.step_rad_m2, grid.size / 2));
    const double shift_m2 = channel_kernels().moments(weights, plan.axes.x_m2).mean;
    rephase(dirty.values, grid, shift_m2, channels.unit, fdf);
    return plan.centre_m2 + shift_m2;
}

}  // namespace verdet::faraday
