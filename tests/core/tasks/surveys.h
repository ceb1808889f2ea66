#pragma once

#include <cmath>

#include "core/faraday/presets.h"
#include "core/formats/table_tools.h"
#include "core/tasks/simulate.h"
#include "core/tasks/survey.h"
#include "core/tasks/train.h"

namespace verdet::test {

/// The survey mix on a short band, with its truth as extra columns.
inline tasks::Survey small_survey(std::size_t sources, std::uint64_t seed = 77) {
    tasks::TruthColumns truths;
    auto spectra =
        tasks::simulate_spectra({faraday::Population::survey, even_band(800e6, 1087e6, 48), seed}, 0, sources, truths);
    return tasks::Survey(std::move(spectra), true, std::move(truths).table());
}

/// Trained once, briefly.
inline const tasks::Model& small_model() {
    static const tasks::Model model = [] {
        tasks::Recipe recipe = tasks::recipe_like(even_band(800e6, 1087e6, 48), faraday::FeatureSet::paper);
        recipe.examples = 1200;
        learn::TrainSettings settings = tasks::train_settings(recipe);
        settings.xgb.n_estimators = 10;
        settings.tsk_schedule.steps = settings.mlp_schedule.steps = 400;
        return tasks::fit_model(recipe, tasks::simulate_examples(recipe, 0, 600),
                                tasks::simulate_examples(recipe, 600, 600), settings);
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
