#include "core/demix/evaluation.h"

#include <algorithm>

#include "core/demix/losses.h"

namespace verdet::demix {

std::vector<Observation> observations_of(std::span<const Example> examples) {
    std::vector<Observation> observations(examples.size());
    std::ranges::transform(examples, observations.begin(), &Example::observation);
    return observations;
}

std::vector<Outcome> evaluate(std::span<const Adviser> advisers, std::span<const Example> examples) {
    std::vector<Outcome> outcomes;
    for (const auto& [observation, scores] : examples) {
        const Geometry geometry = geometry_of(observation);
        Outcome& outcome = outcomes.emplace_back(scores.aic[scores.best()]);
        for (std::size_t i = 0; i < policy_count; ++i) {
            outcome.regret[i] = scores.regret(i < network_count ? advisers[i].advise(observation).selected()
                                                                : fixed_choice(static_cast<Policy>(i), geometry));
        }
    }
    return outcomes;
}

std::array<Estimate, policy_count> mean_regrets(std::span<const Outcome> outcomes) {
    const auto count = static_cast<double>(outcomes.size());
    std::array<Estimate, policy_count> estimates;
    for (std::size_t i = 0; i < policy_count; ++i) {
        double mean = 0;
        for (const Outcome& outcome : outcomes) mean += outcome.regret[i] / count;
        double squares = 0;
        for (const Outcome& outcome : outcomes) squares += std::pow(outcome.regret[i] - mean, 2);
        estimates[i] = {mean, std::sqrt(squares / (count * (count - 1)))};
    }
    return estimates;
}

std::optional<RegretFloor> regret_floor(std::span<const Example> examples) {
    RegretFloor floor;
    for (auto first = examples.begin(); first != examples.end();) {
        const auto differs = [&](const Example& example) { return example.observation != first->observation; };
        const std::span run(first, std::find_if(first, examples.end(), differs));
        if (run.size() < 2) return std::nullopt;
        Scores total;
        for (const Example& draw : run)
            std::ranges::transform(total.aic, draw.scores.aic, total.aic.begin(), std::plus());
        for (const Example& draw : run) {
            Scores others;
            std::ranges::transform(total.aic, draw.scores.aic, others.aic.begin(), std::minus());
            floor.low += draw.scores.regret(total.best()) / examples.size();
            floor.high += draw.scores.regret(others.best()) / examples.size();
        }
        first += run.size();
    }
    return floor;
}

bool PaperDiagnoses::azimuth_matches_elevation() const {
    const auto [less, more] = std::minmax({influence(Angle::azimuth), influence(Angle::elevation)});
    return more <= 1.5 * less;
}

bool PaperDiagnoses::separation_matters_least() const {
    return influence(Angle::separation) < std::min(influence(Angle::azimuth), influence(Angle::elevation));
}

bool PaperDiagnoses::elevation_matters_less_if_never_set() const {
    const auto mean_influence = [&](bool never_sets) {
        double sum = 0;
        int count = 0;
        for (std::size_t k = 0; k < outlier_count; ++k) {
            if (outliers()[k].never_sets() != never_sets) continue;
            sum += elevations[k].mean_influence;
            ++count;
        }
        return sum / count;
    };
    return mean_influence(true) < mean_influence(false);
}

PaperDiagnoses diagnose(const Adviser& paper_adviser, std::span<const Example> unseen, const Control& control) {
    std::vector<ml::InputSet> sets{{paper_input(Angle::separation, target_direction)}};
    for (const Angle angle : {Angle::elevation, Angle::azimuth, Angle::separation}) {
        ml::InputSet& set = sets.emplace_back();
        for (std::size_t k = 0; k < direction_count; ++k) set.push_back(paper_input(angle, k));
    }
    for (std::size_t k = 0; k < outlier_count; ++k) sets.push_back({paper_input(Angle::elevation, k)});

    const auto found = ml::diagnose_inputs(
        [&](const ml::Matrix& rows) { return paper_adviser.network().predict(rows); },
        input_rows(paper_adviser.policy(), observations_of(unseen)), softmin_loss(unseen), sets, control);
    PaperDiagnoses diagnoses{found[0]};
    std::copy_n(found.begin() + 1, angle_count, diagnoses.angles.begin());
    std::copy_n(found.begin() + 1 + angle_count, outlier_count, diagnoses.elevations.begin());
    return diagnoses;
}

}  // namespace verdet::demix
