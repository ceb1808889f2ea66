#include "core/faraday/steps/band_plan.h"

#include <algorithm>
#include <cmath>
#include <list>

#include "core/common/constants.h"
#include "core/faraday/settings.h"
#include "core/faraday/steps/median.h"

namespace verdet::faraday {
namespace {

// The sizes of each thread's caches, which change no result.
constexpr std::size_t bands_kept = 4;
constexpr std::size_t transforms_kept = 24;

/// The largest step in λ² between neighbouring channels. A step that is wider than most of those around it is a gap.
double widest_step_m2(std::span<const double> steps_hz, std::span<const double> from_hz) {
    constexpr std::size_t reach = 4;  // Steps on each side, so a median outvotes four gaps. By judgement.
    const auto step_m2 = [](double low_hz, double step_hz) {
        return std::pow(speed_of_light_m_s / low_hz, 2) - std::pow(speed_of_light_m_s / (low_hz + step_hz), 2);
    };
    double widest_m2 = 0;
    std::vector<double> near_hz;
    for (std::size_t k = 0; k < steps_hz.size(); ++k) {
        if (step_m2(from_hz[k], steps_hz[k]) <= widest_m2) continue;
        near_hz.assign(steps_hz.begin() + static_cast<std::ptrdiff_t>(k - std::min(k, reach)),
                       steps_hz.begin() + static_cast<std::ptrdiff_t>(std::min(steps_hz.size(), k + reach + 1)));
        widest_m2 = std::max(widest_m2, step_m2(from_hz[k], std::min(steps_hz[k], median_of(near_hz))));
    }
    return widest_m2;
}

}  // namespace

BandPlan& BandPlan::of(const BandPtr& band) {
    thread_local std::list<BandPlan> plans;
    const auto found =
        std::ranges::find_if(plans, [&](const BandPlan& plan) { return plan.band == band || *plan.band == *band; });
    if (found != plans.end()) {
        if (found->band != band) found->band = band;
        plans.splice(plans.begin(), plans, found);
    } else if (plans.size() < bands_kept) {
        plans.emplace_front(band);
    } else {
        // Where each source has its own channels, allocating a new plan would cost as much as working it out.
        std::list<BandPlan> oldest;  // Out of the list until it is whole, in case memory runs out.
        oldest.splice(oldest.begin(), plans, std::prev(plans.end()));
        oldest.front().describe(band);
        plans.splice(plans.begin(), oldest);
    }
    return plans.front();
}

void BandPlan::describe(BandPtr of_band) {
    band = std::move(of_band);
    planned_transforms_ = 0;
    has_ripple_scan_ = false;
    span_hz = spacing_hz = widest_channel_m2 = fwhm_rad_m2 = step_rad_m2 = phi_max_rad_m2 = 0;
    parts.clear();

    const std::vector<double>& freq_hz = band->freq_hz;
    const std::size_t size = freq_hz.size();
    const double longest_m2 = band->lambda2_m2(0);
    const double shortest_m2 = band->lambda2_m2(size - 1);
    centre_m2 = (longest_m2 + shortest_m2) / 2;
    centre_hz = std::sqrt(freq_hz.front() * freq_hz.back());

    x_m2.resize(size);
    for (Floats* axis : {&axes.x_m2, &axes.x_rest_m2, &axes.log_freq, &axes.lambda4}) axis->assign(padded(size), 0.0F);
    ones.assign(padded(size), 1);
    std::vector<double> steps_hz, from_hz;
    steps_hz.reserve(size);
    from_hz.reserve(size);
    for (std::size_t k = 0; k < size; ++k) {
        const double lambda2_m2 = band->lambda2_m2(k);
        x_m2[k] = lambda2_m2 - centre_m2;
        axes.x_m2[k] = static_cast<float>(x_m2[k]);
        axes.x_rest_m2[k] = static_cast<float>(x_m2[k] - axes.x_m2[k]);
        axes.log_freq[k] = std::log(static_cast<float>(freq_hz[k] / centre_hz));
        axes.lambda4[k] = static_cast<float>(std::pow(lambda2_m2 / longest_m2, 2));
        if (k > 0 && freq_hz[k] > freq_hz[k - 1]) {
            steps_hz.push_back(freq_hz[k] - freq_hz[k - 1]);
            from_hz.push_back(freq_hz[k - 1]);
        }
    }
    if (steps_hz.empty()) return;

    widest_channel_m2 = widest_step_m2(steps_hz, from_hz);
    describe_frequencies();
    spacing_hz = median_of(steps_hz);
    fwhm_rad_m2 = fwhm_times_span / (longest_m2 - shortest_m2);
    step_rad_m2 = fwhm_rad_m2 / samples_per_fwhm;
    // The range is RM-Tools': √3 over the widest channel, and at least this many RMSF widths.
    constexpr double least_range_fwhm = 10;
    // Overlapping sub-bands have steps far below their channels' width, so the range has a cap. Channels that are even
    // in λ² need 10 √3 / 3.8, or 4.6, samples each; the margin over that is by judgement.
    constexpr double most_samples_a_channel = 200;
    const double most_samples =
        std::min(most_samples_a_channel * static_cast<double>(size) + least_range_fwhm * samples_per_fwhm,
                 (max_depth_samples - 1) / 2.0);
    phi_max_rad_m2 =
        std::clamp(std::sqrt(3) / widest_channel_m2, least_range_fwhm * fwhm_rad_m2, most_samples * step_rad_m2);
}

void BandPlan::describe_frequencies() {
    const std::size_t size = band->size();
    span_hz = band->freq_hz.back() - band->freq_hz.front();
    for (Floats* values : {&spacing_m2, &ripple_axes.x_m2, &ripple_axes.x_rest_m2}) values->assign(padded(size), 0.0F);
    smooth.fill(ones);
    // Few arrays to a loop, so that each vectorises.
    Floats& place = ripple_axes.x_m2;
    for (std::size_t k = 0; k < size; ++k)
        place[k] = static_cast<float>(2 * (band->freq_hz[k] - band->freq_hz.front()) / span_hz - 1);
    for (std::size_t k = 0; k < size; ++k) {
        const float t = place[k];
        smooth[1][k] = std::sqrt(3.0F) * t;
        smooth[2][k] = std::sqrt(5.0F) * (3 * t * t - 1) / 2;
        smooth[3][k] = std::sqrt(7.0F) * t * (5 * t * t - 3) / 2;
        place[k] = -t * static_cast<float>(pi / 2);
    }
    for (std::size_t k = 1; k + 1 < size; ++k)
        spacing_m2[k] = static_cast<float>(std::min(x_m2[k - 1] - x_m2[k], x_m2[k] - x_m2[k + 1]));
    spacing_m2[0] = static_cast<float>(std::min(widest_channel_m2, x_m2[0] - x_m2[1]));
    spacing_m2[size - 1] = static_cast<float>(x_m2[size - 2] - x_m2[size - 1]);

    if (!band->part.empty()) parts.assign(std::ranges::max(band->part) + 1, Floats(padded(size)));
    for (std::size_t k = 0; k < band->part.size(); ++k) parts[band->part[k]][k] = 1;
}

Transform& BandPlan::ripple_scan() {
    // Both are by judgement. At Nyquist's two channels a period, a wave can vanish between the samples.
    constexpr double fastest_ripple_periods = 45, least_channels_a_period = 3;
    const double most_periods =
        std::min(fastest_ripple_periods, static_cast<double>(band->size()) / least_channels_a_period);
    const double step_periods = fwhm_times_span / pi / samples_per_fwhm;
    if (!has_ripple_scan_) {
        const std::vector<double> x(ripple_axes.x_m2.begin(), ripple_axes.x_m2.begin() + std::ssize(x_m2));
        ripple_scan_.plan(x, step_periods, static_cast<std::size_t>(most_periods / step_periods));
        has_ripple_scan_ = true;
    }
    return ripple_scan_;
}

Transform& BandPlan::transform(double step_rad_m2, std::size_t samples_each_side) {
    const DepthGrid grid = DepthGrid::around(0, step_rad_m2, samples_each_side);
    const auto planned_end = transforms_.begin() + static_cast<std::ptrdiff_t>(planned_transforms_);
    const auto found = std::ranges::find(transforms_.begin(), planned_end, grid, &Transform::grid);
    if (found != planned_end) return *found;
    if (planned_transforms_ == transforms_kept) {
        transforms_.pop_front();
        --planned_transforms_;
    }
    if (planned_transforms_ == transforms_.size()) transforms_.emplace_back();
    transforms_[planned_transforms_].plan(x_m2, step_rad_m2, samples_each_side);
    return transforms_[planned_transforms_++];
}

}  // namespace verdet::faraday
