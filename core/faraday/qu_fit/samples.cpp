#include "core/faraday/qu_fit/samples.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <functional>

namespace verdet::faraday::qu {
namespace {

void add_far_peaks(const DepthCurve& curve, double noise, Samples& samples) {
    constexpr std::size_t most = 4;
    constexpr double false_alarm = 1e-3;
    const auto& values = curve.values;
    const double widths = curve.grid.step_rad_m2 * static_cast<double>(values.size()) / samples.resolution_rad_m2;
    // Noise crosses a high level about four times for each RMSF width searched.
    const double least_power = 2 * noise * noise * std::log(4 * std::max(widths, 1.0) / false_alarm);

    std::vector<std::pair<float, double>> peaks;
    for (std::size_t k = 1; k + 1 < values.size(); ++k) {
        const float power = std::norm(values[k]);
        const double depth = curve.grid.depth_rad_m2(static_cast<double>(k));
        if (power > least_power && power > std::norm(values[k - 1]) && power >= std::norm(values[k + 1]) &&
            std::abs(depth - samples.peak_rad_m2) > near_widths * samples.resolution_rad_m2) {
            peaks.emplace_back(power, depth);
        }
    }
    std::ranges::sort(peaks, std::greater());
    auto& kept = samples.far_peaks_rad_m2;
    const std::size_t limit = kept.size() + most;
    for (const auto& peak : peaks) {
        const auto beside = [&](double depth) { return std::abs(depth - peak.second) < 2 * samples.resolution_rad_m2; };
        if (kept.size() < limit && std::ranges::none_of(kept, beside)) kept.push_back(peak.second);
    }
}

std::vector<std::size_t> channels_in_use(const Inspection& inspection) {
    std::vector<std::size_t> used;
    for (std::size_t c = 0; c < inspection.channels.size(); ++c) {
        if (inspection.channels[c].state == ChannelState::used) used.push_back(c);
    }
    return used;
}

QuChannels channels_to_fit(const Inspection& inspection, const std::vector<std::size_t>& used) {
    std::vector<double> lambda2_m2(used.size());
    std::ranges::transform(used, lambda2_m2.begin(), [&](std::size_t c) { return inspection.channels[c].lambda2_m2; });
    QuChannels channels(lambda2_m2, inspection.measurement.lambda0_sq_m2);
    channels.foreground_rad_m2 = inspection.foreground_rad_m2;
    channels.lambda2_width_m2.resize(channels.half());
    for (std::size_t c = 0; c < used.size(); ++c) {
        const ChannelView& channel = inspection.channels[used[c]];
        channels.lambda2_width_m2[c] = channel.lambda2_width_m2;
        channels.weight[c] = 1.0 / channel.dq;
        channels.weight[channels.half() + c] = 1.0 / channel.du;
    }
    if (std::ranges::max(channels.lambda2_width_m2) == 0) channels.lambda2_width_m2.clear();
    return channels;
}

}  // namespace

Samples::Samples(const Inspection& inspection)
    : band_channels(channels_in_use(inspection)),
      channels(channels_to_fit(inspection, band_channels)),
      data(VectorXd::Zero(channels.rows())) {
    const Measurement& measured = inspection.measurement;
    const std::size_t count = band_channels.size(), half = channels.half();
    double total_weight = 0;
    for (std::size_t c = 0; c < count; ++c) {
        const std::complex<float> value = inspection.channels[band_channels[c]].polarisation;
        const double for_q = channels.weight[c], for_u = channels.weight[half + c];
        data[c] = value.real() * for_q;
        data[half + c] = value.imag() * for_u;
        log_normalisation += std::log(for_q * for_u / (2 * pi));
        total_weight += for_q * for_q + for_u * for_u;
    }
    rms_amplitude = std::sqrt(2 * data.squaredNorm() / total_weight);
    if (!inspection.fractional) {
        const double first = inspection.channels[band_channels.front()].divisor;
        divisor_index = std::log(inspection.channels[band_channels.back()].divisor / first) /
                        (channels.log_frequency[count - 1] - channels.log_frequency[0]);
    }

    resolution_rad_m2 = measured.rmsf_fwhm_rad_m2;
    fading_rad_m2 = 1 / channels.longest_m2;
    hiding_rad_m2 = 1 / channels.lambda2_m2[count - 1];
    thickest_rad_m2 = std::max(8 * resolution_rad_m2, pi * hiding_rad_m2);
    peak_rad_m2 = measured.peak.depth_rad_m2;
    add_far_peaks(inspection.residual, measured.peak.noise, *this);
    add_far_peaks(inspection.clean, measured.peak.noise, *this);

    // A peak that noise could have made says nothing of where the source is.
    std::vector<double> depths = far_peaks_rad_m2;
    depths.push_back(peak_rad_m2);
    const double margin = near_widths * resolution_rad_m2;
    plausible_depths = {std::ranges::min(depths) - margin, std::ranges::max(depths) + margin};
    if (measured.peak.snr < 6) {
        plausible_depths = {std::min<double>(plausible_depths.low, -measured.phi_max_rad_m2),
                            std::max<double>(plausible_depths.high, measured.phi_max_rad_m2)};
    }
}

void Samples::allow_for(std::span<const VectorXd> terms) {
    if (terms.empty()) return;
    const auto kept = static_cast<Index>(terms.size());
    MatrixXd shapes(rows(), kept);
    for (Index k = 0; k < kept; ++k) shapes.col(k) = terms[k];

    MatrixXd precision(kept, kept);
    qu_kernels().products(shapes.data(), kept, shapes.data(), kept, rows(), precision.data());
    precision.diagonal().array() += 1;
    const MatrixXd root = precision.llt().matrixL();
    log_normalisation -= root.diagonal().array().log().sum();
    for (Index k = 0; k < kept; ++k) {
        for (Index j = 0; j < k; ++j) shapes.col(k) -= root(k, j) * shapes.col(j);
        shapes.col(k) /= root(k, k);
    }
    terms_.assign(shapes.data(), shapes.data() + kept * rows());
    term_count_ = kept;
}

void Samples::gram(const double* columns, Index count, MatrixXd& out) const {
    out.resize(count, count);
    qu_kernels().products(columns, count, columns, count, rows(), out.data());
    if (term_count_ == 0) return;
    thread_local std::vector<double> along;
    along.resize(term_count_ * count);
    qu_kernels().products(terms_.data(), term_count_, columns, count, rows(), along.data());
    const Eigen::Map<const MatrixXd> taken_up(along.data(), term_count_, count);
    for (Index k = 0; k < count; ++k) {
        for (Index j = k; j < count; ++j) out(k, j) = out(j, k) -= taken_up.col(j).dot(taken_up.col(k));
    }
}

VectorXd Samples::instrument_part(const VectorXd& residual) const {
    const Eigen::Map<const MatrixXd> terms(terms_.data(), rows(), term_count_);
    VectorXd part = VectorXd::Zero(rows());
    for (Index k = 0; k < term_count_; ++k) part += terms.col(k).dot(residual) * terms.col(k);
    return part;
}

}  // namespace verdet::faraday::qu
