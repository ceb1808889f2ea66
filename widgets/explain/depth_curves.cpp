#include "widgets/explain/depth_curves.h"

namespace verdet::widgets {

QCPGraph* add_samples(Plot& plot, const QString& name, const faraday::DepthGrid& grid, std::span<const float> values,
                      const Style& style) {
    std::vector<double> depths(values.size());
    for (std::size_t k = 0; k < depths.size(); ++k) depths[k] = grid.depth_rad_m2(static_cast<double>(k));
    return plot.add_line(name, depths, std::vector<double>(values.begin(), values.end()), style);
}

QCPGraph* add_magnitude(Plot& plot, const QString& name, const faraday::DepthCurve& curve, QCPRange depths,
                        const Style& style, double scale) {
    const auto index_near = [&](double depth, double outward) {
        return static_cast<std::size_t>(
            std::clamp(curve.grid.index_of(depth) + outward, 0.0, static_cast<double>(curve.values.size())));
    };
    const std::size_t first = index_near(depths.lower, 0), end = index_near(depths.upper, 2);
    std::vector<float> magnitudes;
    for (std::size_t k = first; k < end; ++k)
        magnitudes.push_back(static_cast<float>(scale * std::abs(curve.values[k])));
    return add_samples(plot, name, {curve.grid.depth_rad_m2(static_cast<double>(first)), curve.grid.step_rad_m2},
                       magnitudes, style);
}

void add_spread(Plot& plot, const faraday::Screen& screen, double height, Ink ink) {
    const double sigma = std::hypot(screen.external_sigma_rad_m2, screen.internal_sigma_rad_m2);
    const double half = std::abs(screen.thickness_rad_m2) / 2;
    if (sigma == 0 && half == 0) return;
    // A slab blurred by a Gaussian. A trace of each stands in for the one that is absent.
    const double blur = std::max(sigma, 1e-3 * half) * std::sqrt(2), edge = std::max(half, 1e-3 * sigma);
    const auto profile = [&](double offset) {
        return std::erf((edge + offset) / blur) + std::erf((edge - offset) / blur);
    };
    std::vector<double> depths, heights;
    for (int k = -60; k <= 60; ++k) {
        const double offset = k / 60.0 * (edge + 2.5 * blur);
        depths.push_back(screen.depth_rad_m2 + screen.thickness_rad_m2 / 2 + offset);
        heights.push_back(height * profile(offset) / profile(0));
    }
    plot.add_line({}, depths, heights, {.ink = ink, .width = 1, .opacity = 0.7, .fill = 0.22});
}

}  // namespace verdet::widgets
