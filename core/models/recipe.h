#pragma once

#include <optional>
#include <string>

#include "core/faraday/features.h"
#include "core/faraday/presets.h"

namespace verdet {

/// All that decides a model. Training the same recipe again gives the same model.
struct Recipe {
    std::string name;  ///< Says which model made a table.
    faraday::FeatureSet features = faraday::FeatureSet::clues;
    faraday::Simulation simulation{faraday::Population::observed};  ///< Population, band (null: any) and seed.
    faraday::PaperWindow window;                                    ///< Used by the paper's features only.
    std::size_t examples = 100'000;                                 ///< The first half trains; the second is held out.
    bool tune = false;

    std::size_t first_held_out() const { return examples / 2; }

    /// `settings`, with what the features need.
    faraday::Settings applied_to(faraday::Settings settings) const;
};

std::string_view name_of(faraday::Population population);
std::optional<faraday::Population> population_named(std::string_view name);

inline constexpr std::size_t min_examples = 200;
inline constexpr std::size_t max_examples = 50'000'000;

/// Whether a band has enough different channels to simulate and to measure.
bool is_measurable(const BandPtr& band);

Recipe recipe_for(faraday::Preset preset, faraday::FeatureSet features);

/// For a user's own band; with a null one, for bands from LOFAR's to 8 GHz.
Recipe recipe_like(const BandPtr& band, faraday::FeatureSet features);

}  // namespace verdet
