#include "widgets/vet/channel_points.h"

#include <algorithm>
#include <cmath>

namespace verdet::widgets {
namespace {

using faraday::ChannelState;
using faraday::ChannelView;

void add_mean_of(std::span<const ChannelView> channels, std::vector<ChannelView>& means) {
    ChannelView mean{.state = ChannelState::used, .polarisation = 0, .dq = 0, .du = 0, .thin_model = 0};
    // Weights are relative to the first channel's, so that tiny error bars cannot overflow.
    const auto weight_of = [&](const ChannelView& channel) {
        const float ratio = (channels[0].dq + channels[0].du) / (channel.dq + channel.du);
        return ratio * ratio;
    };
    float total = 0;
    for (const ChannelView& channel : channels) total += weight_of(channel);
    for (const ChannelView& channel : channels) {
        const float share = weight_of(channel) / total;
        mean.lambda2_m2 += share * channel.lambda2_m2;
        mean.polarisation += share * channel.polarisation;
        mean.thin_model += share * channel.thin_model;
        mean.dq = std::hypot(mean.dq, share * channel.dq);
        mean.du = std::hypot(mean.du, share * channel.du);
    }
    means.push_back(mean);
}

std::vector<std::complex<double>> fit_at(const std::vector<ChannelView>& channels, const faraday::QuFit& fit) {
    std::vector<double> lambda2_m2(channels.size());
    std::ranges::transform(channels, lambda2_m2.begin(), &ChannelView::lambda2_m2);
    return fit.at(lambda2_m2);
}

}  // namespace

ChannelPoints::ChannelPoints(const faraday::Inspection& inspection) {
    for (const ChannelView& channel : inspection.channels) {
        if (channel.state == ChannelState::used) used.push_back(channel);
        if (channel.state == ChannelState::spike) outliers.push_back(channel);
        if (channel.state == ChannelState::masked) masked.push_back(channel);
    }
    if (used.size() < 2) return;
    const double span_m2 = used.front().lambda2_m2 - used.back().lambda2_m2;
    gap_m2 = span_m2 * std::max(0.04, 4.0 / used.size());

    constexpr double wanted_snr = 4;
    constexpr double fewest_points = 24;
    const faraday::Peak& peak = inspection.measurement.peak;
    if (!(peak.snr > 0)) return;
    const double needed = used.size() * std::pow(wanted_snr / peak.snr, 2);
    const auto most = static_cast<std::size_t>(std::min(needed, used.size() / fewest_points));
    if (most < 3) return;

    // A mean over a turning vector shrinks it; over one radian, by 4%. A peak of noise says nothing about turning.
    const double turning_m2 = peak.snr >= 6 ? 0.5 / std::abs(peak.depth_rad_m2) : gap_m2;
    const double widest_m2 = std::min(turning_m2, 2 * gap_m2);
    for (std::size_t first = 0; first < used.size();) {
        std::size_t count = 1;
        while (count < most && first + count < used.size() &&
               used[first].lambda2_m2 - used[first + count].lambda2_m2 < widest_m2) {
            ++count;
        }
        add_mean_of(std::span(used).subspan(first, count), averages);
        averaged = std::max(averaged, count);
        first += count;
    }
}

std::vector<ChannelView> thin_curve(const ChannelPoints& points) {
    std::vector<ChannelView> curve;
    for (const ChannelView& channel : points.used) {
        if (!curve.empty() && curve.back().lambda2_m2 - channel.lambda2_m2 > points.gap_m2) {
            curve.push_back({.lambda2_m2 = (curve.back().lambda2_m2 + channel.lambda2_m2) / 2});
        }
        curve.push_back({.lambda2_m2 = channel.lambda2_m2, .polarisation = channel.thin_model});
    }
    return curve;
}

std::vector<ChannelView> fit_curve(const ChannelPoints& points, const faraday::QuFit& fit) {
    std::vector<ChannelView> curve(std::max<std::size_t>(400, points.used.size()));
    for (std::size_t k = 0; k < curve.size(); ++k) {
        curve[k].lambda2_m2 =
            std::lerp(points.used.front().lambda2_m2, points.used.back().lambda2_m2, k / (curve.size() - 1.0));
    }
    const auto values = fit_at(curve, fit);
    for (std::size_t k = 0; k < curve.size(); ++k) curve[k].polarisation = values[k];
    return curve;
}

ChannelPoints less_instrument(const faraday::Inspection& inspection, const std::optional<faraday::QuFit>& fit) {
    if (!allows_for_instrument(fit)) return ChannelPoints(inspection);
    faraday::Inspection sky = inspection;
    for (std::size_t k = 0; k < std::min(sky.channels.size(), fit->instrument.size()); ++k)
        sky.channels[k].polarisation -= fit->instrument[k];
    return ChannelPoints(sky);
}

std::vector<ChannelView> residuals_of(const ChannelPoints& points, const std::optional<faraday::QuFit>& fit) {
    std::vector<ChannelView> residuals = points.foreground();
    const auto fitted = fit ? fit_at(residuals, *fit) : std::vector<std::complex<double>>();
    for (std::size_t k = 0; k < residuals.size(); ++k) {
        ChannelView& channel = residuals[k];
        const auto left = channel.polarisation - (fit ? std::complex<float>(fitted[k]) : channel.thin_model);
        channel.polarisation = {left.real() / channel.dq, left.imag() / channel.du};
    }
    return residuals;
}

}  // namespace verdet::widgets
