#pragma once

#include "core/ml/training.h"
#include "core/models/model.h"

namespace verdet {

/// Measured sources of a simulation, a row each.
struct Examples {
    /// NaN in rows that a classifier is not asked about: bad data and, except with the paper's features, undetected
    /// sources. Their log-odds come out as NaN, which the scores count as simple.
    ml::Matrix features;
    std::vector<std::uint8_t> labels;  ///< 1 for complex.
    std::vector<float> snr;            ///< Of the peak, as measured.
    std::vector<faraday::Truth> truths;
    std::vector<std::size_t> sources;  ///< faraday::simulate(recipe.simulation, source) draws the spectrum again.

    std::size_t size() const { return labels.size(); }
    Examples pick(std::span<const std::size_t> rows) const;
    /// The rows with finite features.
    Examples usable() const;
    void append(const Examples& more);
};

/// Sources [first, first + count) of the recipe's simulation. Those from first_held_out() on were never trained on,
/// and there is no end to them.
Examples simulate_examples(const Recipe& recipe, std::size_t first, std::size_t count, const Control& control = {});

/// The paper's hyperparameters for its features, and Verdet's own otherwise.
ml::TrainSettings train_settings(const Recipe& recipe);

/// Fits all four classifiers and scores them. Throws ml::BadExamples or Cancelled.
Model fit_model(const Recipe& recipe, const Examples& training, const Examples& held_out,
                const ml::TrainSettings& settings, const Control& control = {}, const ml::KindLossWatcher& watch = {});

/// simulate_examples(), then fit_model().
Model train(const Recipe& recipe, const Control& control = {}, const ml::KindLossWatcher& watch = {});

/// Of each column.
std::vector<FeatureRange> feature_ranges(const ml::Matrix& rows);

Scores score(const ml::Classifier& classifier, const Examples& examples);

}  // namespace verdet
