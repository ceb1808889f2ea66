#include "core/explain/explanation.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

#include "core/explain/numbers.h"
#include "core/explain/summary.h"

namespace verdet {
namespace {

struct ExplanationText {
    Q_DECLARE_TR_FUNCTIONS(Summary)
};

QString weightiest_feature(const Explanation& explanation) {
    const Contribution& most =
        *std::ranges::max_element(explanation.contributions, {}, [](const auto& c) { return std::abs(c.log_odds); });
    return (explanation.from_no_clue
                ? ExplanationText::tr("With no clue at all the log-odds would be %1. “%2” adds most: %4, at %3.")
                : ExplanationText::tr(
                      "From the average log-odds of %1, “%2” moves this source most: by %4, at a value of %3."))
        .arg(signed_text(explanation.baseline, 0.5), most.feature->label(), most.quantity_text(),
             signed_text(most.log_odds, 0.5));
}

std::vector<Account> ranked_accounts(const Result& result, const Thresholds& thresholds) {
    using enum faraday::Kind;
    const KindProbabilities all = kind_probabilities(result, thresholds);
    const auto p = [&](faraday::Kind kind) { return all[static_cast<std::size_t>(kind)]; };
    const faraday::Kind error = std::ranges::max({leakage, calibration, spectrum, blend, diffuse}, {}, p);
    const bool alone = result.measurement.clues.may_be_foreign();
    const QString with_error = alone && error == blend     ? ExplanationText::tr("The neighbour alone")
                               : alone && error == diffuse ? ExplanationText::tr("Diffuse emission alone")
                               : alone                     ? ExplanationText::tr("Leakage alone")
                               : !(p(error) > 0.01)        ? ExplanationText::tr("Thin, with the telescope's errors")
                               : error == blend            ? ExplanationText::tr("Thin, with a neighbour")
                               : error == diffuse          ? ExplanationText::tr("Thin, with diffuse emission")
                               : error == leakage          ? ExplanationText::tr("Thin, with leakage")
                               : error == calibration      ? ExplanationText::tr("Thin, with calibration errors")
                                                           : ExplanationText::tr("Thin, with its own spectrum");
    std::vector<Account> accounts{
        {Account::Type::thin, p(thin), ExplanationText::tr("One thin screen")},
        {Account::Type::telescope, p(leakage) + p(calibration) + p(spectrum) + p(blend) + p(diffuse), with_error},
        {Account::Type::screens, p(screens), ExplanationText::tr("More screens")},
        {Account::Type::thick, p(thick), ExplanationText::tr("One thick screen")}};
    std::ranges::stable_sort(accounts, std::greater(), &Account::probability);
    return accounts;
}

/// What it would take for leakage to explain a source that looks complex.
QString leakage_sentence(const faraday::Inspection& inspection) {
    const double needed = inspection.accounts.leakage_needed;
    const double level = inspection.measurement.clues.leakage_level;
    if (std::isnan(needed)) return ExplanationText::tr("No smooth leakage could do this, however strong.");
    if (needed < 2 * level)
        return ExplanationText::tr("Leakage of %1 of Stokes I could do much of this too, and %2 is usual here.")
            .arg(percent_text(needed), percent_text(level));
    const bool is_surveys =
        inspection.instrument.learnt && level == static_cast<float>(inspection.instrument.levels.leakage);
    if (is_surveys && level == 0)
        return ExplanationText::tr("Leakage could do this only at %1 of Stokes I, and this survey shows none.")
            .arg(percent_text(needed));
    return (is_surveys ? ExplanationText::tr("Leakage could do this only at %1 of Stokes I, and this survey's is %2.")
                       : ExplanationText::tr("Leakage could do this only at %1 of Stokes I, and %2 is assumed."))
        .arg(percent_text(needed), percent_text(level));
}

}  // namespace

std::string_view Account::name() const {
    return std::array{"thin", "telescope", "screens", "thick"}[static_cast<std::size_t>(type)];
}

QString Contribution::quantity_text() const {
    const double quantity = feature->to_physical(value);
    const QString figure = figure_text(quantity);
    if (feature->unit == "χ²")
        return QString::fromUtf8(feature->unit) + u'\u00a0' + (quantity < 1 ? format_fixed(quantity, 1) : figure);
    if (feature->unit == "%") return percent_text(quantity / 100);
    return feature->unit.empty() ? figure : figure + u'\u00a0' + QString::fromUtf8(feature->unit);
}

Explanation explain(const Examination& examined, const Thresholds& thresholds) {
    const Result& result = examined.result;
    const faraday::FeatureSet set = examined.model.features();
    Explanation explanation{.verdict = verdict_of(result, thresholds),
                            .p_complex = p_complex_of(result, thresholds),
                            .log_odds = log_odds_of(result, thresholds),
                            .prior_log_odds = prior_log_odds(thresholds),
                            .kind = kind_of(result, thresholds),
                            .p_kind = p_kind_of(result, thresholds),
                            .summary = summary_of(result, set, thresholds)};
    if (!std::isfinite(explanation.log_odds)) return explanation;

    const auto values = result.measurement.features(set);
    const ml::Classifier& classifier = examined.model.classifier(examined.kind);
    // Clues are measured from none at all, so that each adds what it is worth and the absence of one takes nothing
    // away.
    explanation.from_no_clue = has_clues(set);
    const ml::Attribution shares =
        explanation.from_no_clue
            ? ml::shapley_values(classifier.predictor(), values, ml::Matrix(1, values.size(), 0)).front()
            : classifier.explain(values);
    // The classifier predicts in single precision. The baseline takes up the rounding, so that the sum is exact.
    explanation.baseline = shares.baseline + (explanation.log_odds - shares.total());
    for (std::size_t k = 0; k < values.size(); ++k) {
        explanation.contributions.push_back({&features_of(set)[k], values[k], shares.contributions[k]});
    }
    explanation.accounts = ranked_accounts(result, thresholds);
    explanation.summary.insert(2, weightiest_feature(explanation));
    const faraday::Inspection& inspection = examined.inspection;
    if (is_complex(*explanation.kind) && inspection.fractional && inspection.accounts.rules_out_telescope)
        explanation.summary.insert(1, leakage_sentence(inspection));
    return explanation;
}

std::vector<Opinion> opinions_of(const Examination& examined, const Thresholds& thresholds) {
    std::vector<Opinion> opinions;
    for (const ml::Kind kind : ml::all_kinds) {
        const Result result = examined.model.rescored(examined.result, kind);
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
