#include "core/models/recipe.h"

#include <fmt/format.h>

#include "core/faraday/measurement.h"
#include "core/table/feature_info.h"

namespace verdet {

faraday::Settings Recipe::applied_to(faraday::Settings settings) const {
    // The paper's two sets have flat spectra, so that is all that a model of them expects.
    settings.flat_without_stokes_i = simulation.population == faraday::Population::paper_askap ||
                                     simulation.population == faraday::Population::paper_atca;
    settings.paper_window.reset();
    if (features == faraday::FeatureSet::paper) settings.paper_window = window;
    return settings;
}

std::string_view name_of(faraday::Population population) {
    using enum faraday::Population;
    switch (population) {
    case paper_askap: return "paper_askap";
    case paper_atca: return "paper_atca";
    case paper: return "paper";
    case survey: return "survey";
    case realistic: return "realistic";
    case demo: return "demo";
    case published: return "published";
    case observed: return "observed";
    }
    return {};
}

std::optional<faraday::Population> population_named(std::string_view name) {
    for (int number = 0;; ++number) {
        const auto population = static_cast<faraday::Population>(number);
        if (name_of(population).empty()) return std::nullopt;
        if (name_of(population) == name) return population;
    }
}

bool is_measurable(const BandPtr& band) {
    return band && band->size() >= faraday::min_channels && band->freq_hz.front() < band->freq_hz.back();
}

Recipe recipe_for(faraday::Preset preset, faraday::FeatureSet features) {
    return {.name = fmt::format("{}-{}", name_of(features), faraday::name_of(preset)),
            .features = features,
            .simulation = {faraday::population_of(preset), faraday::band_of(preset)},
            .window = faraday::paper_window_of(preset)};
}

Recipe recipe_like(const BandPtr& band, faraday::FeatureSet features) {
    const std::string span =
        band ? fmt::format("{:.0f}-{:.0f}MHz", band->freq_hz.front() / 1e6, band->freq_hz.back() / 1e6) : "any";
    const faraday::Population population = has_clues(features)                      ? faraday::Population::observed
                                           : features == faraday::FeatureSet::paper ? faraday::Population::paper
                                                                                    : faraday::Population::realistic;
    return {
        .name = fmt::format("{}-{}", name_of(features), span), .features = features, .simulation = {population, band}};
}

}  // namespace verdet
