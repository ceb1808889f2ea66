#include "core/explain/json.h"

#include <nlohmann/json.hpp>

#include "core/models/instrument_json.h"
#include "core/table/flags.h"

namespace verdet {

using nlohmann::ordered_json;

ordered_json explanation_as_json(const Examination& examined, const Thresholds& thresholds) {
    const Explanation explanation = explain(examined, thresholds);
    auto contributions = ordered_json::object(), features = ordered_json::object(), others = ordered_json::object();
    for (const Contribution& contribution : explanation.contributions) {
        const std::string name(contribution.feature->name);
        contributions[name] = contribution.log_odds;
        features[name] = contribution.value;
    }
    for (const Opinion& opinion : opinions_of(examined, thresholds)) {
        others[std::string(ml::kind_name(opinion.kind))] = opinion.p_complex;
    }
    auto accounts = ordered_json::object();
    for (const Account& account : explanation.accounts) accounts[std::string(account.name())] = account.probability;
    std::vector<std::string> summary;
    for (const QString& sentence : explanation.summary) summary.push_back(sentence.toStdString());
    return {{"name", examined.result.name},
            {"verdict", name_of(explanation.verdict)},
            {"p_complex", explanation.p_complex},
            {"log_odds", explanation.log_odds},
            {"baseline", explanation.baseline},
            {"contributions", contributions},
            {"summary", summary},
            {"features", features},
            {"flags", flag_names(examined.result, thresholds)},
            {"model", examined.model.recipe().name},
            {"classifier", ml::kind_name(examined.kind)},
            {"prior_log_odds", explanation.prior_log_odds},
            {"p_complex_by_classifier", others},
            {"kind", explanation.kind ? ordered_json(name_of(*explanation.kind)) : ordered_json()},
            {"p_kind", explanation.p_kind},
            {"accounts", accounts},
            {"leakage_needed", examined.inspection.accounts.leakage_needed},
            {"instrument_model", instrument_text(examined.inspection.instrument)}};
}

}  // namespace verdet
