#include "core/faraday/qu_fit/scan.h"

#include <algorithm>
#include <utility>

namespace verdet::faraday::qu {
namespace {

constexpr int steps_in_width = 4;

Eigen::ArrayXcd derotation(const Samples& samples, double depth_rad_m2) {
    return samples.lambda2_m2.unaryExpr([=](double l2) { return std::polar(1.0, -2 * depth_rad_m2 * l2); });
}

}  // namespace

Scan::Scan(const Samples& samples)
    : samples_(samples),
      step_rad_m2_(samples.resolution_rad_m2 / steps_in_width),
      step_phasor_(derotation(samples, step_rad_m2_)) {
    const auto add_window = [&](double centre_rad_m2, int widths) {
        const double first = centre_rad_m2 - widths * samples.resolution_rad_m2;
        windows_.push_back({first, 2 * widths * steps_in_width + 1, derotation(samples, first)});
    };
    add_window(samples.peak_rad_m2, near_widths);
    for (const double depth : samples.far_peaks_rad_m2) add_window(depth, 2);
}

std::vector<Shape> Scan::ladder(const QuForm& form) const {
    std::vector<Shape> shapes{{}};
    const double fading = samples_.fading_rad_m2;
    const double shortest_m2 = samples_.lambda2_m2.minCoeff();
    if (form.thick) {
        // Fine steps, in which a slab's nulls move by less than half their spacing; then coarse ones, for slabs so
        // thick that only their edges show.
        for (int rung = 2; rung <= 13; ++rung) shapes.push_back({.thickness = 1.15 * rung * fading});
        for (const double widths : {1.6, 2.3, 3.0, 3.8, 4.6, 5.5}) {
            const double thickness = widths * samples_.resolution_rad_m2;
            if (thickness > shapes.back().thickness) shapes.push_back({.thickness = thickness});
        }
    } else if (form.external) {
        for (int octave = 0; octave < 6; ++octave) {
            const double sigma = std::ldexp(0.6 * fading, octave);
            if (sigma * shortest_m2 < 1.5) shapes.push_back({.external = sigma});
        }
    }
    return shapes;
}

std::vector<Shape> Scan::best_screens(const Eigen::VectorXd& residual, const QuForm& form, std::size_t count) const {
    const Eigen::Index channels = samples_.size();
    const Eigen::ArrayXd weighted = residual.array() * samples_.weight;
    const Eigen::Map<const Eigen::ArrayXcd> signal(reinterpret_cast<const std::complex<double>*>(weighted.data()),
                                                   channels);
    const Eigen::ArrayXd weight = samples_.weight.square().reshaped(2, channels).colwise().mean();

    // Single precision is enough to tell where the peaks are.
    const Eigen::ArrayXcf step = step_phasor_.cast<std::complex<float>>();
    const double unit = 1 / std::max(residual.norm(), 1e-300);
    std::vector<std::pair<float, Shape>> peaks;
    ShapeCurve curve;
    for (Shape shape : ladder(form)) {
        curve.evaluate(samples_, shape, 0);
        const double norm = std::sqrt((weight * curve.value().abs2()).sum());
        const Eigen::ArrayXcd matched = signal * curve.value().conjugate() * (unit / norm);
        for (const Window& window : windows_) {
            Eigen::ArrayXcf terms = (matched * window.first_phasor).cast<std::complex<float>>();
            float before = 0, here = 0;
            for (int k = 0; k < window.size; ++k) {
                const float after = std::norm(terms.sum());
                if (here > before && here >= after) {
                    shape.centre = window.first_rad_m2 + (k - 1) * step_rad_m2_;
                    peaks.emplace_back(here, shape);
                }
                before = std::exchange(here, after);
                terms *= step;
            }
        }
    }

    std::ranges::stable_sort(peaks, std::greater(), &std::pair<float, Shape>::first);
    std::vector<Shape> best;
    for (const auto& peak : peaks) {
        const auto same_basin = [&](const Shape& other) {
            return std::abs(other.centre - peak.second.centre) < 1.5 * step_rad_m2_ &&
                   std::abs(other.thickness - peak.second.thickness) < 1.5 * samples_.fading_rad_m2;
        };
        if (best.size() < count && std::ranges::none_of(best, same_basin)) best.push_back(peak.second);
    }
    return best;
}

}  // namespace verdet::faraday::qu
