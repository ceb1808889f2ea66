#include "core/faraday/qu_fit/samples.h"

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

}  // namespace

Samples::Samples(const Inspection& inspection) {
    const Measurement& measured = inspection.measurement;
    std::vector<const ChannelView*> used;
    for (const ChannelView& channel : inspection.channels) {
        if (channel.state == ChannelState::used) used.push_back(&channel);
    }
    const auto count = static_cast<Eigen::Index>(used.size());
    lambda2_m2.resize(count);
    lambda2_width_m2.resize(count);
    weight.resize(2 * count);
    data.resize(2 * count);
    for (Eigen::Index c = 0; c < count; ++c) {
        const ChannelView& channel = *used[c];
        lambda2_m2[c] = channel.lambda2_m2;
        lambda2_width_m2[c] = channel.lambda2_width_m2;
        weight.segment<2>(2 * c) << 1.0 / channel.dq, 1.0 / channel.du;
        data.segment<2>(2 * c) << channel.polarisation.real(), channel.polarisation.imag();
    }
    data.array() *= weight;
    if ((lambda2_width_m2 == 0).all()) lambda2_width_m2.resize(0);
    log_frequency = -0.5 * (lambda2_m2 / measured.lambda0_sq_m2).log();

    // No source is over 100% polarised, unless its Stokes I is on another scale. A flux has no such limit, but none
    // is believed that the band shows only a hundredth of.
    const double rms_amplitude = std::sqrt(2 * data.squaredNorm() / weight.square().sum());
    amplitude_limit = inspection.fractional ? std::max(1.0, 1.2 * rms_amplitude) : 100 * rms_amplitude;
    if (!inspection.fractional) {
        divisor_index = std::log(static_cast<double>(used.back()->divisor) / used.front()->divisor) /
                        (log_frequency[count - 1] - log_frequency[0]);
    }

    resolution_rad_m2 = measured.rmsf_fwhm_rad_m2;
    fading_rad_m2 = 1 / lambda2_m2.maxCoeff();
    peak_rad_m2 = measured.peak.depth_rad_m2;
    add_far_peaks(inspection.residual, measured.peak.noise, *this);
    add_far_peaks(inspection.clean, measured.peak.noise, *this);
}

}  // namespace verdet::faraday::qu
