#pragma once

#include "core/common/control.h"
#include "core/ml/loss.h"
#include "core/ml/shapley.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace verdet::ml {

/// XGBoost's hyperparameters, by its names.
struct ForestSettings {
    int n_estimators = 120;
    int max_depth = 5;
    double learning_rate = 0.1;
    double gamma = 0.3;
    double min_child_weight = 2;
    double subsample = 0.8;
    double colsample_bytree = 1;
    double scale_pos_weight = 1;
    double reg_alpha = 0.1;
    double reg_lambda = 1;
    bool rising = false;  ///< The log-odds may not fall as any input rises. It is not stored.
};

/// Gradient-boosted trees, run by XGBoost. Immutable, thread-safe and cheap to copy.
class Forest {
public:
    /// `watch` gets the training loss as trees are added.
    static Forest train(const Matrix& rows, Labels labels, const ForestSettings& settings, std::uint64_t seed,
                        const Control& control = {}, const LossWatcher& watch = {});

    /// Throws BadModel, also when the stored check rows are not reproduced.
    static Forest from_json(const nlohmann::json& json);
    nlohmann::json to_json() const;

    const ForestSettings& settings() const;
    std::size_t inputs() const;

    std::vector<float> log_odds(const Matrix& rows) const;
    /// XGBoost's TreeSHAP, for each row.
    std::vector<Attribution> explain(const Matrix& rows) const;
    /// Each input's share of the total gain of all splits.
    std::vector<double> importances() const;

private:
    struct State;
    explicit Forest(std::shared_ptr<const State> state) : state_(std::move(state)) {}

    std::shared_ptr<const State> state_;
};

}  // namespace verdet::ml
