#include "core/demix/adviser.h"

#include <algorithm>

#include "core/demix/inputs.h"
#include "core/ml/errors.h"

namespace verdet::demix {
namespace {

ml::Matrix empty_inputs(Policy policy, std::size_t observations) {
    return is_paper(policy) ? ml::Matrix(observations, paper_input_count)
                            : ml::Matrix(observations * outlier_count, shared_input_count);
}

void fill_inputs(Policy policy, const Observation& observation, const Geometry& geometry, double gain_variance,
                 std::span<float> values) {
    if (is_paper(policy)) return fill_paper_inputs(observation, geometry, values);
    fill_shared_inputs(observation, geometry, gain_variance, values);
}

}  // namespace

Subset likely(const PerOutlier<float>& probability) {
    Subset subset = 0;
    for (std::size_t k = 0; k < outlier_count; ++k)
        if (probability[k] > 0.5F) subset |= only(k);
    return subset;
}

Subset Advice::selected() const { return likely(probability); }

ml::Matrix input_rows(Policy policy, std::span<const Observation> observations, const Premises& premises) {
    ml::Matrix rows = empty_inputs(policy, observations.size());
    for (std::size_t i = 0; i < observations.size(); ++i) {
        const std::size_t size = rows.values().size() / observations.size();
        fill_inputs(policy, observations[i], geometry_of(observations[i]), premises.gain_variance,
                    rows.values().subspan(i * size, size));
    }
    return rows;
}

ml::Matrix Adviser::judged_rows(std::span<const Observation> observations) const {
    ml::Matrix rows = input_rows(policy_, observations, premises_);
    if (is_paper(policy_)) return rows;
    std::vector<std::size_t> judged;
    for (std::size_t row = 0; row < rows.rows(); ++row)
        if (rows(row, static_cast<std::size_t>(SharedInput::elevation)) > horizon_deg) judged.push_back(row);
    return rows.pick(judged);
}

Adviser::Adviser(Policy policy, ml::Network network, const Premises& premises)
    : policy_(policy), network_(std::move(network)), premises_(premises) {
    const ml::Matrix rows = empty_inputs(policy, 1);
    const bool fuzzy = policy == Policy::tsk || policy == Policy::paper_tsk;
    if (network_.inputs() != rows.columns() || network_.outputs() * rows.rows() != outlier_count ||
        network_.is_tsk() != fuzzy || premises.gain_variance < 0 || premises.gain_variance > 1) {
        throw ml::BadModel(std::string(policy_keys[index_of(policy)]));
    }
}

Advice Adviser::advise(const Observation& observation) const {
    Advice advice{geometry_of(observation)};
    if (!advice.geometry.target_up()) return advice;
    ml::Matrix rows = empty_inputs(policy_, 1);
    fill_inputs(policy_, observation, advice.geometry, premises_.gain_variance, rows.values());
    const ml::Matrix log_odds = network_.predict(rows);
    for (std::size_t k = 0; k < outlier_count; ++k) {
        if (!holds(advice.geometry.candidates(), k)) continue;
        const bool too_near = !is_paper(policy_) && advice.geometry.bearings[k].separation_deg < premises_.near_deg &&
                              rows(k, static_cast<std::size_t>(SharedInput::over_target)) > 0;
        if (too_near) advice.too_near |= only(k);
        advice.probability[k] = too_near ? 1 : ml::probability(log_odds.values()[k]);
    }
    return advice;
}

Timeline follow(const Adviser& adviser, const Observation& start, double duration_s, double step_s) {
    const auto steps = static_cast<std::size_t>(std::ceil(duration_s / step_s));
    Timeline timeline;
    PerOutlier<std::vector<float>> probabilities;
    for (std::size_t step = 0; step <= steps; ++step) {
        Observation observation = start;
        if (step > 0) observation.unix_time_s += duration_s * step / steps;
        TimedAdvice& snapshot = timeline.snapshots.emplace_back(observation.unix_time_s, adviser.advise(observation));
        if (!snapshot.advice.geometry.target_up()) continue;
        ++timeline.usable;
        for (std::size_t k = 0; k < outlier_count; ++k) probabilities[k].push_back(snapshot.advice.probability[k]);
    }
    if (timeline.usable == 0) return timeline;

    for (std::size_t k = 0; k < outlier_count; ++k) {
        std::ranges::sort(probabilities[k]);
        timeline.probability[k] = probabilities[k][timeline.usable * 3 / 4];
        const auto advised = probabilities[k].end() - std::ranges::upper_bound(probabilities[k], 0.5F);
        timeline.advised_share[k] = static_cast<float>(advised) / timeline.usable;
    }
    return timeline;
}

}  // namespace verdet::demix
