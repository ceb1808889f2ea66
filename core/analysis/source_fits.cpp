#include "core/analysis/source_fits.h"

#include <nlohmann/json.hpp>

#include "core/common/parallel.h"
#include "core/table/flags.h"

namespace verdet {
namespace {

using nlohmann::ordered_json;

ordered_json qu_fit_as_json(const faraday::QuFit& fit) {
    ordered_json values, errors, quantiles, priors;
    for (const faraday::QuParameter& parameter : fit.parameters) {
        values[parameter.name] = parameter.value;
        errors[parameter.name] = parameter.error;
        quantiles[parameter.name] = parameter.quantiles;
        priors[parameter.name] = {parameter.range.low, parameter.range.high};
    }
    ordered_json json{{"parameters", values},
                      {"errors", errors},
                      {"chi2", fit.chi2},
                      {"bic", fit.bic},
                      {"dof", fit.degrees_of_freedom},
                      {"reduced_chi2", fit.reduced_chi2},
                      {"poor_fit", fit.poor()}};
    if (!fit.posterior) return json;
    json.update({{"log_evidence", fit.posterior->log_evidence},
                 {"log_evidence_error", fit.posterior->log_evidence_error},
                 {"probability", fit.posterior->probability},
                 {"converged", fit.posterior->converged},
                 {"quantiles", quantiles},
                 {"priors", priors}});
    return json;
}

}  // namespace

SourceFits fit_source(const OpenSurvey& open, std::uint32_t source, faraday::QuRequest request,
                      const Control& control) {
    const faraday::Settings settings = open.method(control).settings;
    const Spectrum spectrum = open.survey().spectrum(source);
    const faraday::Inspection inspection = faraday::inspect(spectrum, settings, open.mask(source));
    request.as_given = settings.as_given;
    return {source, spectrum.name, inspection.measurement, inspection.fractional, fit_qu(inspection, request, control)};
}

void fit_sources(const OpenSurvey& open, std::span<const std::uint32_t> sources, const faraday::QuRequest& request,
                 const std::function<void(const SourceFits&)>& sink, const Control& control) {
    open.first_pass(control);  // Here, where it has every thread.
    const auto wave_size = static_cast<std::size_t>(thread_limit()) * (request.posterior ? 8 : 64);
    const Control of_one = sources.size() == 1 ? control : Control{control.stop};
    std::atomic<std::size_t> done = 0;
    for (std::size_t first = 0; first < sources.size(); first += wave_size) {
        std::vector<SourceFits> wave(std::min(wave_size, sources.size() - first));
        parallel_blocks(wave.size(), 1, [&](std::size_t k, std::size_t) {
            wave[k] = fit_source(open, sources[first + k], request, of_one);
            for (faraday::QuFit& fit : wave[k].fits) {
                if (fit.posterior) fit.posterior->draws = std::make_shared<faraday::QuDraws>();
            }
            control.report(static_cast<double>(++done) / static_cast<double>(sources.size()));
        });
        for (const SourceFits& fitted : wave) sink(fitted);
    }
}

std::string warnings_of(const faraday::QuFit& fit) {
    std::string words = fit.poor() ? "poor_fit" : "";
    if (fit.posterior && !fit.posterior->converged) words += words.empty() ? "not_converged" : ";not_converged";
    return words;
}

ordered_json qu_fits_as_json(const SourceFits& fitted) {
    auto by_model = ordered_json::object();
    for (const faraday::QuFit& fit : fitted.fits) by_model[fit.model.name] = qu_fit_as_json(fit);
    const faraday::Measurement& measured = fitted.measurement;
    return {{"name", fitted.name},
            {"best_model", fitted.fits.empty() ? ordered_json() : ordered_json(fitted.fits.front().model.name)},
            {"models", by_model},
            {"snr", measured.peak.snr},
            {"n_channels", measured.channels_used},
            {"noise_scale", measured.noise_scale},
            {"reference_freq_hz", measured.reference_freq_hz},
            {"flags", flag_names(Result{measured})},
            {"warnings", fitted.fits.empty() ? "" : warnings_of(fitted.fits.front())}};
}

formats::KeptFit summary_of(const faraday::QuFit& fit, bool fractional) {
    const faraday::QuPosterior posterior = fit.posterior.value_or(faraday::QuPosterior());
    formats::KeptFit kept{.model = fit.model.name,
                          .fractional = fractional,
                          .reduced_chi2 = fit.reduced_chi2,
                          .log_evidence = posterior.log_evidence,
                          .probability = posterior.probability,
                          .warnings = warnings_of(fit)};
    for (std::size_t k = 0; k < fit.outlines.size(); ++k) {
        const auto& [amplitude, angle, centre, spread] = fit.outlines[k];
        kept.components.push_back({std::string(name_of(fit.model.components[k].kind)), centre.value, centre.error,
                                   spread.value, spread.error, amplitude.value, amplitude.error, angle.value,
                                   angle.error});
    }
    return kept;
}

}  // namespace verdet
