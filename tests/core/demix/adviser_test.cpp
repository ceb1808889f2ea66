#include <gtest/gtest.h>

#include "core/common/random.h"
#include "core/demix/losses.h"
#include "core/demix/simulator.h"
#include "core/demix/training.h"
#include "core/ml/errors.h"
#include "tests/core/demix/samples.h"

namespace verdet::demix {
namespace {

Example random_example(Random& random) {
    Example example{random_observation(built_in_array(Antenna::hba), random)};
    for (float& aic : example.scores.aic) aic = random.uniform(0, 500);
    return example;
}

TEST(RegretLoss, IsTheMeanOverAllSubsetsAndHasTheRightGradient) {
    Random random(10);
    const std::vector<std::size_t> batch{0};
    for (int trial = 0; trial < 20; ++trial) {
        const Example example = random_example(random);
        const Subset up = geometry_of(example.observation).up;
        ml::Matrix outputs(outlier_count, 1);
        for (float& log_odds : outputs.values()) log_odds = random.normal(0, 2);

        double expected = 0;
        for (Subset subset = 0; subset < subset_count; ++subset) {
            double chance = 1;
            for (std::size_t k = 0; k < outlier_count; ++k) {
                const double probability = holds(up, k) ? ml::probability(outputs(k, 0)) : 0;
                chance *= holds(subset, k) ? probability : 1 - probability;
            }
            expected += chance * example.scores.regret(subset) / example.observation.stations;
        }
        EXPECT_NEAR(regret_loss({&example, 1}, 0).mean(outputs), expected, 1e-4);

        const ml::Loss loss = regret_loss({&example, 1}, 0.5);
        ml::Matrix gradient(outlier_count, 1);
        loss.sum(batch, outputs, gradient);
        for (std::size_t k = 0; k < outlier_count; ++k) {
            ml::Matrix higher = outputs;
            ml::Matrix lower = outputs;
            higher(k, 0) += 0.01F;
            lower(k, 0) -= 0.01F;
            EXPECT_NEAR(gradient(k, 0), (loss.mean(higher) - loss.mean(lower)) / 0.02, 1e-3);
        }
    }
}

TEST(SoftminLoss, AimsAtTheWeightedShareOfSubsetsThatAreUp) {
    Example example{near_casa(150e6)};
    example.scores.aic.fill(1e4);
    example.scores.aic[casa] = 100;
    example.scores.aic[casa | cyga] = 200;
    ml::Matrix outputs(1, outlier_count, -30);
    outputs(0, 0) = 30;
    outputs(0, 1) = -1;  // The odds of CygA are exp(-100 / 100).
    EXPECT_NEAR(softmin_loss({&example, 1}).mean(outputs), 0, 1e-9);
}

TEST(FixedRules, ChooseOnlyWhatIsUp) {
    const Geometry geometry = geometry_of(near_casa(150e6));
    EXPECT_EQ(fixed_choice(Policy::none, geometry), 0U);
    EXPECT_EQ(fixed_choice(Policy::casa_cyga, geometry), casa | cyga);
    EXPECT_EQ(fixed_choice(Policy::all_up, geometry), casa | cyga | taua);
    Observation moved = near_casa(150e6);
    moved.target.ra_deg += 5;
    EXPECT_EQ(fixed_choice(Policy::separation_rule, geometry_of(moved)), casa);
    moved.target = outliers()[0].position;
    EXPECT_EQ(fixed_choice(Policy::casa_cyga, geometry_of(moved)), cyga);
}

TEST(RegretFloor, BracketsWhatHiddenDrawsCost) {
    std::vector<Example> draws(3, {near_casa(150e6)});
    for (Example& draw : draws) draw.scores.aic.fill(1000);
    const std::array<float, 3> gain_from_casa{50, -10, -20};
    for (std::size_t i = 0; i < draws.size(); ++i) {
        draws[i].scores.aic[0] = 100;
        draws[i].scores.aic[casa] = 100 - gain_from_casa[i];
    }
    const RegretFloor floor = regret_floor(draws).value();
    EXPECT_NEAR(floor.low, (10 + 20) / 3.0, 1e-4);
    EXPECT_NEAR(floor.high, (50 + 10 + 20) / 3.0, 1e-4);
    draws.push_back({near_casa(151e6)});
    EXPECT_FALSE(regret_floor(draws));
}

TEST(Training, RefusesTooFewExamples) {
    EXPECT_THROW(train_advisers(std::vector<Example>(3, {near_casa(150e6)}), 1), ml::BadExamples);
}

}  // namespace
}  // namespace verdet::demix
