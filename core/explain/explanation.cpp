#include "core/explain/explanation.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

#include "core/explain/numbers.h"
#include "core/explain/summary.h"

namespace verdet {
namespace {

QString weightiest_feature(const Explanation& explanation) {
    const Contribution& most =
        *std::ranges::max_element(explanation.contributions, {}, [](const auto& c) { return std::abs(c.log_odds); });
    return QCoreApplication::translate(
               "Summary", "From the average log-odds of %1, “%2” moves this source most: by %4, at a value of %3.")
        .arg(signed_text(explanation.baseline, 0.5), most.feature->label(), most.quantity_text(),
             signed_text(most.log_odds, 0.5));
}

}  // namespace

QString Contribution::quantity_text() const {
    const QString figure = figure_text(feature->to_physical(value));
    return feature->unit.empty() ? figure : figure + u'\u00a0' + QString::fromUtf8(feature->unit);
}

Explanation explain(const Examination& examined, const Thresholds& thresholds) {
    const Result& result = examined.result;
    const faraday::FeatureSet set = examined.model.features();
    Explanation explanation{.verdict = verdict_of(result, thresholds),
                            .p_complex = p_complex_of(result, thresholds),
                            .log_odds = log_odds_of(result, thresholds),
                            .prior_log_odds = prior_log_odds(thresholds),
                            .summary = summary_of(result, set, thresholds)};
    if (!std::isfinite(explanation.log_odds)) return explanation;

    const auto values = result.measurement.features(set);
    const ml::Attribution shares = examined.model.classifier(examined.kind).explain(values);
    // The classifier predicts in single precision. The baseline takes up the rounding, so that the sum is exact.
    explanation.baseline = shares.baseline + (explanation.log_odds - shares.total());
    for (std::size_t k = 0; k < values.size(); ++k) {
        explanation.contributions.push_back({&features_of(set)[k], values[k], shares.contributions[k]});
    }
    explanation.summary.insert(2, weightiest_feature(explanation));
    return explanation;
}

std::vector<Opinion> opinions_of(const Examination& examined, const Thresholds& thresholds) {
    Result result = examined.result;
    const auto features = result.measurement.features(examined.model.features());
    std::vector<Opinion> opinions;
    for (const ml::Kind kind : ml::all_kinds) {
        if (std::isfinite(result.log_odds)) result.log_odds = examined.model.classifier(kind).log_odds(features);
        opinions.push_back({kind, p_complex_of(result, thresholds), verdict_of(result, thresholds)});
    }
    return opinions;
}

std::vector<float> rule_firing(const Examination& examined) {
    if (!std::isfinite(examined.result.log_odds)) return {};
    const auto features = examined.result.measurement.features(examined.model.features());
    const ml::Matrix firing = examined.model.classifier(ml::Kind::tsk).network()->firing(ml::Matrix::of_row(features));
    return {firing.values().begin(), firing.values().end()};
}

}  // namespace verdet
