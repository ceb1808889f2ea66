#include "core/faraday/steps/noise.h"

#include <algorithm>
#include <cmath>

#include "core/faraday/steps/peak.h"

namespace verdet::faraday {
namespace {

/// A polynomial of this many terms follows any screen within five resolution elements of the first.
constexpr int most_smooth_terms = 26;

int smooth_terms(std::size_t channel_count) {
    return static_cast<int>(std::min<std::size_t>(most_smooth_terms, channel_count / 2));
}

/// What is left of a residual that no smooth function of λ² and no distant screen explains.
struct Scatter {
    Weighted rest;
    double chi2 = 0;
    double degrees = 0;
    double doubtful_chi2 = 0;  ///< How much of it could be what an imperfect removal of real structure left behind.

    double variance() const { return chi2 / degrees; }
    bool exceeds_errors() const {
        constexpr double sigmas = 2;  // Low, since it only starts a search for distant screens. By judgement.
        return variance() > 1 + sigmas * std::sqrt(2 / degrees);
    }
};

/// Subtracts the strongest screen in the residual, if noise could not have made it.
bool remove_distant_screen(Scatter& scatter, BandPlan& plan) {
    // Noise reaches this χ² at one depth in three million.
    constexpr double significant_chi2 = 30;
    // With few channels a screen inflates the variance that it is judged by, so the limit is lower. By judgement.
    constexpr double least_chi2 = 8, chi2_a_degree = 0.3;
    thread_local Complexes weighted, fdf;
    thread_local ThinScreen distant;
    Transform& scan = wide_scan(plan);
    const float weight = channel_kernels().sum(scatter.rest.weights);
    channel_kernels().weigh(scatter.rest.values, scatter.rest.weights, 1 / weight, weighted);
    scan.apply(weighted, fdf);
    const auto summit = find_summit(fdf, scan.grid());
    if (!summit || summit->height * summit->height * weight <
                       std::min(significant_chi2, least_chi2 + chi2_a_degree * scatter.degrees) * scatter.variance()) {
        return false;
    }
    fit_thin_screen(scatter.rest, plan.axes, plan.ones, scan.grid().depth_rad_m2(summit->index), {}, distant);
    subtract_screen(distant.amplitude, distant.depth_rad_m2, plan.axes, scatter.rest.values);
    return true;
}

const Scatter& scatter_of(const ThinScreen& screen, std::size_t channel_count, BandPlan& plan, bool trust_errors) {
    constexpr int most_distant_screens = 4, fewest_degrees = 12;  // By judgement.
    thread_local Scatter scatter;
    scatter.rest = screen.residual;
    const int terms = smooth_terms(channel_count);
    scatter.degrees = 2.0 * (static_cast<double>(channel_count) - terms);
    scatter.chi2 = remove_smooth(plan, channel_count, scatter.rest);
    const double smooth_chi2 = scatter.chi2;
    for (int screens = 0; screens < most_distant_screens && scatter.degrees >= fewest_degrees; ++screens) {
        if ((trust_errors && !scatter.exceeds_errors()) || !remove_distant_screen(scatter, plan)) break;
        scatter.chi2 = remove_smooth(plan, channel_count, scatter.rest);
        scatter.degrees -= screen_parameters;
    }
    // A screen just beyond the polynomial's reach is half removed by it, and then fits badly. What it leaves is bounded
    // by the χ² that the distant screens took, and by the whole residual's. Both factors are by judgement.
    constexpr double left_over_removed = 2, most_of_residual = 0.05;
    scatter.doubtful_chi2 = std::min(left_over_removed * (smooth_chi2 - scatter.chi2), most_of_residual * screen.chi2);
    return scatter;
}

/// The χ² of real structure that may have been counted as scatter, because there are too few channels for all the
/// polynomial's terms. It is 0 unless the residual clearly has structure.
double unresolved_chi2(const ThinScreen& screen, const Scatter& scatter, std::size_t channel_count, BandPlan& plan) {
    // The allowance is scale × (the share of terms that are missing)^power of the residual. All three are by judgement.
    constexpr double structured_over_scatter = 3, scale = 4;
    constexpr int power = 4;
    const double missing = 1 - static_cast<double>(smooth_terms(channel_count)) / most_smooth_terms;
    if (missing == 0) return 0;
    thread_local Scatter whole;
    whole.rest = screen.residual;
    whole.chi2 = screen.chi2;
    whole.degrees = degrees_after_screen(channel_count);
    const bool structured =
        whole.variance() > structured_over_scatter * scatter.variance() || remove_distant_screen(whole, plan);
    return structured ? scale * std::pow(missing, power) * screen.chi2 : 0;
}

/// Error bars are taken to be exact for most spectra, and for the rest wrong by a log-normal factor, more often too
/// small.
NoiseCheck judge_scatter(double variance, double degrees) {
    // The prior odds, and the mean and variance of ln(true variance / stated variance). By judgement.
    constexpr double wrong_odds = 0.4;
    constexpr double wrong_mean = 0.4;
    constexpr double wrong_variance = 1;
    // Scatter under a seventh of the error bars marks a noiseless model, whose error bars are kept. By judgement.
    constexpr double noiseless_variance = 0.02;
    if (!(variance > noiseless_variance)) return {};

    const double seen = std::log(variance) + 1 / degrees;
    const double seen_variance = 2 / degrees;
    const double spread = wrong_variance + seen_variance;
    const double log_odds = std::log(wrong_odds) + 0.5 * std::log(seen_variance / spread) +
                            degrees / 2 * (variance - 1 - std::log(variance)) -
                            std::pow(seen - wrong_mean, 2) / spread / 2;
    const double p_wrong = 1 / (1 + std::exp(-log_odds));
    const double if_wrong = std::exp(seen + (wrong_mean - seen) * seen_variance / spread);
    // Errors that are too large cost only sensitivity, so they take more proof. By judgement.
    constexpr double p_too_small = 0.9, p_too_large = 0.999;
    const bool disagrees = p_wrong > (variance > 1 ? p_too_small : p_too_large);
    if (variance < 1 && !disagrees) return {};
    return {disagrees ? if_wrong : 1 + p_wrong * (if_wrong - 1), disagrees, p_wrong / degrees};
}

}  // namespace

double remove_smooth(const BandPlan& plan, std::size_t channel_count, Weighted& residual) {
    return cleaning_kernels().remove_polynomial(plan.axes.x_m2, residual.weights, smooth_terms(channel_count),
                                                residual.values);
}

Transform& wide_scan(BandPlan& plan) {
    const double step_rad_m2 = refine_factor * plan.step_rad_m2;
    return plan.transform(step_rad_m2, static_cast<std::size_t>(plan.phi_max_rad_m2 / step_rad_m2) + 1);
}

NoiseCheck check_noise(const ThinScreen& screen, std::size_t channel_count, BandPlan& plan) {
    const double degrees = degrees_after_screen(channel_count);
    // When one screen fits as well as the error bars promise, nothing more needs removing. With so many channels, this
    // holds the error bars to 8%.
    constexpr double agreeing_sigmas = 1.5;
    constexpr std::size_t many_channels = 100;
    if (std::abs(screen.chi2 - degrees) < agreeing_sigmas * std::sqrt(2 * degrees) && channel_count > many_channels)
        return {};
    const Scatter& scatter = scatter_of(screen, channel_count, plan, true);
    const double doubtful_chi2 = scatter.doubtful_chi2 + unresolved_chi2(screen, scatter, channel_count, plan);
    if (scatter.variance() > 1 && scatter.chi2 - doubtful_chi2 < scatter.degrees) return {};
    return judge_scatter(scatter.variance(), scatter.degrees);
}

NoiseCheck estimate_errors(const ThinScreen& screen, BandPlan& plan, Channels& channels) {
    const Scatter& scatter = scatter_of(screen, channels.count, plan, false);
    thread_local Floats chi2;
    channel_kernels().chi2(scatter.rest, chi2);
    std::vector<std::size_t> used;
    std::vector<double> running_chi2{0};
    for (std::size_t k = 0; k < chi2.size(); ++k) {
        if (!channels.uses(k)) continue;
        used.push_back(k);
        running_chi2.push_back(running_chi2.back() + chi2[k]);
    }

    // Q and U in 64 channels give the noise to about 6%. The number of windows is by judgement.
    constexpr std::size_t least_window = 64, windows_in_band = 6;
    constexpr float least_error = 1e-5F;  // In a noiseless spectrum, single precision's rounding stays below this.
    const std::size_t window = std::min(used.size(), std::max(least_window, used.size() / windows_in_band));
    // The mean of 1 / χ² is 1 / (degrees − 2), so this divisor makes the weights unbiased. Errors that are too small
    // would make false detections.
    const double window_degrees = scatter.degrees * static_cast<double>(window) / static_cast<double>(used.size());
    const double divisor = std::max(window_degrees - 2, 1.0);
    for (std::size_t n = 0; n < used.size(); ++n) {
        const std::size_t first = std::min(n - std::min(n, window / 2), used.size() - window);
        const auto factor =
            static_cast<float>(std::sqrt((running_chi2[first + window] - running_chi2[first]) / divisor));
        float& error = channels.readings.dq[used[n]];
        channels.readings.du[used[n]] = error = std::max(error * factor, least_error);
    }
    return {.doubt = 1 / window_degrees};
}

}  // namespace verdet::faraday
