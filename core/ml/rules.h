#pragma once

#include "core/ml/classifier.h"

namespace verdet::ml {

/// Where a membership's centre lies among the data, by quantile.
enum class Level { very_low, low, medium, high, very_high };

/// "Input is about `centre`": a Gaussian membership, in the input's own units.
struct Term {
    double centre = 0;
    double width = 1;  ///< σ.
    Level level = Level::medium;
    /// From 0 to 1: how much of the rule's firing this input decides. It is the mean of what is lost when the input is
    /// ignored and what is got right by it alone, so an input still counts when another says the same.
    double relevance = 0;

    double membership(double value) const;
};

/// "Output = at_centre + Σ slopes × (input − centre)", in log-odds and the inputs' own units.
struct Consequent {
    double at_centre = 0;
    std::vector<double> slopes;
    std::vector<double> effects;  ///< Each slope times the spread of its input among the rows that the rule fires on.
    double mean_probability = 0;  ///< Of the whole model, over the rows that the rule fires on.
};

struct Rule {
    std::vector<Term> terms;              ///< One an input.
    std::vector<Consequent> consequents;  ///< One an output.
    double share = 0;                     ///< Of the rows, those on which this rule fires most.

    double log_odds(std::span<const float> row, std::size_t output = 0) const;
};

/// The rules of a TSK network, in the order of Network::firing, measured on `rows`. An MLP has none.
/// Without layer_norm or hidden layers, each output is exactly Σ firing × Rule::log_odds.
std::vector<Rule> describe_rules(const Network& network, const Matrix& rows, const Calibration& calibration = {});

/// The same, calibration included. Empty unless the kind is tsk.
std::vector<Rule> describe_rules(const Classifier& classifier, const Matrix& rows);

/// For each row, the TSK rule that fires most.
std::vector<std::size_t> governing_rules(const Network& network, const Matrix& rows);

}  // namespace verdet::ml
