#include "core/explain/json.h"

#include <nlohmann/json.hpp>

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
            {"p_complex_by_classifier", others}};
}

ordered_json qu_fits_as_json(const Spectrum& spectrum, const faraday::Settings& settings,
                             std::span<const faraday::QuModel> models) {
    const faraday::Inspection inspection = faraday::inspect(spectrum, settings);
    const std::vector<faraday::QuFit> fits = faraday::fit_qu(inspection, models);
    auto by_model = ordered_json::object();
    for (const faraday::QuFit& fit : fits) {
        ordered_json values, errors;
        for (const faraday::QuParameter& parameter : fit.parameters) {
            values[parameter.name] = parameter.value;
            errors[parameter.name] = parameter.error;
        }
        by_model[std::string(faraday::name_of(fit.model))] = {{"parameters", values},
                                                              {"errors", errors},
                                                              {"chi2", fit.chi2},
                                                              {"bic", fit.bic},
                                                              {"dof", fit.degrees_of_freedom},
                                                              {"reduced_chi2", fit.reduced_chi2}};
    }
    const Result result{inspection.measurement};
    const faraday::Measurement& measured = inspection.measurement;
    return {{"name", spectrum.name},
            {"best_model", fits.empty() ? ordered_json() : ordered_json(faraday::name_of(fits.front().model))},
            {"models", by_model},
            {"snr", measured.peak.snr},
            {"n_channels", measured.channels_used},
            {"noise_scale", measured.noise_scale},
            {"flags", flag_names(result)}};
}

}  // namespace verdet
