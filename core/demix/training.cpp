#include "core/demix/training.h"

#include <atomic>

#include "core/common/parallel.h"
#include "core/demix/losses.h"
#include "core/ml/errors.h"

namespace verdet::demix {
namespace {

constexpr double watched_share = 0.1;  // Of the final networks' examples, kept back for their loss curves.

ml::NetworkShape shape_of(Policy policy) {
    switch (policy) {
    case Policy::tsk: return ml::TskShape{.rules = 3, .anchoring = 0.01};
    case Policy::paper_tsk:
        return ml::TskShape{.rules = 3,
                            .geometric_mean = true,
                            .layer_norm = true,
                            .centre_repulsion = 1e-4,
                            .width_penalty = 1e-4,
                            .anchoring = 0};
    default: return ml::MlpShape{};
    }
}

ml::TrainedNetwork fit(Policy policy, std::span<const Example> examples, double held_out_share, std::uint64_t seed,
                       const Control& control) {
    ml::Schedule schedule{.held_out_share = held_out_share, .patience = 0, .seed = seed};
    if (is_paper(policy)) {
        examples = examples.first(std::min(examples.size(), paper_example_count));
        schedule.steps = 20000;
        schedule.anneal = false;
    } else {
        // With the TSK's longer, bolder schedule the MLP overfits, which would make it too easy a rival.
        schedule.steps = policy == Policy::tsk ? 4000 : 2000;
        schedule.rate = policy == Policy::tsk ? 0.03 : 0.01;
        schedule.batch = 128;
        schedule.check_every = 40;
    }
    return ml::train_network(shape_of(policy), input_rows(policy, observations_of(examples)),
                             is_paper(policy) ? outlier_count : 1,
                             is_paper(policy) ? softmin_loss(examples) : regret_loss(examples, 0.3), schedule, control);
}

std::span<const Example> fold_of(std::span<const Example> examples, std::size_t fold) {
    return {examples.begin() + examples.size() * fold / fold_count,
            examples.begin() + examples.size() * (fold + 1) / fold_count};
}

std::vector<Example> without_fold(std::span<const Example> examples, std::size_t fold) {
    const std::span<const Example> left_out = fold_of(examples, fold);
    std::vector<Example> rest(left_out.end(), examples.end());
    rest.insert(rest.end(), examples.begin(), left_out.begin());
    return rest;
}

}  // namespace

AdviserSet train_advisers(std::span<const Example> examples, std::uint64_t seed, const Control& control) {
    if (examples.size() < fewest_examples) throw ml::BadExamples(ml::BadExamples::Cause::too_few);

    // The four networks for each fold, then the final four.
    std::vector<std::optional<ml::TrainedNetwork>> trained((fold_count + 1) * network_count);
    std::atomic<std::size_t> done = 0;
    parallel_blocks(trained.size(), 1, [&](std::size_t job, std::size_t) {
        const auto policy = static_cast<Policy>(job % network_count);
        const std::size_t fold = job / network_count;
        trained[job] = fold < fold_count ? fit(policy, without_fold(examples, fold), 0, seed, {control.stop})
                                         : fit(policy, examples, watched_share, seed, {control.stop});
        control.report(static_cast<double>(++done) / trained.size());
    });
    const auto advisers_of = [&](std::size_t fold) {
        std::vector<Adviser> advisers;
        advisers.reserve(network_count);
        for (std::size_t i = 0; i < network_count; ++i)
            advisers.emplace_back(static_cast<Policy>(i), trained[fold * network_count + i]->network);
        return advisers;
    };

    AdviserSet set{.advisers = advisers_of(fold_count), .examples = examples.size(), .seed = seed};
    for (std::size_t i = 0; i < network_count; ++i) set.histories[i] = trained[fold_count * network_count + i]->history;
    for (std::size_t fold = 0; fold < fold_count; ++fold) {
        const std::vector<Outcome> outcomes = evaluate(advisers_of(fold), fold_of(examples, fold));
        set.outcomes.insert(set.outcomes.end(), outcomes.begin(), outcomes.end());
    }
    set.mean_regret = mean_regrets(set.outcomes);
    set.outcomes.resize(std::min<std::size_t>(set.outcomes.size(), 100));

    const std::size_t seen = std::ceil(std::min(examples.size(), paper_example_count) * (1 - watched_share));
    set.diagnoses = diagnose(set[Policy::paper_tsk], examples.subspan(seen), {control.stop});
    return set;
}

}  // namespace verdet::demix
