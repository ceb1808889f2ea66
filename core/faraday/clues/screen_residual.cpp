// The search for a second screen in what a ScreenFit leaves over.

#include <algorithm>
#include <cmath>

#include "core/common/square.h"
#include "core/faraday/clues/priors.h"
#include "core/faraday/clues/screen_fit.h"

namespace verdet::faraday {
namespace {

/// A weaker second peak overlaps the other terms too little to repay the exact sum.
constexpr double worth_a_term_chi2 = 9;

}  // namespace

const Complexes& ScreenFit::residual(const Marginal& hypothesis) const {
    thread_local std::vector<std::complex<float>> factors;
    thread_local Complexes rest;
    hypothesis.means(factors);
    for (std::complex<float>& factor : factors) factor = -factor;
    factors[0] = 1;
    shapes.combine(factors, rest);
    return rest;
}

ScreenFit::Peak ScreenFit::strongest(const Complexes& residual, double clear_rad_m2) const {
    constexpr std::size_t near_samples = 15;  // Six RMSF widths.
    thread_local Complexes turned, fdf;
    thread_local Floats power;
    channel_kernels().rotate(residual, std::polar(1.0F, static_cast<float>(-guess.phase_rad)), guess.depth_rad_m2,
                             plan_->axes, turned);
    channel_kernels().weigh(turned, polynomials_[0].re, 1, turned);
    const bool wide = source_->has_far_peak || source_->fwhm_rad_m2 > 1.5 * plan_->fwhm_rad_m2 ||
                      std::abs(guess.depth_rad_m2 - source_->depth_rad_m2) > plan_->fwhm_rad_m2;
    Transform& scan = wide ? wide_scan(*plan_) : plan_->transform(refine_factor * plan_->step_rad_m2, near_samples);
    scan.apply(turned, fdf);
    const DepthGrid& grid = scan.grid();
    depth_kernels().power(fdf, power);
    if (clear_rad_m2 > 0) fill_depths(power, grid, {-clear_rad_m2, clear_rad_m2}, 0);
    if (const auto& range = source_->excluded)
        fill_depths(power, grid, {range->low_rad_m2 - guess.depth_rad_m2, range->high_rad_m2 - guess.depth_rad_m2}, 0);
    power.front() = power[grid.size - 1] = 0;

    const auto highest = [&] {
        const std::size_t k = depth_kernels().argmax(power);
        if (k >= grid.size || !(power[k] > 0)) return Peak{};
        const auto height = [&](std::size_t at) { return std::sqrt(std::norm(fdf[at])); };
        const Summit summit = parabola_summit(height(k - 1), height(k), height(k + 1));
        return Peak{grid.depth_rad_m2(static_cast<double>(k) + summit.index), square(summit.height) * snr2, fdf[k]};
    };
    Peak best = highest();
    const double near_rad_m2 = near_reach_fwhm * source_->fwhm_rad_m2;
    if (std::abs(best.offset_rad_m2) <= near_rad_m2) return best;
    fill_depths(power, grid, {grid.first_rad_m2, -near_rad_m2}, 0);
    fill_depths(power, grid, {near_rad_m2, -grid.first_rad_m2}, 0);
    const Peak near = highest();
    return best.chi2 - far_handicap_chi2 > near.chi2 ? best : near;
}

/// Diffuse emission takes up a second screen at its own depths, and leaves no residual. What shows is that it has to be
/// far stronger than its ring says.
ScreenFit::Peak ScreenFit::peak_in_diffuse() const {
    thread_local Complexes excess;
    std::vector<std::complex<float>> factors(shapes.size());
    double penalty = 0;
    for (const auto& [intruder, shape] : intrusions) {
        if (intruder->kind != Kind::diffuse) continue;
        const std::complex<double> pull(complex.pull(real_part(shape)), complex.pull(imaginary_part(shape)));
        factors[shape] = intruder->variance * pull;
        penalty += intruder->variance * std::norm(pull);
    }
    if (penalty < worth_a_term_chi2) return {};
    shapes.combine(factors, excess);
    Peak peak = strongest(excess, resolved_fwhm * source_->fwhm_rad_m2);
    peak.chi2 = std::min(peak.chi2, penalty);
    return peak;
}

void ScreenFit::add_second_peak() {
    second_peak = strongest(residual(complex), resolved_fwhm * source_->fwhm_rad_m2);
    // In a band whose weight is crowded, the polynomials blunt a peak far from the screen, and the scan underrates it.
    const double pair_offset_rad_m2 = source_->pair_depth_rad_m2 - guess.depth_rad_m2;
    const double pair_rest_chi2 = source_->pair_chi2 * snr2 / source_->snr2 - (perfect_chi2 - complex.chi2());
    if (pair_rest_chi2 > 1.3 * second_peak.chi2 && std::abs(pair_offset_rad_m2) > resolved_fwhm * source_->fwhm_rad_m2)
        second_peak = {pair_offset_rad_m2, pair_rest_chi2, std::sqrt(pair_rest_chi2 / snr2)};
    if (diffuse_variance_ > 0) {
        if (const Peak hidden = peak_in_diffuse(); hidden.chi2 > second_peak.chi2) second_peak = hidden;
    }
    const double spread = 1 + square(scale * second_screen_rms) * snr2;
    second = {second_peak.chi2 * (1 - 1 / spread), square(spread)};
    if (second_peak.chi2 > worth_a_term_chi2) {
        channel_kernels().rotate(shapes[screen_shape_], 1, -second_peak.offset_rad_m2, plan_->axes, shapes.next());
        second_shape = shapes.add();
        weigh();
        second_peak.amplitude = {complex.mean(real_part(second_shape)), complex.mean(imaginary_part(second_shape))};
    }
    if (std::abs(second_peak.offset_rad_m2) > near_reach_fwhm * source_->fwhm_rad_m2)
        second.chi2 = std::max(second.chi2 - far_handicap_chi2, 0.0);
}

}  // namespace verdet::faraday
