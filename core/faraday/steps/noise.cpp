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
    bool exceeds_errors() const { return variance() > 1 + 2 * std::sqrt(2 / degrees); }
};

/// Subtracts the strongest screen in the residual, if noise could not have made it.
bool remove_distant_screen(Scatter& scatter, BandPlan& plan) {
    thread_local Complexes weighted, fdf;
    thread_local ThinScreen distant;
    Transform& scan = wide_scan(plan);
    const float weight = channel_kernels().sum(scatter.rest.weights);
    channel_kernels().weigh(scatter.rest.values, scatter.rest.weights, 1 / weight, weighted);
    scan.apply(weighted, fdf);
    const auto summit = find_summit(fdf, scan.grid());
    if (!summit ||
        summit->height * summit->height * weight < std::min(30.0, 8 + 0.3 * scatter.degrees) * scatter.variance()) {
        return false;
    }
    fit_thin_screen(scatter.rest, plan.axes, plan.ones, scan.grid().depth_rad_m2(summit->index), {}, distant);
    subtract_screen(distant.amplitude, distant.depth_rad_m2, plan.axes, scatter.rest.values);
    return true;
}

const Scatter& scatter_of(const ThinScreen& screen, std::size_t channel_count, BandPlan& plan, bool trust_errors) {
    thread_local Scatter scatter;
    scatter.rest = screen.residual;
    const int terms = smooth_terms(channel_count);
    scatter.degrees = 2.0 * (static_cast<double>(channel_count) - terms);
    scatter.chi2 = remove_smooth(plan, channel_count, scatter.rest);
    const double smooth_chi2 = scatter.chi2;
    for (int screens = 0; screens < 4 && scatter.degrees >= 12; ++screens) {
        if ((trust_errors && !scatter.exceeds_errors()) || !remove_distant_screen(scatter, plan)) break;
        scatter.chi2 = remove_smooth(plan, channel_count, scatter.rest);
        scatter.degrees -= 3;
    }
    // A screen just beyond the polynomial's reach is half removed by it, and then fits badly.
    scatter.doubtful_chi2 = std::min(2 * (smooth_chi2 - scatter.chi2), 0.05 * screen.chi2);
    return scatter;
}

/// Too few channels cannot tell structure from scatter, once there clearly is some structure: this much of the residual
/// could have slipped through.
double unresolved_chi2(const ThinScreen& screen, const Scatter& scatter, std::size_t channel_count, BandPlan& plan) {
    const double missing = 1 - static_cast<double>(smooth_terms(channel_count)) / most_smooth_terms;
    if (missing == 0) return 0;
    thread_local Scatter whole;
    whole.rest = screen.residual;
    whole.chi2 = screen.chi2;
    whole.degrees = 2.0 * static_cast<double>(channel_count) - 3;
    const bool structured = whole.variance() > 3 * scatter.variance() || remove_distant_screen(whole, plan);
    return structured ? 4 * std::pow(missing, 4) * screen.chi2 : 0;
}

/// Error bars are taken to be exact for most spectra, and for the rest wrong by a log-normal factor, more often too
/// small.
NoiseCheck judge_scatter(double variance, double degrees) {
    constexpr double wrong_odds = 0.4;
    constexpr double wrong_mean = 0.4;
    constexpr double wrong_variance = 1;
    // A noiseless model spectrum has error bars that mean what they say.
    if (!(variance > 0.02)) return {};

    const double seen = std::log(variance) + 1 / degrees;
    const double seen_variance = 2 / degrees;
    const double spread = wrong_variance + seen_variance;
    const double log_odds = std::log(wrong_odds) + 0.5 * std::log(seen_variance / spread) +
                            degrees / 2 * (variance - 1 - std::log(variance)) -
                            std::pow(seen - wrong_mean, 2) / spread / 2;
    const double p_wrong = 1 / (1 + std::exp(-log_odds));
    const double if_wrong = std::exp(seen + (wrong_mean - seen) * seen_variance / spread);
    // Errors that are too large cost only sensitivity, so they take more proof.
    const bool disagrees = p_wrong > (variance > 1 ? 0.9 : 0.999);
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
    const double degrees = 2.0 * static_cast<double>(channel_count) - 3;
    // When one screen fits as well as the error bars promise, nothing more needs removing.
    if (std::abs(screen.chi2 - degrees) < 1.5 * std::sqrt(2 * degrees) && channel_count > 100) return {};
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

    const std::size_t window = std::min(used.size(), std::max<std::size_t>(64, used.size() / 6));
    // An estimate from few numbers is too low as often as not, and that side makes false detections.
    const double window_degrees = scatter.degrees * static_cast<double>(window) / static_cast<double>(used.size());
    const double divisor = std::max(window_degrees - 2, 1.0);
    for (std::size_t n = 0; n < used.size(); ++n) {
        const std::size_t first = std::min(n - std::min(n, window / 2), used.size() - window);
        const auto factor =
            static_cast<float>(std::sqrt((running_chi2[first + window] - running_chi2[first]) / divisor));
        // Single precision sets a floor under a noiseless spectrum.
        float& error = channels.readings.dq[used[n]];
        channels.readings.du[used[n]] = error = std::max(error * factor, 1e-5F);
    }
    return {.doubt = 1 / window_degrees};
}

}  // namespace verdet::faraday
