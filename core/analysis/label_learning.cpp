#include "core/analysis/label_learning.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/table/kinds.h"

namespace verdet {
namespace {

constexpr std::size_t suggested_sources = 20;

/// Without folders, which would say more about the user's computer than about the data.
std::string origin_of_labels(const Inputs& inputs, const std::string& labels) {
    constexpr std::size_t most_names = 3;
    std::vector<std::string> names;
    for (const std::filesystem::path& path : inputs.paths) {
        if (names.size() == most_names) {
            names.emplace_back("…");
            break;
        }
        names.push_back((path.has_filename() ? path : path.parent_path()).filename().string());
    }
    if (names.empty()) names.emplace_back("simulated spectra");
    return fmt::format("{}{}{}", labels, labels.empty() ? "" : " on ", fmt::join(names, ", "));
}

}  // namespace

std::optional<LabelLearning> learn_from_labels(OpenSurvey open, const RecordsByRow& labels, const std::string& origin,
                                               const Control& control) {
    using formats::Label;
    const Method& in_use = open.setup().method;
    if (in_use.model != ModelChoice() || in_use.classifier) open.set_method({.settings = in_use.settings});
    const double classifying = open.up_to_date() ? 0 : 0.5;
    if (!open.up_to_date()) open.classify(control.part(0, classifying));
    const Results& results = open.results();
    const Thresholds& thresholds = open.setup().thresholds;

    ml::Matrix labelled, unlabelled;
    std::vector<std::uint8_t> is_complex;
    Sources taught, candidates;
    std::size_t left_out = 0;
    for (std::uint32_t source = 0; source < results.size(); ++source) {
        const Label label = labels.annotation(source).label;
        const auto features = results[source].measurement.features(faraday::FeatureSet::vetting);
        const bool is_scored = std::isfinite(log_odds_of(results[source], thresholds)) && ml::all_finite(features);
        if (is_scored && (label == Label::simple || label == Label::complex)) {
            labelled.append(features);
            is_complex.push_back(label == Label::complex ? 1 : 0);
            taught.push_back(source);
        } else if (label != Label::none) {
            ++left_out;
        } else if (is_scored) {
            unlabelled.append(features);
            candidates.push_back(source);
        }
    }
    if (taught.empty()) return {};

    LabelLearning learnt{
        train_on_labels(labelled, is_complex, prior_log_odds(thresholds),
                        {.origin = origin_of_labels(open.inputs(), origin)}, control.part(classifying, 1)),
        left_out};
    const auto rescored = [&](std::uint32_t source) {
        return learnt.model.rescored(results[source], learnt.model.default_kind());
    };
    Model::Summary summary = learnt.model.summary();
    for (const std::uint32_t source : taught) {
        const auto kind = source_kind_named(labels.annotation(source).kind);
        if (!kind) continue;
        ++summary.labels->with_kind;
        if (kind_of(rescored(source), thresholds) == kind) ++summary.labels->same_kind;
    }
    learnt.model = learnt.model.with_summary(std::move(summary));

    for (const std::size_t row :
         ml::most_instructive(learnt.adaptation, unlabelled, suggested_sources, {control.stop})) {
        const Result& result = results[candidates[row]];
        learnt.suggestions.push_back({candidates[row], result.name, result.measurement.peak.snr,
                                      result.measurement.departure, p_complex_of(result, thresholds),
                                      p_complex_of(rescored(candidates[row]), thresholds)});
    }
    return learnt;
}

}  // namespace verdet
