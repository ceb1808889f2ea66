#include "core/ml/tuning.h"

#include "core/common/parallel.h"
#include "core/common/random.h"
#include "core/ml/checks.h"
#include "core/ml/classifier.h"
#include "core/ml/metrics.h"

#include <algorithm>
#include <atomic>

namespace verdet::ml {
namespace {

constexpr std::size_t fold_count = 5;

struct Fold {
    Matrix training, testing;
    std::vector<std::uint8_t> training_labels, testing_labels;

    double loss(const Classifier& classifier) const { return log_loss(classifier.log_odds(testing), testing_labels); }
};

/// Every fifth example of each class is tested on.
Fold stratified_fold(const Matrix& rows, Labels labels, std::size_t index) {
    Fold fold;
    std::array<std::size_t, 2> seen{};
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        const bool tested = seen[labels[r] != 0 ? 1 : 0]++ % fold_count == index;
        (tested ? fold.testing : fold.training).append(rows.row(r));
        (tested ? fold.testing_labels : fold.training_labels).push_back(labels[r]);
    }
    return fold;
}

template <class Settings, class Score>
Settings best_candidate(const std::vector<Settings>& candidates, const Control& control, Score loss) {
    std::vector<double> losses(candidates.size());
    std::atomic<std::size_t> done = 0;
    parallel_blocks(candidates.size(), 1, [&](std::size_t index, std::size_t) {
        losses[index] = loss(candidates[index]);
        control.report(static_cast<double>(++done) / static_cast<double>(candidates.size()));
    });
    return candidates[std::ranges::min_element(losses) - losses.begin()];
}

ForestSettings random_forest_settings(Random& random) {
    return {.n_estimators = 50 + static_cast<int>(random.below(151)),
            .max_depth = 3 + static_cast<int>(random.below(6)),
            .learning_rate = random.log_uniform(0.04, 0.25),
            .gamma = random.uniform(),
            .min_child_weight = static_cast<double>(1 + random.below(10)),
            .subsample = random.uniform(0.5, 1),
            .colsample_bytree = random.uniform(0.6, 1),
            .reg_alpha = random.log_uniform(0.01, 2),
            .reg_lambda = random.log_uniform(0.2, 5)};
}

}  // namespace

LogisticSettings tune_logistic(const Matrix& rows, Labels labels, const Control& control) {
    check_examples(rows, labels, 2 * fold_count);
    std::vector<Fold> folds(fold_count);
    for (std::size_t index = 0; index < fold_count; ++index) folds[index] = stratified_fold(rows, labels, index);
    std::vector<LogisticSettings> grid;
    for (const Penalty penalty : {Penalty::l2, Penalty::l1})
        for (int step = 0; step < 10; ++step) grid.push_back({penalty, std::pow(10.0, -3 + 5.0 * step / 9)});
    return best_candidate(grid, control, [&](const LogisticSettings& settings) {
        double sum = 0;
        for (const Fold& fold : folds)
            sum += fold.loss(Classifier(train_logistic(fold.training, fold.training_labels, settings, {control.stop})));
        return sum;
    });
}

ForestSettings tune_forest(const Matrix& rows, Labels labels, const ForestSettings& start, int trials,
                           std::uint64_t seed, const Control& control) {
    check_examples(rows, labels, 2 * fold_count);
    const Fold fold = stratified_fold(rows, labels, 0);
    Random random(seed, 2);
    std::vector<ForestSettings> draws = {start};
    for (int trial = 0; trial < trials; ++trial) draws.push_back(random_forest_settings(random));
    return best_candidate(draws, control, [&](const ForestSettings& settings) {
        return fold.loss(
            Classifier(Forest::train(fold.training, fold.training_labels, settings, seed, {control.stop})));
    });
}

}  // namespace verdet::ml
