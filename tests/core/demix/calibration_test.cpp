#include "core/demix/calibration.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "core/common/parallel.h"
#include "core/common/random.h"
#include "core/demix/predict.h"
#include "core/demix/search.h"
#include "core/demix/simulator.h"
#include "tests/core/demix/samples.h"

namespace verdet::demix {
namespace {

/// Fits one gain at a time to the residual visibilities themselves, in double precision.
double plain_residual_power(const Interval& interval, Subset subset, int sweeps) {
    using Complex = std::complex<double>;
    const std::size_t n = interval.data.stations();
    const auto visibility = [](const Visibilities& from, std::size_t t, std::size_t p, std::size_t q) -> Complex {
        return q < p ? from.at(t, baseline_index(p, q)) : std::conj(from.at(t, baseline_index(q, p)));
    };
    const auto each_partner = [&](std::size_t p, const auto& visit) {
        for (std::size_t q = 0; q < n; ++q)
            for (std::size_t t = 0; t < samples_per_interval && q != p; ++t) visit(q, t);
    };
    std::vector<const Visibilities*> models{&interval.models[target_direction]};
    for (std::size_t k = 0; k < outlier_count; ++k)
        if (holds(subset, k)) models.push_back(&interval.models[k]);
    std::vector gains(models.size(), std::vector<Complex>(n, 1));
    const auto residual = [&](std::size_t t, std::size_t p, std::size_t q) {
        Complex left = visibility(interval.data, t, p, q);
        for (std::size_t k = 0; k < models.size(); ++k)
            left -= gains[k][p] * std::conj(gains[k][q]) * visibility(*models[k], t, p, q);
        return left;
    };

    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t p = 0; p < n; ++p) {
            for (std::size_t k = 0; k < models.size(); ++k) {
                Complex overlap;
                double norm = 0;
                each_partner(p, [&](std::size_t q, std::size_t t) {
                    const Complex slope = std::conj(gains[k][q]) * visibility(*models[k], t, p, q);
                    overlap += std::conj(slope) * residual(t, p, q);
                    norm += std::norm(slope);
                });
                gains[k][p] += overlap / norm;
            }
        }
    }
    double power = 0;
    for (std::size_t p = 0; p < n; ++p)
        each_partner(p, [&](std::size_t q, std::size_t t) { power += std::norm(residual(t, p, q)) / 2; });
    return power;
}

Simulation small_simulation(Antenna antenna) {
    Random random(7);
    return simulate(near_casa(antenna == Antenna::lba ? 55e6 : 150e6), thinned_array(antenna, 4), {}, random);
}

TEST(Calibration, AgreesWithAPlainSolver) {
    for (const Antenna antenna : {Antenna::lba, Antenna::hba}) {
        const Interval interval = small_simulation(antenna).intervals[0];
        const auto residuals = residual_powers(interval, {.most_sweeps = 300, .tolerance = 0});
        for (const Subset subset : {Subset{0}, casa, casa | cyga}) {
            EXPECT_NEAR(residuals[subset], plain_residual_power(interval, subset, 60),
                        1e-3 * total_power(interval.data))
                << subset;
        }
    }
}

TEST(Calibration, ReachesTheNoiseFloorWithTheTrueSubset) {
    for (const double freq_hz : {60e6, 150e6}) {
        const Observation observation = near_casa(freq_hz);
        Random random(8);
        const Conditions conditions{
            .lowest_snr = 10, .highest_snr = 10, .unmodelled_sources = 0, .shining = casa | cyga};
        const Simulation simulation = simulate(observation, built_in_array(observation.antenna()), conditions, random);
        double with_both = 0;
        double without_casa = 0;
        double converged = 0;
        for (const Interval& interval : simulation.intervals) {
            const auto residuals = residual_powers(interval);
            with_both += residuals[casa | cyga];
            without_casa += residuals[cyga];
            converged += residual_powers(interval, {.most_sweeps = 200, .tolerance = 0})[casa | cyga];
        }
        // Each direction's gains also absorb a little of the noise.
        const double absorbed = 3 * 2.0 / ((observation.stations - 1) * samples_per_interval);
        RecordProperty("residual_over_noise_" + std::to_string(observation.stations),
                       std::to_string(with_both / simulation.noise_power));
        EXPECT_NEAR(converged / simulation.noise_power, 1 - absorbed, 0.01);
        EXPECT_NEAR(with_both / simulation.noise_power, 1, 0.03);
        EXPECT_GT(without_casa / simulation.noise_power, 3);
    }
}

TEST(Calibration, IsTheSameOnEveryInstructionSet) {
    const Interval reference = small_simulation(Antenna::hba).intervals[0];
    const auto expected = residual_powers(reference);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const auto found = residual_powers(small_simulation(Antenna::hba).intervals[0]);
        for (Subset subset = 0; subset < subset_count; ++subset)
            EXPECT_NEAR(found[subset], expected[subset], 3e-4 * total_power(reference.data)) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Search, AppliesThePapersAic) {
    const Simulation simulation = small_simulation(Antenna::lba);
    const auto one = std::span(simulation.intervals).first(1);
    const double n = one[0].data.stations();
    const double ratio = residual_powers(one[0])[casa | cyga] / total_power(one[0].data);
    EXPECT_NEAR(search(one).aic[casa | cyga], n * n * ratio + 2 * n, 1e-3);
}

TEST(Search, ChoosesACloseOutlierAndChargesForOneThatHasSet) {
    const Scores scores = mean_scores(near_casa(150e6), 2);
    EXPECT_TRUE(holds(scores.best(), 0));
    EXPECT_NEAR(scores.regret(scores.best() | only(3)), 62, 1e-3);
}

TEST(Search, NeverChoosesTheTarget) {
    Observation observation = near_casa(150e6);
    observation.target = outliers()[0].position;
    const Scores scores = mean_scores(observation, 1);
    EXPECT_EQ(scores.best(), 0U);
    EXPECT_NEAR(scores.regret(casa), 62, 1e-3);
}

TEST(Search, GivesTheSameExamplesOnAnyNumberOfThreads) {
    const ExampleRequest request{.count = 6, .seed = 9, .repeats = 3, .arrays = {thinned_array(Antenna::lba, 4)}};
    set_thread_limit(1);
    const auto serial = simulate_examples(request);
    set_thread_limit(0);
    const auto parallel = simulate_examples(request);
    for (std::size_t i = 0; i < request.count; ++i) EXPECT_EQ(serial[i].scores.aic, parallel[i].scores.aic);
    EXPECT_EQ(serial[0].observation, serial[2].observation);
    EXPECT_NE(serial[0].scores.aic, serial[2].scores.aic);
    EXPECT_NE(serial[2].observation, serial[3].observation);
}

TEST(Search, CanBeCancelled) {
    std::stop_source stop;
    const Control control{stop.get_token(), [&](double) { stop.request_stop(); }};
    EXPECT_THROW(simulate_examples({.count = 1000}, control), Cancelled);
}

}  // namespace
}  // namespace verdet::demix
