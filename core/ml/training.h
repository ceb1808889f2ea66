#pragma once

#include "core/ml/classifier.h"

namespace verdet::ml {

struct TrainSettings {
    LogisticSettings lr;
    ForestSettings xgb;
    TskShape tsk;
    MlpShape mlp;
    // The schedules' seeds give way to `seed`. Memberships take long to find their places, but their steps are cheap.
    Schedule tsk_schedule{.steps = 30000, .rate = 0.03, .check_every = 250, .patience = 60};
    Schedule mlp_schedule{.check_every = 100, .patience = 50};
    std::uint64_t seed = 1;

    bool tune = false;     ///< First search for `lr` and `xgb`. The trained models hold what was found.
    int tune_trials = 40;  ///< Random draws of `xgb`.
};

/// May be called from any thread, for several kinds at once. LR has no steps to report.
using KindLossWatcher = std::function<void(Kind, const LossPoint&)>;

/// One classifier for each of `kinds`, trained side by side. Rows must be finite and in random order.
/// Throws BadExamples or Cancelled.
std::vector<Classifier> train_classifiers(std::span<const Kind> kinds, const Matrix& rows, Labels labels,
                                          const TrainSettings& settings, const Control& control = {},
                                          const KindLossWatcher& watch = {});

Classifier train_classifier(Kind kind, const Matrix& rows, Labels labels, const TrainSettings& settings = {},
                            const Control& control = {});

}  // namespace verdet::ml
