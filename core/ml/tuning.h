#pragma once

#include "core/ml/forest.h"
#include "core/ml/logistic.h"

namespace verdet::ml {

/// The best of both penalties and ten values of c from 0.001 to 100, by the log loss of 5-fold cross-validation.
LogisticSettings tune_logistic(const Matrix& rows, Labels labels, const Control& control = {});

/// The best of `start` and `trials` random draws, by the log loss on a fifth of the rows.
ForestSettings tune_forest(const Matrix& rows, Labels labels, const ForestSettings& start, int trials,
                           std::uint64_t seed, const Control& control = {});

}  // namespace verdet::ml
