#pragma once

#include <vector>

#include "core/faraday/analysis.h"

/// What the pictures of features need beyond an Inspection's own curves.
namespace verdet {

/// One equal share of |F|, and where the optimal transport to the nearest simple FDF takes it.
struct Move {
    double from_rad_m2 = 0;
    double to_rad_m2 = 0;
};

/// In one dimension the optimal plan pairs equal quantiles.
std::vector<Move> transport_plan(const faraday::SimpleFit& fit, int shares);

/// A difference from a screen, as shares of its amplitude: along its polarisation, and across it.
struct Binned {
    std::vector<double> lambda2_m2, along, across, error;
};

/// Averages `relative`, which is a spectrum over `reference`, less 1. With 0 bins each used channel keeps its own.
Binned binned(const faraday::Inspection& inspection, const faraday::ChannelCurve& relative,
              const faraday::ChannelCurve& reference, std::size_t bins);

/// The spectrum, or an account of it, over the best thin screen, less 1.
faraday::ChannelCurve over_thin_screen(const faraday::Inspection& inspection,
                                       const faraday::ChannelCurve* account = nullptr);
faraday::ChannelCurve thin_screen_of(const faraday::Inspection& inspection);

/// Few for a faint source, so that its shape shows through the noise.
std::size_t telling_bins(const faraday::Measurement& measured);

}  // namespace verdet
