#pragma once

#include <vector>

#include "core/faraday/qu_fit/qu_fit.h"

namespace verdet::widgets {

/// The channels of a spectrum as they are worth drawing.
struct ChannelPoints {
    explicit ChannelPoints(const faraday::Inspection& inspection);

    /// The averages, or the channels themselves where each stands clear of the noise.
    const std::vector<faraday::ChannelView>& foreground() const { return averaged > 1 ? averages : used; }

    std::vector<faraday::ChannelView> used, outliers, masked;
    std::vector<faraday::ChannelView> averages;  ///< Weighted means of neighbours, with the thin model averaged alike.
    std::size_t averaged = 1;                    ///< The most channels in one mean.
    double gap_m2 = 0;                           ///< A step in λ² beyond which channels are no neighbours.
};

/// The thin model as channels, with NaN across the gaps of the band.
std::vector<faraday::ChannelView> thin_curve(const ChannelPoints& points);
std::vector<faraday::ChannelView> fit_curve(const ChannelPoints& points, const faraday::QuFit& fit);
inline bool allows_for_instrument(const std::optional<faraday::QuFit>& fit) { return fit && !fit->instrument.empty(); }
/// The channels without what the fit puts down to the telescope, since its curve is of the sky alone.
ChannelPoints less_instrument(const faraday::Inspection& inspection, const std::optional<faraday::QuFit>& fit);
/// The foreground less the fit, or else less the thin model, in units of its errors.
std::vector<faraday::ChannelView> residuals_of(const ChannelPoints& points, const std::optional<faraday::QuFit>& fit);

}  // namespace verdet::widgets
