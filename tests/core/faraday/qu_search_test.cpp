#include <gtest/gtest.h>

#include <print>

#include "core/common/parallel.h"
#include "core/faraday/qu_fit/search.h"
#include "tests/core/faraday/qu_prior_sources.h"

namespace verdet::faraday {
namespace {

/// Bright sources from the default priors of one model, and the search that comes before their posteriors.
class SearchTrials {
public:
    struct Outcome {
        qu::Minima minima;
        double true_chi2 = 0;

        bool missed() const { return minima.modes.front().chi2 > true_chi2; }
        bool vouched() const { return minima.vouch_for(minima.modes.front()); }
    };

    explicit SearchTrials(const char* formula)
        : model_(within_reach(qu_model(formula))),
          sources_({.models = {model_}, .posterior = true, .as_given = true}, even_band(900e6, 1670e6, 64),
                   {1e-4, 1e-2}) {}

    Outcome run(std::size_t trial) const {
        constexpr std::size_t most_evaluations = 350'000;
        const PriorSources::Trial source = sources_.draw(trial);
        const qu::Samples samples(source.seen);
        const Control control;
        qu::Search search(samples, {qu::Bounds::Rule::band}, true, control);
        return {search.confirm(model_.components, search.modes(model_.components), most_evaluations),
                true_chi2(source)};
    }

private:
    static QuModel within_reach(QuModel model) {
        for (QuComponent& component : model.components) component.limits[QuQuantity::depth] = {-300, 300};
        return model;
    }

    QuModel model_;
    PriorSources sources_;
};

TEST(QuSearch, ThreeAndFourThickComponentsFitAsWellAsTheTruth) {
    for (const char* formula :
         {"slab+slab+slab", "slab+slab+slab+slab", "super_gaussian+super_gaussian+super_gaussian",
          "turbulent_slab+turbulent_slab+turbulent_slab", "turbulent+slab+turbulent_slab+super_gaussian"}) {
        const SearchTrials trials(formula);
        std::vector<SearchTrials::Outcome> outcomes(std::max<std::size_t>(qu_trials(2) / 5, 1));
        parallel_blocks(outcomes.size(), 1,
                        [&](std::size_t trial, std::size_t) { outcomes[trial] = trials.run(trial); });
        const auto missed = std::ranges::count_if(outcomes, &SearchTrials::Outcome::missed);
        const auto silent =
            std::ranges::count_if(outcomes, [](const auto& outcome) { return outcome.missed() && outcome.vouched(); });
        std::println("{}: of {}, {} missed, {} of them silently; {} not vouched for", formula, outcomes.size(), missed,
                     silent, std::ranges::count_if(outcomes, std::not_fn(&SearchTrials::Outcome::vouched)));
        EXPECT_LE(missed, std::ssize(outcomes) / 20) << formula;
        EXPECT_LE(silent, std::ssize(outcomes) / 40) << formula;
    }
}

TEST(QuSearch, SearchesThatAgreeOnAPoorFitAreNotTheLast) {
    // The first few searches of this source all stop at one false minimum.
    EXPECT_FALSE(SearchTrials("turbulent_slab+turbulent_slab+turbulent_slab").run(25).missed());
}

TEST(QuSearch, ABetterMinimumThanTheSearchesFoundIsNotVouchedFor) {
    const SearchTrials::Outcome outcome = SearchTrials("slab+slab+slab").run(1);
    ASSERT_TRUE(outcome.vouched());
    qu::Solution better = outcome.minima.modes.front();
    better.cost -= 5;
    EXPECT_FALSE(outcome.minima.vouch_for(better));
}

}  // namespace
}  // namespace verdet::faraday
