#pragma once

#include "core/common/control.h"
#include "core/ml/scaling.h"

#include <nlohmann/json_fwd.hpp>

namespace verdet::ml {

enum class Penalty { l1, l2 };

/// As in scikit-learn: minimises c Σ loss + ‖w‖₁ or ½‖w‖², on standardised inputs, with a free intercept.
struct LogisticSettings {
    Penalty penalty = Penalty::l2;
    double c = 1;
    bool rising = false;  ///< No weight may be negative. It is not stored.
};

/// Logistic regression. Weights are per standard deviation of their input.
struct Logistic {
    LogisticSettings settings;
    Scaling scaling;
    std::vector<double> weights;
    std::vector<double> weight_errors;  ///< 1σ, from the curvature of the objective.
    double intercept = 0;

    /// Throws BadModel.
    static Logistic from_json(const nlohmann::json& json);
    nlohmann::json to_json() const;

    double log_odds(std::span<const float> row) const;
};

Logistic train_logistic(const Matrix& rows, Labels labels, const LogisticSettings& settings,
                        const Control& control = {});

/// What one row says: a probability of the positive class, and how many examples it counts as.
struct SoftLabel {
    double target = 0, weight = 1;
};

/// Goes on from `start`, with its settings and scaling, for at most `steps` Newton steps.
Logistic refit_logistic(Logistic start, const Matrix& rows, std::span<const SoftLabel> labels, int steps,
                        const Control& control = {});

}  // namespace verdet::ml
