#include "core/demix/losses.h"

#include <memory>

namespace verdet::demix {
namespace {

struct Stakes {
    std::array<float, subset_count> regret{};
    Subset best = 0;
    Subset candidates = 0;
};

/// The mean of `regret` over subsets drawn with these probabilities, and its slope by each of them.
float expected_regret(const std::array<float, subset_count>& regret, const PerOutlier<float>& probability,
                      PerOutlier<float>& slopes) {
    // means[n + s], for s < n = 2^k, is the mean over outliers k and up, with the lower ones fixed as in subset s.
    std::array<float, 2 * subset_count> means{};
    std::ranges::copy(regret, means.begin() + subset_count);
    for (std::size_t k = outlier_count; k-- > 0;) {
        const Subset n = only(k);
        for (Subset s = 0; s < n; ++s)
            means[n + s] = means[2 * n + s] + probability[k] * (means[3 * n + s] - means[2 * n + s]);
    }
    std::array<float, subset_count> chances{1};
    for (std::size_t k = 0; k < outlier_count; ++k) {
        const Subset n = only(k);
        slopes[k] = 0;
        for (Subset s = 0; s < n; ++s) {
            slopes[k] += chances[s] * (means[3 * n + s] - means[2 * n + s]);
            chances[n + s] = chances[s] * probability[k];
            chances[s] -= chances[n + s];
        }
    }
    return means[1];
}

double example_loss(const Stakes& stakes, float cross_entropy_weight, const float* log_odds, float* gradient) {
    PerOutlier<float> probability{};
    double cross_entropy = 0;
    for (std::size_t k = 0; k < outlier_count; ++k) {
        if (!holds(stakes.candidates, k)) continue;
        const float odds = std::exp(-std::abs(log_odds[k]));  // Of the less likely outcome, so it cannot overflow.
        probability[k] = (log_odds[k] > 0 ? 1 : odds) / (1 + odds);
        cross_entropy += std::log(1 + odds) + std::max(holds(stakes.best, k) ? -log_odds[k] : log_odds[k], 0.0F);
    }
    PerOutlier<float> slopes{};
    const float regret = expected_regret(stakes.regret, probability, slopes);
    for (std::size_t k = 0; k < outlier_count; ++k) {
        const float error = probability[k] - (holds(stakes.best & stakes.candidates, k) ? 1 : 0);
        gradient[k] = slopes[k] * probability[k] * (1 - probability[k]) + cross_entropy_weight * error;
    }
    return regret + cross_entropy_weight * cross_entropy;
}

}  // namespace

ml::Loss regret_loss(std::span<const Example> examples, double cross_entropy_weight) {
    auto stakes = std::make_shared<std::vector<Stakes>>();
    for (const auto& [observation, scores] : examples) {
        Stakes& added =
            stakes->emplace_back(Stakes{.best = scores.best(), .candidates = geometry_of(observation).candidates()});
        for (Subset subset = 0; subset < subset_count; ++subset)
            added.regret[subset] = (scores.aic[subset] - scores.aic[added.best]) / observation.stations;
    }
    const auto sum = [stakes, cross_entropy_weight](std::span<const std::size_t> batch, const ml::Matrix& outputs,
                                                    ml::Matrix& gradient) {
        double total = 0;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            total += example_loss((*stakes)[batch[i]], cross_entropy_weight, &outputs.values()[i * outlier_count],
                                  &gradient.values()[i * outlier_count]);
        }
        return total;
    };
    return {sum, outlier_count};
}

ml::Loss softmin_loss(std::span<const Example> examples) {
    ml::Matrix targets(examples.size(), outlier_count);
    for (std::size_t i = 0; i < examples.size(); ++i) {
        const Subset candidates = geometry_of(examples[i].observation).candidates();
        double total = 0;
        for (Subset subset = 0; subset < subset_count; ++subset) {
            if ((subset & ~candidates) != 0) continue;
            const double weight = std::exp(-examples[i].scores.regret(subset) / 100);
            total += weight;
            for (std::size_t k = 0; k < outlier_count; ++k) targets(i, k) += holds(subset, k) ? weight : 0;
        }
        for (float& target : targets.row(i)) target /= total;
    }
    return ml::squared_loss(std::move(targets));
}

}  // namespace verdet::demix
