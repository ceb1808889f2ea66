#pragma once

#include <vector>

#include "core/faraday/analysis.h"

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

}  // namespace verdet::widgets
