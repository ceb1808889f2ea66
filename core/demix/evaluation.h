#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/demix/adviser.h"
#include "core/demix/inputs.h"
#include "core/demix/search.h"
#include "core/ml/diagnoses.h"

namespace verdet::demix {

/// How each policy did on one observation.
struct Outcome {
    float best_aic = 0;
    std::array<float, policy_count> regret{};
};

/// `advisers` are the four networks, in the order of Policy.
std::vector<Outcome> evaluate(std::span<const Adviser> advisers, std::span<const Example> examples);

struct Estimate {
    double mean = 0;
    double error = 0;  ///< Standard error of the mean.
};

std::array<Estimate, policy_count> mean_regrets(std::span<const Outcome> outcomes);

/// Brackets the least mean regret that any adviser can reach, since none knows the target field, gains and noise.
struct RegretFloor {
    double low = 0;   ///< Each geometry's best subset on average, scored on the draws that chose it.
    double high = 0;  ///< The same, with each draw left out of its own choice.
};

/// From runs of examples that share an observation. Nothing unless every run has at least two.
std::optional<RegretFloor> regret_floor(std::span<const Example> examples);

/// What shuffling its inputs does to one of the paper's networks.
struct PaperDiagnoses {
    ml::InputDiagnosis target_separation;
    std::array<ml::InputDiagnosis, angle_count> angles;  ///< Each Angle, for all directions at once.
    PerOutlier<ml::InputDiagnosis> elevations;

    /// The paper's conclusions, judged by mean influence on the probabilities.
    bool target_separation_is_redundant() const { return target_separation.redundant; }
    bool azimuth_matches_elevation() const;  ///< Within a factor of 1.5.
    bool separation_matters_least() const;
    bool elevation_matters_less_if_never_set() const;  ///< On average over CasA and CygA, against the other three.

    double influence(Angle angle) const { return angles[static_cast<std::size_t>(angle)].mean_influence; }
};

PaperDiagnoses diagnose(const Adviser& paper_adviser, std::span<const Example> unseen, const Control& control = {});

std::vector<Observation> observations_of(std::span<const Example> examples);

}  // namespace verdet::demix
