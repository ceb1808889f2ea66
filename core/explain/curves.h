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

/// The polarisation that lines up with the best thin screen, in bins of λ². Unlike |q + iu| it has no noise bias.
struct AlignedAmplitude {
    std::vector<double> lambda2_m2, amplitude, error, thin_model;
};

AlignedAmplitude aligned_amplitude(const faraday::Inspection& inspection, std::size_t bins);

}  // namespace verdet
