#pragma once

#include "core/ml/matrix.h"

#include <cmath>

namespace verdet::ml {

inline double probability(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }
inline double logit(double probability) { return std::log(probability / (1 - probability)); }

/// What training minimises. An example is `group` consecutive rows of the inputs, which are scored together.
struct Loss {
    /// Returns the loss summed over `examples`, and writes its derivative by each output to `gradient`.
    /// Rows [i * group, (i + 1) * group) of `outputs` and `gradient` belong to examples[i]. Must be thread-safe.
    std::function<double(std::span<const std::size_t> examples, const Matrix& outputs, Matrix& gradient)> sum;
    std::size_t group = 1;

    /// The mean over all examples, given the outputs for all rows.
    double mean(const Matrix& outputs) const;
};

/// Cross-entropy, summed over outputs. `targets` holds a probability for each row and output.
Loss logistic_loss(Matrix targets);
Loss logistic_loss(Labels labels);

/// (probability(output) − target)², summed over outputs.
Loss squared_loss(Matrix targets);

/// Reported while a model trains. Losses are means over examples.
struct LossPoint {
    int step = 0;
    double training = 0;
    double held_out = 0;  ///< NaN when nothing is held out.
};
using LossWatcher = std::function<void(const LossPoint&)>;

}  // namespace verdet::ml
