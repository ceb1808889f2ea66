#include "core/faraday/steps/evidence.h"

#include <algorithm>
#include <cmath>

#include "core/common/square.h"
#include "core/faraday/clues/priors.h"
#include "core/faraday/steps/peak.h"

namespace verdet::faraday {
namespace {

// Stored models of the evidence features depend on every constant in this file.

/// 5.5 RMSF widths, by which the prior of a near screen has fallen to an eighth.
constexpr std::size_t near_samples_each_side = 55;

// The prior over kinds of complexity. Turbulence has its share of the simulated survey mix, and a tenth of the rest is
// distant, by judgement.
constexpr double near_screen_share = 0.72;
constexpr double far_screen_share = 0.08;
constexpr double turbulence_share = 0.2;

/// Gaussians that together imitate a second amplitude spread evenly up to the first's.
struct AmplitudePrior {
    double sigma;
    double share;
};
constexpr std::array<AmplitudePrior, 2> amplitude_priors{{{0.14, 0.3}, {0.5, 0.7}}};

/// A ridge is the prior's precision over the data's. Below this, twenty times the transforms' error, their rounding
/// would pass for a screen.
constexpr double least_ridge = 2e-5;
/// The logarithm of zero, but finite.
constexpr float impossible = -1e30F;

float ridge_for(double sigma, double snr2) {
    return static_cast<float>(std::max(1 / (sigma * sigma * snr2), least_ridge));
}

/// The prior of a second screen's offset, at each sample of the near scan.
const Floats& near_log_prior() {
    constexpr double level_fwhm = 4;          // It is level as far as the survey mix puts second screens,
    constexpr int falling_power = 6;          // and then falls as this power, by judgement.
    constexpr double at_first_screen = 1e-6;  // There, it would be the first screen.
    static const Floats prior = [] {
        const auto density = [](std::size_t k) {
            const double offset_fwhm = (static_cast<double>(k) - near_samples_each_side) / samples_per_fwhm;
            return k == near_samples_each_side ? at_first_screen
                                               : 1 / (1 + std::pow(offset_fwhm / level_fwhm, falling_power));
        };
        double sum = 0;
        for (std::size_t k = 0; k <= 2 * near_samples_each_side; ++k) sum += density(k);
        Floats values;
        for (std::size_t k = 0; k <= 2 * near_samples_each_side; ++k) {
            values.push_back(static_cast<float>(std::log(near_screen_share * density(k) / sum)));
        }
        return values;
    }();
    return prior;
}

/// One thin screen's residual, examined for what it leaves unexplained.
class ComplexityTest {
public:
    ComplexityTest(const ThinScreen& screen, const EvidenceContext& context, BandPlan& plan)
        : screen_(screen), context_(context), plan_(plan), snr2_(screen.x.weight / context.noise.likeliest) {}

    Evidence run(GainCurve& curve) {
        // Flags widen a source's RMSF. Rounding that to a few sizes lets sources share their plans.
        constexpr double sizes_an_octave = 4;  // The step is then within 9% of its ideal.
        const double widening = std::exp2(
            std::round(sizes_an_octave * std::log2(context_.fwhm_rad_m2 / plan_.fwhm_rad_m2)) / sizes_an_octave);
        near_step_rad_m2_ = plan_.step_rad_m2 * widening;

        prepare_residual();
        const Candidate far = scan_far();
        const Candidate near = scan_near(curve);
        const auto [fading_sigma, fading_log_odds] = test_fading();

        curve.far_gain_chi2 = far.gain_chi2;
        curve.snr2 = snr2_;

        const Candidate& best = far.gain_chi2 > near.gain_chi2 + far_handicap_chi2 ? far : near;
        return {.second_depth_rad_m2 = static_cast<float>(screen_.depth_rad_m2 + best.offset_rad_m2),
                .second_strength = static_cast<float>(best.strength),
                .second_gain_chi2 = static_cast<float>(best.gain_chi2),
                .fading_sigma = static_cast<float>(fading_sigma),
                .log_bayes_factor =
                    static_cast<float>(temper(log_add(log_add(near.log_odds, far.log_odds), fading_log_odds)))};
    }

private:
    struct Candidate {
        double offset_rad_m2 = 0;
        double strength = 0;
        double gain_chi2 = 0;
        double log_odds = impossible;
    };

    double near_reach_rad_m2() const { return near_step_rad_m2_ * near_samples_each_side; }
    double trusted_snr2() const { return 1 / (1 / snr2_ + square(unmodelled_gain)); }

    /// A noise level known from few numbers may be too low, which gives the gain Student's heavy tail.
    double temper(double log_odds) const {
        constexpr double typical_occam = 3;  // Added to the log odds, it gives about half the gain in χ². By judgement.
        constexpr double negligible_share = 1e-3;  // It would change that by 0.05%.
        const double share = 2 * (log_odds + typical_occam) * context_.noise.doubt;
        return share > negligible_share ? (log_odds + typical_occam) * std::log1p(share) / share - typical_occam
                                        : log_odds;
    }

    const Floats& weights() const { return screen_.residual.weights; }

    /// Lets the spectral index take its share of the residual, as far as its prior allows.
    void prepare_residual() {
        const Moments& log_freq = screen_.log_freq;
        const double looseness = snr2_ * log_freq.variance * std::pow(context_.index_prior.sigma, 2);
        // Stokes I usually fixes the index so well that a transform can be saved. The limit is by judgement.
        constexpr double negligible_looseness = 0.03;
        index_freedom_ = looseness > negligible_looseness ? looseness / (1 + looseness) : 0;
        const double tilt =
            channel_kernels().covariance(weights(), plan_.axes.log_freq, log_freq.mean, screen_.residual.values.re) /
            log_freq.variance;
        const auto slope = static_cast<float>((1 - index_freedom_) * (screen_.index - context_.index_prior.mean) -
                                              index_freedom_ * tilt);
        residual_ = screen_.residual.values;
        channel_kernels().adjust(1, -slope * log_freq.mean, slope, plan_.axes.log_freq, residual_);
        channel_kernels().weigh(residual_, weights(), 1 / screen_.x.weight, weighted_);
    }

    std::optional<DepthRange> excluded_offsets() const {
        if (!context_.excluded) return std::nullopt;
        return DepthRange{context_.excluded->low_rad_m2 - screen_.depth_rad_m2,
                          context_.excluded->high_rad_m2 - screen_.depth_rad_m2};
    }

    /// The power at far offsets. `fdf` is left holding the transform.
    void scan_power(const Complexes& weighted, Complexes& fdf, Floats& power) {
        Transform& scan = wide_scan(plan_);
        scan.apply(weighted, fdf);
        depth_kernels().power(fdf, power);
        fill_depths(power, scan.grid(), {-near_reach_rad_m2(), near_reach_rad_m2()}, 0);
        if (const auto excluded = excluded_offsets()) fill_depths(power, scan.grid(), *excluded, 0);
    }

    /// How much louder than the noise the offsets just beyond the near scan are; 1 unless that is significant.
    double ring_level(const Floats& power, const DepthGrid& grid) const {
        // The ring's extent and its fewest samples, which are eight RMSF widths, are by judgement.
        constexpr std::size_t outer_over_inner = 5, fewest_samples = 20;
        constexpr double louder_sigmas = 3;
        const std::size_t middle = grid.size / 2;
        const auto inner = static_cast<std::size_t>(near_reach_rad_m2() / grid.step_rad_m2) + 1;
        const std::size_t outer = std::min(middle, outer_over_inner * inner);
        if (outer < inner + fewest_samples) return 1;
        thread_local Floats ring;
        ring.assign(power.begin() + static_cast<std::ptrdiff_t>(middle - outer),
                    power.begin() + static_cast<std::ptrdiff_t>(middle + outer + 1));
        ring.resize(padded(ring.size()));
        const double level = cleaning_kernels().robust_mean(ring, 2) * snr2_ / 2;
        const double independent =
            2 * static_cast<double>(outer - inner) * grid.step_rad_m2 * screen_.even_span_m2() / pi;
        return std::log(level) > louder_sigmas / std::sqrt(independent) ? level : 1;
    }

    /// Lowers the signal to noise where the noise is correlated between channels, which makes the FDF near the screen
    /// louder than the error bars say. Real structure has loud sidelobes too, so the level is measured again without
    /// it.
    void allow_for_ripple(const Floats& power, const DepthGrid& grid) {
        if (ring_level(power, grid) == 1) return;
        thread_local Weighted rest;
        thread_local Complexes fdf;
        thread_local Floats rest_power;
        rest = screen_.residual;
        remove_smooth(plan_, context_.channel_count, rest);
        channel_kernels().weigh(rest.values, rest.weights, 1 / screen_.x.weight, rest.values);
        scan_power(rest.values, fdf, rest_power);
        snr2_ /= ring_level(rest_power, grid);
    }

    Candidate scan_far() {
        thread_local Complexes fdf;
        thread_local Floats power;
        const DepthGrid grid = wide_scan(plan_).grid();
        scan_power(weighted_, fdf, power);
        allow_for_ripple(power, grid);

        power.front() = power[grid.size - 1] = 0;
        const std::size_t k = depth_kernels().argmax(power);
        if (k >= grid.size || !(power[k] > 0)) return {};
        const Summit summit = parabola_summit(std::abs(fdf[k - 1]), std::abs(fdf[k]), std::abs(fdf[k + 1]));
        const double offset_rad_m2 = grid.depth_rad_m2(static_cast<double>(k) + summit.index);
        const double explained = summit.height * summit.height;

        // The prior falls as the square of the offset, and a peak covers about half a resolution element of it.
        const double prior =
            far_screen_share * near_reach_rad_m2() / 2 / std::pow(offset_rad_m2, 2) * context_.fwhm_rad_m2 / 2;
        const double ridge = ridge_for(amplitude_priors.back().sigma, trusted_snr2());
        return {offset_rad_m2, summit.height, explained * snr2_,
                std::log(prior * ridge / (1 + ridge)) + explained * trusted_snr2() / (1 + ridge) / 2};
    }

    void transform_line(Transform& transform, const Floats& x, const Moments& moments, double size, Complexes& out) {
        const auto slope = static_cast<float>(size / std::sqrt(moments.variance) / moments.weight);
        channel_kernels().weigh_line(weights(), x, -slope * moments.mean, slope, line_);
        transform.apply(line_, out);
    }

    Candidate scan_near(GainCurve& curve) {
        thread_local SecondScreenScan scan;
        thread_local Floats explained, log_occam, log_prior;
        Transform& transform = plan_.transform(near_step_rad_m2_, near_samples_each_side);
        const DepthGrid& grid = transform.grid();
        transform.apply(weighted_, scan.residual);
        channel_kernels().weigh_line(weights(), plan_.axes.x_m2, 1 / screen_.x.weight, 0, line_);
        transform.apply(line_, scan.rmsf);
        transform_line(transform, plan_.axes.x_m2, screen_.x, 1, scan.depth);
        if (index_freedom_ > 0) {
            transform_line(transform, plan_.axes.log_freq, screen_.log_freq, std::sqrt(index_freedom_), scan.index);
        } else {
            scan.index.re.assign(scan.depth.size(), 0);
            scan.index.im = scan.index.re;
        }

        const DepthKernels& kernels = depth_kernels();
        const auto excluded = excluded_offsets();
        log_prior = near_log_prior();
        log_prior.resize(scan.residual.size(), impossible);
        if (excluded) fill_depths(log_prior, grid, *excluded, impossible);
        Candidate best;
        for (const auto& [sigma, share] : amplitude_priors) {
            kernels.try_second_screen(scan, ridge_for(sigma, trusted_snr2()), explained, log_occam);
            const float log_mean =
                kernels.log_sum_exp(static_cast<float>(trusted_snr2() / 2), explained, log_occam, log_prior);
            best.log_odds = log_add(best.log_odds, std::log(share) + log_mean);
        }

        // `explained` is now that of the widest prior, which still keeps the amplitude finite where the two screens all
        // but coincide.
        if (excluded) fill_depths(explained, grid, *excluded, 0);
        curve.grid = DepthGrid::around(screen_.depth_rad_m2, grid.step_rad_m2, near_samples_each_side);
        curve.gain_chi2 = explained;
        for (float& gain : curve.gain_chi2) gain *= static_cast<float>(snr2_);
        const std::size_t k = std::clamp<std::size_t>(kernels.argmax(explained), 1, grid.size - 2);
        const Summit summit = parabola_summit(explained[k - 1], explained[k], explained[k + 1]);
        best.offset_rad_m2 = grid.depth_rad_m2(static_cast<double>(k) + summit.index);
        best.gain_chi2 = summit.height * snr2_;
        const std::complex<double> second = amplitude_at(scan, k);
        best.strength =
            std::abs(second) /
            std::max(std::abs(1.0 - second * std::conj(std::complex<double>(scan.rmsf[k]))), std::abs(second));
        return best;
    }

    /// Solves the normal equations that try_second_screen describes, at one offset.
    std::complex<double> amplitude_at(const SecondScreenScan& scan, std::size_t k) const {
        const std::complex<double> g = scan.residual[k];
        const std::complex<double> v = std::complex<double>(scan.depth[k]) * std::complex(0.0, 1.0);
        const std::complex<double> u = scan.index[k];
        // As a map of a complex amplitude b, the matrix is α b − β b*.
        const double alpha = 1 - std::norm(scan.rmsf[k]) - (std::norm(v) + std::norm(u)) / 2 +
                             ridge_for(amplitude_priors.back().sigma, trusted_snr2());
        const std::complex<double> beta = (v * v + u * u) / 2.0;
        constexpr double least_determinant = 1e-12;  // Only against division by zero.
        return (alpha * g + beta * std::conj(g)) / std::max(alpha * alpha - std::norm(beta), least_determinant);
    }

    /// Turbulence lowers the amplitude by c · λ⁴ / λ⁴max, for a c of about 1. Returns its significance and log odds.
    std::pair<double, double> test_fading() const {
        // Round figures for c, which runs from 0.2 to 2.9 in the survey mix.
        constexpr double prior_mean = 1;
        constexpr double prior_variance = 0.5;
        // A free spectral index mimics fading, and rounding must not leave less than nothing to tell them apart.
        constexpr double least_leverage_share = 1e-4;
        const ChannelKernels& kernels = channel_kernels();
        const Floats& lambda4 = plan_.axes.lambda4;
        const Moments moments = kernels.moments(weights(), lambda4);
        const double shared = kernels.covariance(weights(), lambda4, moments.mean, plan_.axes.log_freq);
        const double leverage =
            std::max(moments.variance - index_freedom_ * shared * shared / screen_.log_freq.variance,
                     least_leverage_share * moments.variance);
        const double pull = -kernels.covariance(weights(), lambda4, moments.mean, residual_.re);

        const double precision = leverage * trusted_snr2() + 1 / prior_variance;
        const double weighted_mean = pull * trusted_snr2() + prior_mean / prior_variance;
        const double log_odds =
            std::log(turbulence_share / std::sqrt(precision * prior_variance)) +
            (weighted_mean * weighted_mean / precision - prior_mean * prior_mean / prior_variance) / 2;
        return {pull * std::sqrt(snr2_ / leverage), log_odds};
    }

    const ThinScreen& screen_;
    const EvidenceContext& context_;
    BandPlan& plan_;
    double snr2_;
    double near_step_rad_m2_ = 0;
    double index_freedom_ = 0;  ///< From 0, for a known spectral index, to 1, for a free one.
    static inline thread_local Complexes residual_, weighted_, line_;
};

}  // namespace

Evidence weigh_evidence(const ThinScreen& screen, const EvidenceContext& context, BandPlan& plan, GainCurve& curve) {
    return ComplexityTest(screen, context, plan).run(curve);
}

EvidenceFeatures evidence_features(const Evidence& evidence, const ThinScreen& screen, const EvidenceContext& context) {
    // From one sample of the scan to just over the furthest screen in training. Without a cap, the separation of a
    // noise peak would grow with the number of channels.
    constexpr double least_separation_fwhm = 0.1, most_separation_fwhm = 40;
    constexpr float least_strength = 1e-4F;  // Keeps the logarithm finite.
    const double separation_fwhm = std::abs(evidence.second_depth_rad_m2 - screen.depth_rad_m2) / context.fwhm_rad_m2;
    return {std::asinh(evidence.log_bayes_factor),
            std::log1p(evidence.second_gain_chi2),
            std::asinh(evidence.fading_sigma),
            static_cast<float>(std::log(std::clamp(separation_fwhm, least_separation_fwhm, most_separation_fwhm))),
            std::log(std::max(evidence.second_strength, least_strength)),
            static_cast<float>(std::log(screen.x.weight / context.noise.likeliest) / 2)};
}

}  // namespace verdet::faraday
