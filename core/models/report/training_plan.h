#pragma once

#include "core/models/report/model_report.h"

namespace verdet {

/// A recipe, with what the window lets a user add to it.
struct TrainingPlan {
    /// A region gets this many more examples, unless `most_draws` simulated sources do not yield them.
    static constexpr std::size_t wanted_per_region = 2000;

    Recipe recipe;
    std::size_t rules = ml::TskShape().rules;
    std::optional<ml::Kind> default_kind;  ///< Without one, the held-out scores decide.
    std::vector<ml::Region> regions;       ///< Where to simulate more.
    std::size_t most_draws = 100'000;

    /// The plan that would train `model` again.
    static TrainingPlan of(const Model& model);
};

struct PlannedModel {
    Model model;
    TrainingPlan plan;
    ml::Matrix added;  ///< The features of the examples that were simulated for the plan's regions.
};

/// Examples in a region are kept from fresh draws by their features alone, so the odds of complexity there stay as the
/// simulation has them. Throws ml::BadExamples or Cancelled.
PlannedModel train_planned(const TrainingPlan& plan, const Control& control = {},
                           const ml::KindLossWatcher& watch = {});

/// A region, with the share of the training examples that it holds.
struct TrainingGap {
    ml::Region region;
    double training_share = 0;
};

/// Where the model had few examples: first where `wanted` rows lie, then along each feature. The report's sources stand
/// for the recipe's training half, and `added` is as in PlannedModel.
std::vector<TrainingGap> training_gaps(const ModelReport& report, const ml::Matrix& added, const ml::Matrix& wanted);

}  // namespace verdet
