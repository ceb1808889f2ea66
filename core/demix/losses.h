#pragma once

#include <span>

#include "core/demix/search.h"
#include "core/ml/loss.h"

namespace verdet::demix {

/// The regret to expect when each outlier is drawn with its probability, in units of the cost of one direction, plus
/// `cross_entropy_weight` times the cross-entropy against the best subset. Regret alone would drive every probability
/// to 0 or 1. An example is five rows of one output; those of outliers that have set are ignored.
ml::Loss regret_loss(std::span<const Example> examples, double cross_entropy_weight);

/// The paper's: squared error against each outlier's share of the weights exp(-AIC / 100). An example is one row of
/// five outputs.
ml::Loss softmin_loss(std::span<const Example> examples);

}  // namespace verdet::demix
