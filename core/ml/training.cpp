#include "core/ml/training.h"

#include "core/common/parallel.h"
#include "core/common/random.h"
#include "core/ml/checks.h"
#include "core/ml/tuning.h"

#include <algorithm>
#include <atomic>

namespace verdet::ml {
namespace {

constexpr std::size_t shapley_background_rows = 64;

Classifier train_one(Kind kind, const Matrix& rows, Labels labels, const TrainSettings& settings,
                     const Control& control, const LossWatcher& watch) {
    if (kind == Kind::lr) return Classifier(train_logistic(rows, labels, settings.lr, control));
    if (kind == Kind::xgb) return Classifier(Forest::train(rows, labels, settings.xgb, settings.seed, control, watch));
    const NetworkShape shape = kind == Kind::tsk ? NetworkShape(settings.tsk) : NetworkShape(settings.mlp);
    Schedule schedule = kind == Kind::tsk ? settings.tsk_schedule : settings.mlp_schedule;
    schedule.seed = settings.seed;
    // A random draw, since evenly spaced rows would all be of one class if the classes alternate.
    Random random(settings.seed, 1);
    std::vector<std::size_t> background(shapley_background_rows);
    for (std::size_t& row : background) row = random.below(rows.rows());
    return {train_network(shape, rows, 1, logistic_loss(labels), schedule, control, watch).network,
            rows.pick(background)};
}

TrainSettings tuned_settings(std::span<const Kind> kinds, const Matrix& rows, Labels labels, TrainSettings settings,
                             const Control& control) {
    const bool lr_rises = settings.lr.rising, xgb_rises = settings.xgb.rising;
    if (std::ranges::count(kinds, Kind::lr) > 0) settings.lr = tune_logistic(rows, labels, control.part(0, 0.1));
    if (std::ranges::count(kinds, Kind::xgb) > 0)
        settings.xgb =
            tune_forest(rows, labels, settings.xgb, settings.tune_trials, settings.seed, control.part(0.1, 1));
    settings.lr.rising = lr_rises;
    settings.xgb.rising = xgb_rises;
    return settings;
}

}  // namespace

std::vector<Classifier> train_classifiers(std::span<const Kind> kinds, const Matrix& rows, Labels labels,
                                          const TrainSettings& settings, const Control& control,
                                          const KindLossWatcher& watch) {
    check_examples(rows, labels);
    const double tuning_share = settings.tune ? 0.9 : 0;
    const TrainSettings chosen =
        settings.tune ? tuned_settings(kinds, rows, labels, settings, control.part(0, tuning_share)) : settings;

    const Control fitting = control.part(tuning_share, 1);
    std::vector<std::atomic<double>> fractions(kinds.size());
    std::vector<std::optional<Classifier>> trained(kinds.size());
    parallel_blocks(kinds.size(), 1, [&](std::size_t index, std::size_t) {
        const auto report = [&](double fraction) {
            fractions[index] = fraction;
            double sum = 0;
            for (const auto& each : fractions) sum += each;
            fitting.report(sum / static_cast<double>(kinds.size()));
        };
        LossWatcher watch_one;
        if (watch) watch_one = [&](const LossPoint& point) { watch(kinds[index], point); };
        trained[index] = train_one(kinds[index], rows, labels, chosen, {control.stop, report}, watch_one);
    });

    std::vector<Classifier> classifiers;
    classifiers.reserve(kinds.size());
    for (auto& classifier : trained) classifiers.push_back(std::move(*classifier));
    return classifiers;
}

Classifier train_classifier(Kind kind, const Matrix& rows, Labels labels, const TrainSettings& settings,
                            const Control& control) {
    return train_classifiers({&kind, 1}, rows, labels, settings, control).front();
}

}  // namespace verdet::ml
