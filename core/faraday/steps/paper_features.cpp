#include "core/faraday/steps/paper_features.h"

#include <algorithm>
#include <cmath>

namespace verdet::faraday {

void measure_paper_features(const Channels& channels, const PaperWindow& window, double peak_rad_m2, BandPlan& plan,
                            Measurement& measurement, SimpleFit* fit) {
    const bool fixed = window.half_width_rad_m2 > 0;
    const double half_width_rad_m2 = fixed ? window.half_width_rad_m2 : window_reach_fwhm * plan.fwhm_rad_m2;
    const double centre_rad_m2 = fixed && std::abs(peak_rad_m2) <= half_width_rad_m2 ? 0 : peak_rad_m2;
    const auto each_side = static_cast<std::size_t>(std::max(window.samples / 2, 2));
    const DepthGrid grid =
        DepthGrid::around(centre_rad_m2, half_width_rad_m2 / static_cast<double>(each_side), each_side);

    const ChannelKernels& kernels = channel_kernels();
    thread_local Complexes values, fdf, rmsf;
    thread_local SimpleManifold manifold;
    const float share = 1 / static_cast<float>(channels.count);
    kernels.rotate(channels.fractional.values, share, centre_rad_m2, plan.axes, values);
    plan.transform(grid.step_rad_m2, each_side).apply(values, fdf);
    kernels.weigh_line(channels.readings.used, plan.axes.x_m2, share, 0, values);
    plan.transform(grid.step_rad_m2, grid.size + 1).apply(values, rmsf);
    manifold.set(fdf, 0, grid.size, rmsf, grid.size + 1);

    const double peak = manifold.peak();
    const SimpleManifold::Nearest transport = manifold.exact_by_transport();
    const SimpleManifold::Nearest euclid = manifold.exact_by_euclid();
    const auto height = [&](double position) {
        const std::size_t left = std::min(static_cast<std::size_t>(position), grid.size - 2);
        return std::lerp(manifold.observed()[left], manifold.observed()[left + 1],
                         position - static_cast<double>(left));
    };
    // Floors for the logarithms: single precision's rounding, and the rounding of the paper's depths to its grid.
    constexpr double least_value = 1e-7, least_shift_samples = 0.5;
    const auto logarithm = [=](double value) { return static_cast<float>(std::log(std::max(value, least_value))); };
    measurement.paper_features = {
        logarithm(std::max(std::abs(transport.position - peak), least_shift_samples) * grid.step_rad_m2),
        logarithm(height(transport.position)), logarithm(height(peak)),
        logarithm(transport.distance * grid.step_rad_m2), logarithm(euclid.distance)};
    measurement.phi_a_rad_m2 = static_cast<float>(grid.depth_rad_m2(peak));
    measurement.phi_w_rad_m2 = static_cast<float>(grid.depth_rad_m2(transport.position));
    measurement.phi_e_rad_m2 = static_cast<float>(grid.depth_rad_m2(euclid.position));
    if (!fit) return;

    const auto copy = [](std::span<const float> masses) { return std::vector(masses.begin(), masses.end()); };
    *fit = {grid, copy(manifold.observed()), copy(manifold.simple(transport.position)),
            copy(manifold.simple(euclid.position)), manifold.flux_sum()};
}

}  // namespace verdet::faraday
