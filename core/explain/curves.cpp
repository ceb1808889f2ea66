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

Binned binned(const faraday::Inspection& inspection, const faraday::ChannelCurve& relative,
              const faraday::ChannelCurve& reference, std::size_t bins) {
    std::vector<std::size_t> used;
    for (std::size_t c = 0; c < relative.size(); ++c) {
        if (inspection.channels[c].state == faraday::ChannelState::used && std::isfinite(std::norm(relative[c])))
            used.push_back(c);
    }
    if (bins == 0 || bins > used.size()) bins = used.size();
    Binned result;
    for (std::size_t bin = 0; bin < bins; ++bin) {
        double weights = 0, lambda2 = 0;
        std::complex<double> sum;
        for (std::size_t k = bin * used.size() / bins; k < (bin + 1) * used.size() / bins; ++k) {
            const faraday::ChannelView& channel = inspection.channels[used[k]];
            const double weight = std::norm(reference[used[k]]) * std::pow((channel.dq + channel.du) / 2, -2);
            weights += weight;
            lambda2 += weight * channel.lambda2_m2;
            sum += weight * std::complex<double>(relative[used[k]]);
        }
        result.lambda2_m2.push_back(lambda2 / weights);
        result.along.push_back(sum.real() / weights);
        result.across.push_back(sum.imag() / weights);
        result.error.push_back(1 / std::sqrt(weights));
    }
    return result;
}

faraday::ChannelCurve thin_screen_of(const faraday::Inspection& inspection) {
    faraday::ChannelCurve curve(inspection.channels.size());
    std::ranges::transform(inspection.channels, curve.begin(), &faraday::ChannelView::thin_model);
    return curve;
}

faraday::ChannelCurve over_thin_screen(const faraday::Inspection& inspection, const faraday::ChannelCurve* account) {
    faraday::ChannelCurve curve(account ? account->size() : inspection.channels.size());
    for (std::size_t c = 0; c < curve.size(); ++c) {
        const faraday::ChannelView& channel = inspection.channels[c];
        curve[c] = (account ? (*account)[c] : channel.polarisation) / channel.thin_model - 1.0F;
    }
    return curve;
}

std::size_t telling_bins(const faraday::Measurement& measured) {
    const double misfit_sigma = measured.peak.snr * measured.departure;
    return misfit_sigma > 5 ? static_cast<std::size_t>(std::min(2 * misfit_sigma, 60.0)) : 10;
}

}  // namespace verdet
