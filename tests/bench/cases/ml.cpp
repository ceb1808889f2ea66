#include <fmt/core.h>

#include "core/common/random.h"
#include "core/models/report/model_report.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

const Case learn_tsk("learn/tsk", [](const Run& run) {
    Random random(1);
    ml::Matrix rows(1300, 20);
    for (float& value : rows.values()) value = static_cast<float>(random.normal());
    ml::Matrix targets(rows.rows(), 5);
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        for (std::size_t output = 0; output < targets.columns(); ++output) targets(row, output) = rows(row, output) > 0;
    }
    const ml::TskShape as_in_pytsk{.rules = 3, .geometric_mean = true, .layer_norm = true, .anchoring = 0};
    const ml::Schedule schedule{.steps = 20'000, .anneal = false, .patience = 0};
    const Timing timing = run.time(
        {"train a TSK: 20 inputs, 3 rules, 5 outputs, batches of 256", static_cast<double>(schedule.steps), "steps"},
        [&] { ml::train_network(as_in_pytsk, rows, targets.columns(), ml::squared_loss(targets), schedule); });
    if (const auto peer = run.peer_rate("tsk_steps")) {
        run.figure("  the peer's steps/s", *peer);
        run.figure("  TSK training over that", schedule.steps / timing.wall_s / *peer, {.at_least = 20});
    }
});

const Case learn_classifiers("learn/classifiers", [](const Run& run) {
    const Recipe recipe = recipe_for(faraday::Preset::askap, faraday::FeatureSet::paper);
    const Examples examples = simulate_examples(recipe, 0, std::max<std::size_t>(1000, run.scaled(50'000))).usable();
    const auto count = static_cast<double>(examples.size());
    std::vector<ml::Classifier> classifiers;
    run.time({fmt::format("fit all four classifiers to {} rows", examples.size()), count, "rows", 5}, [&] {
        classifiers = ml::train_classifiers(ml::all_kinds, examples.features, examples.labels, train_settings(recipe));
    });
    const ml::Matrix few = examples.features.slice(0, 500);
    for (const ml::Classifier& classifier : classifiers) {
        const std::string_view kind = kind_name(classifier.kind());
        run.time({fmt::format("log-odds by {}", kind), count, "rows"}, [&] { classifier.log_odds(examples.features); });
        run.time({fmt::format("contributions by {}", kind), 500, "rows"}, [&] { classifier.explain(few); });
    }
});

const Case learn_report("learn/report", [](const Run& run) {
    const std::size_t count = std::max<std::size_t>(1000, run.scaled(ModelReport::default_sources));
    run.time({"try the evidence model, as the Model workspace does", static_cast<double>(count)},
             [&] { const ModelReport report(Model::evidence(), count); });
});

}  // namespace
}  // namespace verdet::bench
