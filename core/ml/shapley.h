#pragma once

#include "core/ml/matrix.h"

namespace verdet::ml {

/// A log-odds, shared out: baseline + Σ contributions.
struct Attribution {
    double baseline = 0;
    std::vector<double> contributions;

    double total() const;
};

/// Columns that act as one, such as the sine and cosine of an angle.
using InputSet = std::vector<std::size_t>;

/// One set a column.
std::vector<InputSet> single_inputs(std::size_t columns);

inline constexpr std::size_t max_shapley_players = 20;

/// Exact Shapley values of `row`, one Attribution an output and one contribution a player. An absent player takes its
/// values from each `background` row in turn, so the cost is 2^players × background rows predictions.
/// No `players` means single_inputs.
std::vector<Attribution> shapley_values(const Predict& predict, std::span<const float> row, const Matrix& background,
                                        std::vector<InputSet> players = {});

}  // namespace verdet::ml
