#include "core/explain/curves.h"

#include <algorithm>
#include <numeric>

namespace verdet {
namespace {

std::vector<double> quantile_depths(const faraday::DepthGrid& grid, const std::vector<float>& masses, int count) {
    std::vector<double> below(masses.size());
    std::inclusive_scan(masses.begin(), masses.end(), below.begin(), std::plus(), 0.0);
    std::vector<double> depths;
    for (int k = 0; k < count; ++k) {
        const double level = below.back() * (k + 0.5) / count;
        const auto sample = std::ranges::lower_bound(below, level) - below.begin();
        depths.push_back(
            grid.depth_rad_m2(static_cast<double>(sample) + 0.5 - (below[sample] - level) / masses[sample]));
    }
    return depths;
}

}  // namespace

std::vector<Move> transport_plan(const faraday::SimpleFit& fit, int shares) {
    if (fit.observed.empty() || fit.transport.empty()) return {};
    const auto from = quantile_depths(fit.window, fit.observed, shares);
    const auto to = quantile_depths(fit.window, fit.transport, shares);
    std::vector<Move> plan(from.size());
    for (std::size_t k = 0; k < plan.size(); ++k) plan[k] = {from[k], to[k]};
    return plan;
}

AlignedAmplitude aligned_amplitude(const faraday::Inspection& inspection, std::size_t bins) {
    std::vector<faraday::ChannelView> used = inspection.channels;
    std::erase_if(used, [](const auto& channel) { return channel.state != faraday::ChannelState::used; });
    bins = std::min(bins, used.size());
    AlignedAmplitude result;
    for (std::size_t bin = 0; bin < bins; ++bin) {
        double weights = 0, lambda2 = 0, amplitude = 0, model = 0;
        for (std::size_t c = bin * used.size() / bins; c < (bin + 1) * used.size() / bins; ++c) {
            const faraday::ChannelView& channel = used[c];
            const double weight = std::pow((channel.dq + channel.du) / 2, -2);
            weights += weight;
            lambda2 += weight * channel.lambda2_m2;
            amplitude += weight * (channel.polarisation * std::polar(1.0F, -std::arg(channel.thin_model))).real();
            model += weight * std::abs(channel.thin_model);
        }
        result.lambda2_m2.push_back(lambda2 / weights);
        result.amplitude.push_back(amplitude / weights);
        result.error.push_back(1 / std::sqrt(weights));
        result.thin_model.push_back(model / weights);
    }
    return result;
}

}  // namespace verdet
