#include "core/faraday/steps/stokes_structure.h"

#include <algorithm>
#include <cmath>

#include "core/faraday/steps/median.h"
#include "core/faraday/steps/peak.h"

namespace verdet::faraday {
namespace {

/// Under this rms, structure in Stokes I is the bandpass's, and too slight to pass for complexity. By judgement.
constexpr double least_structure = 0.01;
/// Fewer channels give too few second differences to measure the noise by. By judgement.
constexpr std::size_t fewest_for_structure = 12;
/// How much better Q and U must fit with the structure than with the smooth curve: 4σ.
constexpr double following_chi2 = 16;

/// Stokes I in the channels that are in use, side by side.
struct Profile {
    std::vector<std::uint32_t> channels;
    std::vector<double> values, variances;
    double understatement = 1;  ///< The variances over the squares of the error bars.

    Profile(const Spectrum& spectrum, const Channels& used) {
        const bool has_errors = holds_errors(spectrum.di);
        for (std::uint32_t k = 0; k < spectrum.size(); ++k) {
            if (!used.uses(k) || !std::isfinite(spectrum.i[k]) || (has_errors && !(spectrum.di[k] > 0))) continue;
            channels.push_back(k);
            values.push_back(spectrum.i[k]);
            variances.push_back(has_errors ? std::pow(spectrum.di[k], 2) : 0);
        }
        if (values.size() < fewest_for_structure) return;
        // The median square of a second difference of noise is 6 × 0.455 of its variance.
        constexpr double median_bend_variances = 2.73;
        std::vector<double> bends;
        for (std::size_t k = 2; k < values.size(); ++k)
            bends.push_back(std::pow(values[k] - 2 * values[k - 1] + values[k - 2], 2) /
                            (has_errors ? variances[k - 1] : 1));
        const double scatter = median_of(bends) / median_bend_variances;
        if (has_errors) {
            // Error bars may be too small, but a scatter of over this many times them is fast scintillation. By
            // judgement.
            constexpr double worst_errors = 2.5;
            understatement = std::clamp(scatter, 1.0, worst_errors * worst_errors);
            for (double& variance : variances) variance *= understatement;
            return;
        }
        constexpr double rounding_variance = 1e-12;  // Single precision keeps about six digits.
        std::ranges::fill(variances, std::max(scatter, rounding_variance * std::pow(std::ranges::max(values), 2)));
        if (!used.has_errors) return;
        // Second differences take fast scintillation for noise, but Stokes I is seldom much noisier than Q.
        constexpr float most_noise_over_q = 2;  // By judgement.
        for (std::size_t k = 0; k < values.size(); ++k)
            variances[k] =
                std::min(variances[k], std::pow(most_noise_over_q * used.readings.dq[channels[k]] * used.unit, 2));
    }

    double chi2_about(const auto& model) const {
        double chi2 = 0;
        for (std::size_t k = 0; k < values.size(); ++k) chi2 += std::pow(values[k] - model(k), 2) / variances[k];
        return chi2;
    }

    /// Binomial smoothing, repeated for as long as it lowers Stein's estimate of the error.
    std::vector<double> smoothed() const {
        constexpr int most_passes = 64;  // They smooth over an rms of 5.7 channels. By judgement.
        const auto count = static_cast<double>(values.size());
        std::vector<double> best = values, next = values;
        double own_share = 1, least_risk = 2 * count;
        for (int pass = 1; pass <= most_passes; ++pass) {
            for (std::size_t k = 0; k < best.size(); ++k)
                next[k] = (best[k - (k > 0 ? 1 : 0)] + 2 * best[k] + best[std::min(k + 1, best.size() - 1)]) / 4;
            own_share *= 1 - 0.5 / pass;
            const double risk = chi2_about([&](std::size_t k) { return next[k]; }) + 2 * count * own_share;
            if (!(risk < least_risk)) break;
            least_risk = risk;
            best.swap(next);
        }
        return best;
    }

    /// Whether the channels around one hold a source.
    bool shines_near(std::size_t middle) const {
        constexpr std::size_t reach = 3;  // By judgement, as is the significance.
        constexpr double sigmas = 3;
        double sum = 0, variance = 0;
        for (std::size_t k = middle - std::min(middle, reach); k < std::min(middle + reach + 1, values.size()); ++k) {
            sum += values[k];
            variance += variances[k];
        }
        return sum > sigmas * std::sqrt(variance);
    }
};

/// The χ² that the best thin screen explains, if its amplitude has this shape.
double screen_chi2(const Channels& channels, const Floats& shape, BandPlan& plan) {
    thread_local Complexes weighted, fdf;
    thread_local Floats power;
    const Readings& readings = channels.readings;
    weighted.resize(shape.size());
    double norm = 0;
    for (std::size_t k = 0; k < shape.size(); ++k) {
        const float weight = readings.used[k] * shape[k] * 4 / std::pow(readings.dq[k] + readings.du[k], 2.0F);
        weighted.re[k] = weight * readings.q[k];
        weighted.im[k] = weight * readings.u[k];
        norm += weight * shape[k];
    }
    Transform& scan =
        plan.transform(plan.step_rad_m2, static_cast<std::size_t>(std::lround(plan.phi_max_rad_m2 / plan.step_rad_m2)));
    scan.apply(weighted, fdf);
    const auto summit = find_summit(fdf, scan.grid());
    return summit && norm > 0 ? summit->height * summit->height / norm : 0;
}

}  // namespace

void follow_structure(const Spectrum& spectrum, BandPlan& plan, Channels& channels, StokesIModel& model) {
    if (model.state == StokesIModel::State::absent || (model.fitted() && !(model.misfit > least_structure))) return;
    const Profile profile(spectrum, channels);
    const std::size_t count = profile.values.size();
    if (count < fewest_for_structure) return;
    const auto smooth = [&](std::size_t k) {
        return model.fitted() ? model.unit * model.shape[profile.channels[k]] : 0;
    };
    constexpr double structure_sigmas = 4;  // As for following_chi2.
    if (!(profile.chi2_about(smooth) >
          static_cast<double>(count) + structure_sigmas * std::sqrt(2.0 * static_cast<double>(count))))
        return;

    constexpr double faintest_sigmas = 0.5;  // Q and U are divided by the flux, so it must not be near 0. By judgement.
    const std::vector<double> flux = profile.smoothed();
    Floats shape(channels.divisor.size());
    double sum = 0, squares = 0, snr2 = 0;
    std::size_t kept = 0;
    for (std::size_t k = 0; k < count; ++k) {
        if (!profile.shines_near(k) || flux[k] < faintest_sigmas * std::sqrt(profile.variances[k])) continue;
        shape[profile.channels[k]] = static_cast<float>(flux[k]);
        sum += flux[k];
        squares += flux[k] * flux[k];
        snr2 += flux[k] * flux[k] / profile.variances[k];
        ++kept;
    }
    if (kept < 2 * min_channels) return;
    const double unit = model.fitted() ? model.unit : squares / sum;
    for (float& value : shape) value /= static_cast<float>(unit);
    // Without error bars χ² has no scale, and the better fit simply wins.
    const double margin_chi2 = model.fitted() && channels.has_errors ? following_chi2 * profile.understatement : 0;
    if (!(screen_chi2(channels, shape, plan) >
          screen_chi2(channels, model.fitted() ? model.shape : plan.ones, plan) + margin_chi2))
        return;

    for (std::size_t k = 0; k < shape.size(); ++k) {
        if (shape[k] > 0) continue;
        channels.drop(k);
        shape[k] = 1;
    }
    if (!model.fitted()) {
        model = {.state = StokesIModel::State::fitted, .unit = unit, .has_curve = false};
        model.covariance(0, 0) = 1 / snr2;
    }
    model.shape = std::move(shape);
    model.spikes.clear();
    model.followed = true;
    model.index_scatter = 0;
    model.relative_variance = 1 / snr2;
}

}  // namespace verdet::faraday
