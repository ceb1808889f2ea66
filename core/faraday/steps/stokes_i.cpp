#include "core/faraday/steps/stokes_i.h"

#include <Eigen/LU>

#include <cmath>
#include <numbers>

#include "core/faraday/steps/channels.h"

namespace verdet::faraday {
namespace {

/// 5σ, which noise passes in under one channel of a million.
constexpr float wild_stokes_i_chi2 = 25;
/// A curved power law's.
constexpr int stokes_i_parameters = 3;
// Both are by judgement. Among fewer channels, the curve can bend to any one of them.
constexpr int most_fit_steps = 30;
constexpr std::size_t fewest_for_robust_fit = 10;
// Stands in for missing error bars. It is far below any real noise, so the scatter decides.
constexpr float rounding_error = 1e-5F;

Eigen::Matrix3d normal_matrix(const QuadraticSums& sums) {
    const auto& m = sums.moments;
    Eigen::Matrix3d matrix;
    matrix << m[0], m[1], m[2], m[1], m[2], m[3], m[2], m[3], m[4];
    return matrix;
}

Eigen::Vector3d targets_of(const QuadraticSums& sums) { return Eigen::Vector3f(sums.targets.data()).cast<double>(); }

/// Whether Stokes I is clearly above zero in every part of the band, as a power law has to be.
bool stays_positive(const Floats& values, const Floats& weights, std::size_t count) {
    if (std::ranges::none_of(values, [](float value) { return value < 0; })) return true;
    // In each part, positive channels must outnumber negative ones by 2σ of a coin's tosses, or by a quarter of the
    // part. No run of negative ones may be over four channels and a 25th of the band. All are by judgement.
    constexpr std::size_t parts = 4, harmless_run = 4, longest_runs_in_band = 25;
    constexpr double lead_sigmas = 2, lead_share = 0.25;
    std::array<double, parts> balance{};
    std::size_t seen = 0;
    std::size_t negative_run = 0;
    for (std::size_t k = 0; k < values.size(); ++k) {
        if (weights[k] == 0) continue;
        balance[parts * seen++ / count] += values[k] > 0 ? 1 : -1;
        negative_run = values[k] < 0 ? negative_run + 1 : 0;
        if (negative_run > std::max(harmless_run, count / longest_runs_in_band)) return false;
    }
    const double part_size = static_cast<double>(count) / parts;
    return std::ranges::min(balance) > std::min(lead_sigmas * std::sqrt(part_size), lead_share * part_size);
}

}  // namespace

double StokesIModel::shape_at(double x) const { return std::exp(c[0] + x * (c[1] + x * c[2])); }

StokesIFit StokesIModel::about(double x) const {
    const auto error = [&](const Eigen::Vector3d& gradient) { return std::sqrt(gradient.dot(covariance * gradient)); };
    const double flux = unit * shape_at(x);
    if (!has_curve) return {static_cast<float>(flux), static_cast<float>(flux * error({1, 0, 0}))};
    return {.flux = static_cast<float>(flux),
            .flux_error = static_cast<float>(flux * error({1, x, x * x})),
            .spectral_index = static_cast<float>(c[1] + 2 * x * c[2]),
            .spectral_index_error = static_cast<float>(error({0, 1, 2 * x})),
            .curvature = static_cast<float>(c[2] * std::numbers::ln10),
            .curvature_error = static_cast<float>(error({0, 0, std::numbers::ln10})),
            .reduced_chi2 = static_cast<float>(reduced_chi2)};
}

void fit_stokes_i(const Spectrum& spectrum, std::span<const std::uint32_t> masked, const BandPlan& plan, bool robust,
                  StokesIModel& model) {
    model.spikes.clear();
    model.has_curve = true;
    model.followed = false;
    model.state = StokesIModel::State::absent;
    if (std::ranges::none_of(spectrum.i, [](float value) { return std::isnormal(value); })) return;
    model.state = StokesIModel::State::unusable;

    const CleaningKernels& kernels = cleaning_kernels();
    const Floats& x = plan.axes.log_freq;
    thread_local Floats values, weights, chi2;
    copy_padded(spectrum.i, values);
    for (const std::uint32_t channel : masked) {
        if (channel < values.size()) values[channel] = 0;
    }
    const bool has_errors = holds_errors(spectrum.di);
    if (has_errors) {
        copy_padded(spectrum.di, weights);
    } else {
        weights.assign(values.size(), rounding_error * typical_size(spectrum.i));
    }
    const auto [unit, count] = kernels.admit_stokes_i(values, weights);
    if (count < min_channels || !stays_positive(values, weights, count)) return;
    robust = robust && count >= fewest_for_robust_fit;

    // Logarithms tame wild channels, so a fit to them is a safe start.
    const QuadraticSums start = kernels.log_sums(values, weights, x);
    model.c = normal_matrix(start).inverse() * targets_of(start);
    float limit = std::numeric_limits<float>::max();
    float total_chi2 = 0;
    double snr2 = 0;
    bool settled = false;
    for (int step = 0;; ++step) {
        if (!model.c.allFinite()) return;
        const std::array c{static_cast<float>(model.c[0]), static_cast<float>(model.c[1]),
                           static_cast<float>(model.c[2])};
        total_chi2 = kernels.power_law(c, x, values, weights, model.shape, chi2);
        if (settled || step == most_fit_steps) break;

        const bool any_wild = robust && chi2[depth_kernels().argmax(chi2)] > wild_stokes_i_chi2;
        const float scatter = any_wild ? std::max(kernels.robust_mean(chi2, 1), 1.0F) : 1;
        if (robust) limit = wild_stokes_i_chi2 * scatter;
        const QuadraticSums sums = kernels.power_law_sums(x, values, weights, model.shape, chi2, limit);
        snr2 = sums.moments[0];
        model.covariance = normal_matrix(sums).inverse();
        const Eigen::Vector3d change = model.covariance * targets_of(sums);
        const double gain_chi2 = change.dot(targets_of(sums));
        const double relative_change = std::sqrt(std::abs(gain_chi2) / sums.moments[0]);
        constexpr double longest_step = 0.5;  // As an rms share of the flux, by judgement.
        model.c += change * std::min(1.0, longest_step / relative_change);
        // The next step would be far smaller than this one, so a robust fit stops early (by judgement). A plain fit
        // goes on to the limit of single precision, to match RM-Tools in every digit.
        constexpr double robust_tolerance = 3e-3, plain_tolerance = 2e-6;
        settled = relative_change < plain_tolerance ||
                  (robust && relative_change < robust_tolerance && (!any_wild || gain_chi2 < scatter));
    }

    if (total_chi2 > limit && chi2[depth_kernels().argmax(chi2)] > limit) {
        total_chi2 = 0;
        for (std::uint32_t k = 0; k < chi2.size(); ++k) {
            if (chi2[k] > limit) model.spikes.push_back(k);
            total_chi2 += chi2[k] > limit ? 0 : chi2[k];
        }
    }
    const double scatter =
        total_chi2 / std::max(static_cast<double>(count - model.spikes.size()) - stokes_i_parameters, 1.0);
    // A flux under five times its error, the convention for a detection, cannot be divided by.
    constexpr double most_relative_variance = 1.0 / (5 * 5);
    if (!(model.covariance(0, 0) * scatter < most_relative_variance) || !(model.covariance(1, 1) > 0))
        return model.spikes.clear();
    model.index_scatter = std::sqrt(model.covariance(1, 1) * scatter);
    model.reduced_chi2 = has_errors ? scatter : undefined;
    const auto used = static_cast<double>(count);
    constexpr double misfit_sigmas = 3;  // Of the reduced χ², by convention.
    model.misfit = std::sqrt(std::max(scatter - 1 - misfit_sigmas * std::sqrt(2 / used), 0.0) * used / snr2);
    if (!has_errors || (robust && scatter > 1)) model.covariance *= scatter;
    model.unit = unit;
    model.state = StokesIModel::State::fitted;
}

}  // namespace verdet::faraday
