#include "core/models/report/training_plan.h"

#include <algorithm>
#include <numeric>

namespace verdet {
namespace {

/// Far beyond any source that trains, scores or illustrates a model.
constexpr std::size_t first_added_source = 10 * max_examples;

Examples simulate_in_regions(const TrainingPlan& plan, const Control& control) {
    constexpr std::size_t batch = 5000;
    Examples kept;
    std::vector<std::size_t> missing(plan.regions.size(), TrainingPlan::wanted_per_region);
    const auto filled = [&] { return std::reduce(missing.begin(), missing.end()) == 0; };
    for (std::size_t drawn = 0; drawn < plan.most_draws && !filled(); drawn += batch) {
        control.report(static_cast<double>(drawn) / static_cast<double>(plan.most_draws));
        const Examples fresh = simulate_examples(plan.recipe, first_added_source + drawn,
                                                 std::min(batch, plan.most_draws - drawn), {control.stop});
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < fresh.size(); ++row) {
            for (std::size_t region = 0; region < missing.size(); ++region) {
                if (missing[region] == 0 || !plan.regions[region].contains(fresh.features.row(row))) continue;
                --missing[region];
                rows.push_back(row);
                break;
            }
        }
        kept.append(fresh.pick(rows));
    }
    return kept;
}

/// The networks hold out the last rows and the first ones calibrate, so the added rows go in between.
Examples with_added(const Examples& training, const Examples& added) {
    Examples all = training;
    all.append(added);
    std::vector<std::size_t> order(all.size());
    std::iota(order.begin(), order.end(), 0);
    const auto end_of_training = order.end() - static_cast<std::ptrdiff_t>(added.size());
    std::rotate(order.begin() + static_cast<std::ptrdiff_t>(training.size() / 2), end_of_training, order.end());
    return all.pick(order);
}

}  // namespace

TrainingPlan TrainingPlan::of(const Model& model) {
    const ml::Network& tsk = *model.classifier(ml::Kind::tsk).network();
    return {model.recipe(), std::get<ml::TskShape>(tsk.shape()).rules, model.default_kind()};
}

PlannedModel train_planned(const TrainingPlan& plan, const Control& control, const ml::KindLossWatcher& watch) {
    Recipe recipe = plan.recipe;
    const std::size_t half = recipe.first_held_out();
    const double step = recipe.tune ? 0.04 : plan.regions.empty() ? 0.4 : 0.22;
    const double simulated = (plan.regions.empty() ? 2 : 4) * step;
    const Examples training = simulate_examples(recipe, 0, half, control.part(0, step));
    const Examples held_out = simulate_examples(recipe, half, recipe.examples - half, control.part(step, 2 * step));
    const Examples added = simulate_in_regions(plan, control.part(2 * step, simulated));
    // The name goes into every table that the model makes, and the recipe alone would not make this model.
    if (added.size() > 0) recipe.name += "+" + std::to_string(added.size());

    ml::TrainSettings settings = train_settings(recipe);
    settings.tsk.rules = plan.rules;
    Model model = fit_model(recipe, with_added(training, added), held_out, settings, control.part(simulated, 1), watch);
    if (plan.default_kind) model = model.with_default(*plan.default_kind);
    return {std::move(model), plan, added.features};
}

std::vector<TrainingGap> training_gaps(const ModelReport& report, const ml::Matrix& added, const ml::Matrix& wanted) {
    constexpr std::size_t most_gaps = 6;
    ml::Matrix training = report.usable.features;
    const ml::Matrix extra =
        added.thinned(added.rows() * report.held_out.size() / report.model.recipe().first_held_out());
    for (std::size_t row = 0; row < extra.rows(); ++row) training.append(extra.row(row));

    std::vector<ml::Region> regions;
    if (!wanted.empty()) regions = ml::sparse_regions(training, wanted, most_gaps);
    for (ml::Region& region : ml::sparse_regions(training, {}, most_gaps - regions.size())) {
        for (std::size_t row = 0; row < wanted.rows(); ++row) region.wanted += region.contains(wanted.row(row)) ? 1 : 0;
        regions.push_back(std::move(region));
    }
    std::vector<TrainingGap> gaps(regions.size());
    std::ranges::transform(regions, gaps.begin(), [&](const ml::Region& region) {
        return TrainingGap{region, static_cast<double>(region.examples) / static_cast<double>(training.rows())};
    });
    return gaps;
}

}  // namespace verdet
