#pragma once

#include "core/common/control.h"
#include "core/ml/loss.h"
#include "core/ml/shapley.h"

namespace verdet::ml {

/// What happens when an input, or a set of them, is shuffled among the examples.
struct InputDiagnosis {
    std::vector<double> influence;  ///< For each output, the mean absolute change in probability.
    double mean_influence = 0;      ///< Over the outputs.
    double loss_increase = 0;       ///< As a share of the unshuffled loss.
    double loss_increase_error = 0;
    bool constant = false;
    bool redundant = false;  ///< The loss rises by under 1%, or by under twice its error.
};

/// One diagnosis for each of `sets`; none means single_inputs. Give it examples that the model was not trained on.
/// With groups, a row swaps only with rows at the same place in other groups.
std::vector<InputDiagnosis> diagnose_inputs(const Predict& predict, const Matrix& rows, const Loss& loss,
                                            std::vector<InputSet> sets = {}, const Control& control = {});

struct Interval {
    std::size_t input;
    float low;
    float high;
};

/// A box in one or two inputs.
struct Region {
    std::vector<Interval> bounds;
    std::size_t examples = 0;  ///< Training rows inside.
    std::size_t wanted = 0;    ///< Rows of `wanted` inside.

    bool contains(std::span<const float> row) const;
};

/// Where training examples are few, worst first. With `wanted` rows (those that the model will be used on): boxes that
/// hold a far larger share of them than of `training`. Without: the thinly covered stretches of each input's range.
std::vector<Region> sparse_regions(const Matrix& training, const Matrix& wanted = {}, std::size_t most = 5);

}  // namespace verdet::ml
