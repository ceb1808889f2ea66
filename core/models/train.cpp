#include "core/models/train.h"

#include <algorithm>
#include <atomic>

#include "core/common/parallel.h"
#include "core/faraday/analysis.h"
#include "core/ml/errors.h"
#include "core/table/feature_info.h"
#include "core/table/verdict.h"

namespace verdet {
namespace {

/// Of the training half, for Verdet's own features. The paper's classifiers stay uncalibrated, as published.
constexpr double calibration_share = 0.125;
constexpr std::size_t min_calibration_rows = 1000;

/// A simpler classifier is preferred until its log loss is this many times the best.
constexpr double tolerated_loss_ratio = 1.02;

ml::Kind choose_default(const Model::Summary& summary) {
    using ml::Kind;
    if (summary.recipe.features == faraday::FeatureSet::paper) return paper_default_kind;
    // Only LR and XGBoost can be held to rise with every clue, and LR says why most plainly.
    if (summary.recipe.features == faraday::FeatureSet::clues) return Kind::lr;
    const double best = std::ranges::min(summary.scores, {}, &Scores::log_loss).log_loss;
    for (const Kind kind : {Kind::lr, Kind::tsk, Kind::mlp}) {
        if (summary.scores[static_cast<std::size_t>(kind)].log_loss <= tolerated_loss_ratio * best) return kind;
    }
    return Kind::xgb;
}

}  // namespace

Examples Examples::pick(std::span<const std::size_t> rows) const {
    Examples picked{features.pick(rows)};
    for (const std::size_t row : rows) {
        picked.labels.push_back(labels[row]);
        picked.snr.push_back(snr[row]);
        picked.truths.push_back(truths[row]);
        picked.sources.push_back(sources[row]);
    }
    return picked;
}

Examples Examples::usable() const {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < size(); ++row) {
        if (ml::all_finite(features.row(row))) rows.push_back(row);
    }
    return pick(rows);
}

void Examples::append(const Examples& more) {
    for (std::size_t row = 0; row < more.size(); ++row) features.append(more.features.row(row));
    labels.insert(labels.end(), more.labels.begin(), more.labels.end());
    snr.insert(snr.end(), more.snr.begin(), more.snr.end());
    truths.insert(truths.end(), more.truths.begin(), more.truths.end());
    sources.insert(sources.end(), more.sources.begin(), more.sources.end());
}

Examples simulate_examples(const Recipe& recipe, std::size_t first, std::size_t count, const Control& control) {
    Examples examples{ml::Matrix(count, features_of(recipe.features).size(), undefined),
                      std::vector<std::uint8_t>(count), std::vector<float>(count), std::vector<faraday::Truth>(count),
                      std::vector<std::size_t>(count)};

    const double least_snr = recipe.features == faraday::FeatureSet::paper ? 0 : Thresholds().detection_snr;

    std::atomic<std::size_t> done = 0;
    parallel_blocks(count, 128, [&](std::size_t begin, std::size_t end) {
        faraday::Settings settings = recipe.applied_to({.extent = faraday::Extent::features});
        for (std::size_t row = begin; row < end; ++row) {
            control.check();
            faraday::Simulated source = faraday::simulate(recipe.simulation, first + row);
            settings.assume(source.instrument);
            const faraday::Measurement measurement = faraday::measure(source.spectrum, settings);
            if (measurement.problem == faraday::Problem::none && measurement.peak.snr >= least_snr) {
                std::ranges::copy(measurement.features(recipe.features), examples.features.row(row).begin());
            }
            examples.labels[row] = source.truth.is_complex ? 1 : 0;
            examples.snr[row] = measurement.peak.snr;
            examples.truths[row] = std::move(source.truth);
            examples.sources[row] = first + row;
        }
        control.report(static_cast<double>(done += end - begin) / static_cast<double>(count));
    });
    return examples;
}

ml::TrainSettings train_settings(const Recipe& recipe) {
    ml::TrainSettings settings{.seed = recipe.simulation.seed, .tune = recipe.tune};
    if (recipe.features == faraday::FeatureSet::clues) {
        settings.lr.rising = settings.xgb.rising = true;
        settings.tsk.rules = 6;  // With fewer, one rule takes every kind of complexity.
    }
    if (recipe.features != faraday::FeatureSet::paper) return settings;

    // Alger et al. (2021), appendix C. Other bands follow the ASKAP set's recipe, so they take its values.
    if (recipe.simulation.population == faraday::Population::paper_atca) {
        settings.lr = {ml::Penalty::l1, 1.668};
        settings.xgb = {.n_estimators = 135,
                        .max_depth = 7,
                        .learning_rate = 0.1,
                        .gamma = 0.532,
                        .min_child_weight = 2,
                        .subsample = 0.557,
                        .colsample_bytree = 0.912,
                        .reg_alpha = 0.968,
                        .reg_lambda = 1.420};
    } else {
        settings.lr = {ml::Penalty::l2, 0.464};
        settings.xgb = {.n_estimators = 108,
                        .max_depth = 6,
                        .learning_rate = 0.1,
                        .gamma = 0.256,
                        .min_child_weight = 1,
                        .subsample = 0.819,
                        .colsample_bytree = 0.865,
                        .reg_alpha = 0.049,
                        .reg_lambda = 0.454};
    }
    return settings;
}

std::vector<FeatureRange> feature_ranges(const ml::Matrix& rows) {
    std::vector<FeatureRange> ranges;
    for (std::size_t feature = 0; feature < rows.columns(); ++feature) {
        const auto [low, high] = std::ranges::minmax(rows.column(feature));
        ranges.push_back({low, high});
    }
    return ranges;
}

Scores score(const ml::Classifier& classifier, const Examples& examples) {
    const std::vector<float> log_odds = classifier.log_odds(examples.features);
    // A source without a probability counts as simple, but says nothing about the quality of probabilities.
    std::vector<float> given;
    std::vector<std::uint8_t> given_labels;
    for (std::size_t row = 0; row < examples.size(); ++row) {
        if (std::isnan(log_odds[row])) continue;
        given.push_back(log_odds[row]);
        given_labels.push_back(examples.labels[row]);
    }
    return {ml::confusion(log_odds, examples.labels), ml::roc(log_odds, examples.labels).area,
            ml::reliability(given, given_labels).expected_calibration_error, ml::log_loss(given, given_labels)};
}

Model fit_model(const Recipe& recipe, const Examples& training, const Examples& held_out,
                const ml::TrainSettings& settings, const Control& control, const ml::KindLossWatcher& watch) {
    const Examples usable = training.usable();
    if (usable.size() == 0) throw ml::BadExamples(ml::BadExamples::Cause::too_few);

    // The first rows calibrate, since examples that were added to fill a gap come last and are no fair sample.
    auto kept_back = static_cast<std::size_t>(calibration_share * static_cast<double>(usable.size()));
    if (recipe.features == faraday::FeatureSet::paper || kept_back < min_calibration_rows) kept_back = 0;
    const ml::Labels labels = usable.labels;
    std::vector<ml::Classifier> classifiers =
        ml::train_classifiers(ml::all_kinds, usable.features.slice(kept_back, usable.size()), labels.subspan(kept_back),
                              settings, control.part(0, 0.95), watch);

    Model::Summary summary{recipe, feature_ranges(usable.features)};
    parallel_blocks(classifiers.size(), 1, [&](std::size_t kind, std::size_t) {
        control.check();
        ml::Classifier& classifier = classifiers[kind];
        if (kept_back > 0)
            classifier = classifier.calibrated(usable.features.slice(0, kept_back), labels.first(kept_back));
        summary.scores[kind] = score(classifier, held_out);
    });
    summary.default_kind = choose_default(summary);
    control.report(1);
    return {std::move(summary), std::move(classifiers)};
}

Model train(const Recipe& recipe, const Control& control, const ml::KindLossWatcher& watch) {
    const double step = recipe.tune ? 0.05 : 0.25;
    const std::size_t half = recipe.first_held_out();
    const Examples training = simulate_examples(recipe, 0, half, control.part(0, step));
    const Examples held_out = simulate_examples(recipe, half, recipe.examples - half, control.part(step, 2 * step));
    return fit_model(recipe, training, held_out, train_settings(recipe), control.part(2 * step, 1), watch);
}

}  // namespace verdet
