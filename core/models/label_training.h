#pragma once

#include "core/ml/adaptation.h"
#include "core/ml/rules.h"
#include "core/models/model.h"

namespace verdet {

/// What became of the built-in model when it met someone's labels.
struct LabelTraining {
    /// LR's weight on a feature, in log-odds per standard deviation of the simulated sources.
    struct Weight {
        double before = 0, after = 0;
    };

    Model model;  ///< Of the vetting features if the labels moved it, and otherwise the built-in one, renamed.
    ml::Adaptation adaptation;
    std::vector<Weight> weights;  ///< For each of the vetting features.
    ml::Matrix examples;          ///< Those features of some simulated sources.
    std::vector<ml::Rule> rules_before,
        rules_after;  ///< The same rules in the same order. Before, they lack the sizes.

    const LabelHistory& history() const { return *model.summary().labels; }
    /// How far the memberships of a feature moved: the greatest change in any curve, from 0 to 1.
    double membership_shift(std::size_t feature) const;
};

/// `rows` hold the vetting features. `prior_log_odds` is what will be added to the model's. `history` needs only its
/// origin. Throws ml::BadExamples or Cancelled.
LabelTraining train_on_labels(const ml::Matrix& rows, ml::Labels labels, double prior_log_odds, LabelHistory history,
                              const Control& control = {});

}  // namespace verdet
