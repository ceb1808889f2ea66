#include "core/faraday/qu_fit/scan.h"

#include <algorithm>
#include <utility>

#include "core/faraday/qu_fit/super_gaussian.h"

namespace verdet::faraday::qu {
namespace {

constexpr int steps_in_width = 4;
constexpr double most_widths_scanned = 5000;
constexpr std::size_t fine_rungs = 13, most_rungs = 64;

}  // namespace

Scan::Scan(const Samples& samples)
    : samples_(samples), step_rad_m2_(samples.resolution_rad_m2 / steps_in_width), turn_(samples.rows()) {
    const std::size_t half = samples.channels.half();
    for (std::size_t c = 0; c < half; ++c) {
        turn_[c] = std::cos(2 * step_rad_m2_ * samples.channels.lambda2_m2[c]);
        turn_[half + c] = -std::sin(2 * step_rad_m2_ * samples.channels.lambda2_m2[c]);
    }
}

Screens Scan::ladder(const Space& space, std::size_t slot) const {
    const QuComponent& component = space.components()[slot];
    Screens screens(1);
    const double fading = samples_.fading_rad_m2;
    if (component.has(QuQuantity::thickness) || component.has(QuQuantity::width)) {
        const double limit = component.has(QuQuantity::width) ? 2 * space.range_of(slot, QuQuantity::width).high
                                                              : space.range_of(slot, QuQuantity::thickness).high;
        const double thickest = std::isinf(limit) ? samples_.thickest_rad_m2 : limit;
        // A slab's nulls move by less than half their spacing from one rung to the next. Where that would take too
        // many rungs, the later ones are further apart.
        for (double thickness = 2.3 * fading; thickness < thickest && screens.size() < most_rungs;) {
            screens.emplace_back().thickness_rad_m2 = thickness;
            const auto left = static_cast<double>(most_rungs - screens.size());
            thickness += screens.size() < fine_rungs ? 1.15 * fading
                                                     : std::max(1.15 * fading, (thickest - thickness) / (left + 1));
        }
    }
    if (component.has(QuQuantity::width) || (component.has(QuQuantity::external) && screens.size() == 1)) {
        for (int octave = 0; octave < 6; ++octave) {
            const double sigma = std::ldexp(0.6 * fading, octave);
            if (sigma < 1.5 * samples_.hiding_rad_m2) screens.emplace_back().external_sigma_rad_m2 = sigma;
        }
    }
    return screens;
}

std::vector<QuRange> Scan::windows(QuRange depths) const {
    const double width = samples_.resolution_rad_m2;
    if (depths.span() < most_widths_scanned * width) return {depths};
    std::vector<QuRange> windows{
        {samples_.peak_rad_m2 - near_widths * width, samples_.peak_rad_m2 + near_widths * width}};
    for (const double depth : samples_.far_peaks_rad_m2) windows.push_back({depth - 2 * width, depth + 2 * width});
    return windows;
}

Screens Scan::best_screens(const VectorXd& residual, const Space& space, std::size_t slot, std::size_t count) const {
    const QuRange depths = space.range_of(slot, QuQuantity::depth);
    // A slab's range of depth is that of its edge.
    const bool from_edge = space.components()[slot].has(QuQuantity::thickness) && std::isfinite(depths.span());
    const std::size_t half = samples_.channels.half();
    const VectorXd signal = residual - samples_.instrument_part(residual);
    std::vector<std::pair<double, QuScreen>> peaks;
    Doubles curve(4 * half), terms(2 * half);
    std::vector<double> power;
    for (QuScreen screen : ladder(space, slot)) {
        for (const QuRange& window : windows(depths)) {
            const double first_rad_m2 = window.low - (from_edge ? 0 : screen.thickness_rad_m2 / 2);
            screen.depth_rad_m2 = first_rad_m2;
            qu_kernels().curve(screen, samples_.channels, false, curve.data());
            for (std::size_t c = 0; c < half; ++c) {
                terms[c] = signal[c] * curve[c] + signal[half + c] * curve[half + c];
                terms[half + c] = signal[c] * curve[2 * half + c] + signal[half + c] * curve[3 * half + c];
            }
            const double norm = Eigen::Map<VectorXd>(curve.data(), curve.size()).squaredNorm();
            power.assign(static_cast<std::size_t>(window.span() / step_rad_m2_) + 3, 0);
            qu_kernels().sweep(terms, turn_, std::span(power).subspan(1, power.size() - 2));
            for (std::size_t k = 1; k + 1 < power.size(); ++k) {
                const bool is_peak = power[k] > power[k - 1] && power[k] >= power[k + 1];
                if (!is_peak) continue;
                screen.depth_rad_m2 = first_rad_m2 + static_cast<double>(k - 1) * step_rad_m2_;
                peaks.emplace_back(-power[k] / norm, screen);
            }
        }
    }

    const auto end = peaks.begin() + static_cast<std::ptrdiff_t>(std::min(peaks.size(), 8 * count));
    std::ranges::partial_sort(peaks, end, {}, &std::pair<double, QuScreen>::first);
    Screens best;
    for (auto peak = peaks.begin(); peak != end && best.size() < count; ++peak) {
        const auto same_basin = [&](const QuScreen& other) {
            return std::abs(other.centre_rad_m2() - peak->second.centre_rad_m2()) < 1.5 * step_rad_m2_ &&
                   std::abs(other.thickness_rad_m2 - peak->second.thickness_rad_m2) < 1.5 * samples_.fading_rad_m2;
        };
        if (std::ranges::none_of(best, same_basin)) best.push_back(peak->second);
    }
    return best;
}

QuScreen recast(QuScreen screen, const QuComponent& component) {
    if (component.kind == QuKind::super_gaussian && screen.thickness_rad_m2 != 0) {
        screen.order = greatest_order / 2;
        screen.width_rad_m2 = std::abs(screen.thickness_rad_m2) / 2 / std::pow(2 * std::numbers::ln2, 1 / screen.order);
    } else if (component.kind == QuKind::super_gaussian && screen.width_rad_m2 == 0) {
        screen.width_rad_m2 = std::exchange(screen.external_sigma_rad_m2, 0);
    } else if (component.has(QuQuantity::thickness) && screen.width_rad_m2 > 0) {
        screen.thickness_rad_m2 = 2 * std::exchange(screen.width_rad_m2, 0);
        screen.depth_rad_m2 -= screen.thickness_rad_m2 / 2;
    }
    if (component.has(QuQuantity::internal) && !component.has(QuQuantity::external) &&
        screen.internal_sigma_rad_m2 == 0) {
        screen.internal_sigma_rad_m2 = 1.5 * std::exchange(screen.external_sigma_rad_m2, 0);
    }
    if (!component.has(QuQuantity::thickness)) screen.depth_rad_m2 += std::exchange(screen.thickness_rad_m2, 0) / 2;
    return screen;
}

}  // namespace verdet::faraday::qu
