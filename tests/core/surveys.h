#pragma once

#include <cmath>

#include "core/faraday/presets.h"
#include "core/formats/survey.h"
#include "core/formats/table_tools.h"
#include "core/models/simulate.h"
#include "core/models/train.h"

namespace verdet::test {

/// The survey mix on a short band, with its truth as extra columns.
inline formats::Survey small_survey(std::size_t sources, std::uint64_t seed = 77) {
    TruthColumns truths;
    auto spectra =
        simulate_spectra({faraday::Population::survey, even_band(800e6, 1087e6, 48), seed}, 0, sources, truths);
    return formats::Survey(std::move(spectra), true, std::move(truths).table());
}

/// Trained once, briefly.
inline const Model& small_model() {
    static const Model model = [] {
        Recipe recipe = recipe_like(even_band(800e6, 1087e6, 48), faraday::FeatureSet::paper);
        recipe.examples = 1200;
        ml::TrainSettings settings = train_settings(recipe);
        settings.xgb.n_estimators = 10;
        settings.tsk_schedule.steps = settings.mlp_schedule.steps = 400;
        return fit_model(recipe, simulate_examples(recipe, 0, 600), simulate_examples(recipe, 600, 600), settings);
    }();
    return model;
}

/// Every cell of a row, to its last digit.
inline std::string row_text(const Table& table, std::size_t row) {
    std::string text;
    for (const Column& column : table.columns) text += column.name + '=' + formats::cell_text(column, row) + ' ';
    return text;
}

}  // namespace verdet::test
