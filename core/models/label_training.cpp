#include "core/models/label_training.h"

#include <fmt/format.h>
#include <QByteArray>

#include <algorithm>

#include "core/common/parallel.h"
#include "core/models/train.h"

namespace verdet {
namespace {

/// Half of these teach the other classifiers, and half score them all.
constexpr std::size_t label_simulations = 16'000;
constexpr std::size_t label_anchors = 1000;

ml::Matrix clues_in(const ml::Matrix& vetting) {
    ml::Matrix clues(vetting.rows(), faraday::clue_count);
    for (std::size_t row = 0; row < clues.rows(); ++row)
        std::ranges::copy(vetting.row(row).first(faraday::clue_count), clues.row(row).begin());
    return clues;
}

ml::Judged judged_by_built_in(ml::Matrix rows, double prior_log_odds) {
    const Model start = Model::evidence();
    std::vector<float> log_odds = start.classifier(start.default_kind()).log_odds(clues_in(rows));
    for (float& each : log_odds) each += static_cast<float>(prior_log_odds);
    return {std::move(rows), std::move(log_odds)};
}

/// A few hundred labels are too few for anything but LR, so the others learn to imitate it on simulated sources.
std::vector<ml::Classifier> with_pupils(const ml::Classifier& teacher, const ml::Matrix& rows, const Control& control) {
    ml::Matrix targets = ml::Matrix::of_column(teacher.log_odds(rows));
    std::vector<std::uint8_t> drawn;
    Random random(1);
    for (float& target : targets.values()) {
        target = static_cast<float>(ml::probability(target));
        drawn.push_back(random.chance(target) ? 1 : 0);
    }
    const ml::Schedule brief{.steps = 3000, .check_every = 100};

    std::vector<ml::Classifier> classifiers(ml::all_kinds.size(), teacher);
    parallel_blocks(classifiers.size(), 1, [&](std::size_t index, std::size_t) {
        const ml::Kind kind = ml::all_kinds[index];
        if (kind == ml::Kind::tsk) {
            // It goes on from the built-in rules, so that each stays the rule that it was.
            const ml::Network start =
                with_more_inputs(*Model::evidence().classifier(kind).network(), ml::Scaling::fit(rows));
            constexpr std::size_t background_rows = 16;  // Each costs 2¹⁰ predictions in an explanation.
            classifiers[index] = {
                retrain_network(start, rows, ml::logistic_loss(targets), brief, {control.stop}).network,
                rows.thinned(background_rows)};
        } else if (kind != ml::Kind::lr) {
            classifiers[index] = ml::train_classifier(kind, rows, drawn,
                                                      {.xgb = {.rising = true}, .mlp_schedule = brief}, {control.stop});
        }
    });
    return classifiers;
}

std::vector<double> weights_per_spread(const ml::Classifier& classifier, const ml::Scaling& spreads) {
    const ml::Logistic& logistic = *classifier.logistic();
    std::vector<double> weights(spreads.size());
    for (std::size_t k = 0; k < logistic.weights.size(); ++k)
        weights[k] =
            classifier.calibration().slope * logistic.weights[k] * spreads.scale[k] / logistic.scaling.scale[k];
    return weights;
}

}  // namespace

double LabelTraining::membership_shift(std::size_t feature) const {
    constexpr std::size_t samples = 200;
    const std::vector<float> values = examples.thinned(samples).column(feature);
    double shift = 0;
    for (std::size_t rule = 0; rule < rules_after.size() && feature < rules_after[rule].terms.size(); ++rule) {
        const auto& before = rules_before[rule].terms;
        // A feature that is new made no difference before, as if every rule had shared the first one's curve.
        const ml::Term& was = feature < before.size() ? before[feature] : rules_after.front().terms[feature];
        for (const float value : values)
            shift =
                std::max(shift, std::abs(rules_after[rule].terms[feature].membership(value) - was.membership(value)));
    }
    return shift;
}

LabelTraining train_on_labels(const ml::Matrix& rows, ml::Labels labels, double prior_log_odds, LabelHistory history,
                              const Control& control) {
    const Model start = Model::evidence();
    Recipe recipe = start.recipe();
    recipe.features = faraday::FeatureSet::vetting;
    recipe.examples = label_simulations;
    const ml::Matrix examples =
        simulate_examples(recipe, 0, recipe.first_held_out(), control.part(0, 0.3)).usable().features;
    const ml::Adaptation adaptation =
        ml::adapt(judged_by_built_in(rows, prior_log_odds), labels,
                  judged_by_built_in(examples.thinned(label_anchors), prior_log_odds), {control.stop});

    history.start = start.recipe().name;
    history.complex = static_cast<std::size_t>(std::ranges::count(labels, 1));
    history.simple = labels.size() - history.complex;
    history.moved = adaptation.justified;
    history.agreement_before = adaptation.agreement_before;
    history.agreement_after = history.moved ? adaptation.agreement_after : adaptation.agreement_before;
    history.slip_rate = adaptation.slip_rate;

    Model::Summary summary = start.summary();
    std::vector<ml::Classifier> classifiers;
    if (history.moved) {
        ml::Logistic teacher = adaptation.model;
        teacher.intercept -= prior_log_odds;
        classifiers = with_pupils(ml::Classifier(std::move(teacher)), examples, control.part(0.3, 0.7));
        summary.recipe = recipe;
        const std::vector<FeatureRange> ranges = feature_ranges(examples);
        summary.ranges.insert(summary.ranges.end(), ranges.begin() + faraday::clue_count, ranges.end());
        const Examples held_out =
            simulate_examples(recipe, recipe.first_held_out(), recipe.first_held_out(), control.part(0.7, 1));
        for (std::size_t k = 0; k < classifiers.size(); ++k) summary.scores[k] = score(classifiers[k], held_out);
    }
    // Tables name their model, so two that learnt from as many labels must not share a name.
    const QByteArrayView weights(reinterpret_cast<const char*>(adaptation.model.weights.data()),
                                 std::ssize(std::as_bytes(std::span(adaptation.model.weights))));
    summary.recipe.name = fmt::format("{}+{}labels-{:04x}", history.start, labels.size(), qChecksum(weights));
    summary.labels = history;

    LabelTraining trained{
        history.moved ? Model(summary, std::move(classifiers)) : start.with_summary(summary), adaptation, {}, examples};
    const ml::Scaling spreads = ml::Scaling::fit(examples);
    const auto before = weights_per_spread(start.classifier(ml::Kind::lr), spreads);
    const auto after = weights_per_spread(trained.model.classifier(ml::Kind::lr), spreads);
    for (std::size_t k = 0; k < before.size(); ++k) trained.weights.push_back({before[k], after[k]});
    trained.rules_before = ml::describe_rules(start.classifier(ml::Kind::tsk), clues_in(examples));
    trained.rules_after =
        history.moved ? ml::describe_rules(trained.model.classifier(ml::Kind::tsk), examples) : trained.rules_before;
    return trained;
}

}  // namespace verdet
