#include "core/demix/search.h"

#include <algorithm>
#include <atomic>
#include <bit>

#include "core/common/parallel.h"
#include "core/common/random.h"
#include "core/demix/calibration.h"
#include "core/demix/predict.h"
#include "core/demix/simulator.h"

namespace verdet::demix {

Subset Scores::best() const { return std::ranges::min_element(aic) - aic.begin(); }

Scores search(std::span<const Interval> intervals) {
    double data_power = 0;
    std::array<double, subset_count> residual_power{};
    for (const Interval& interval : intervals) {
        data_power += total_power(interval.data);
        std::ranges::transform(residual_power, residual_powers(interval), residual_power.begin(), std::plus());
    }
    const double stations = intervals[0].data.stations();
    Scores scores;
    for (Subset subset = 0; subset < subset_count; ++subset)
        scores.aic[subset] = stations * (stations * residual_power[subset] / data_power + std::popcount(subset));
    return scores;
}

std::vector<Example> simulate_examples(const ExampleRequest& request, const Control& control) {
    std::vector<Array> arrays = request.arrays;
    if (arrays.empty()) arrays = {built_in_array(Antenna::lba), built_in_array(Antenna::hba)};

    std::vector<Example> examples(request.count);
    std::atomic<std::size_t> done = 0;
    parallel_blocks(request.count, 1, [&](std::size_t index, std::size_t) {
        control.check();
        const std::size_t run = index / request.repeats;
        const Array& array = arrays[run % arrays.size()];
        Random known(request.seed, 2 * run);
        Random hidden(request.seed, 2 * index + 1);
        const Observation observation = random_observation(array, known);
        examples[index] = {observation, search(simulate(observation, array, {}, hidden).intervals)};
        control.report(static_cast<double>(++done) / request.count);
    });
    return examples;
}

Scores mean_scores(const Observation& observation, std::size_t draws, const Control& control) {
    std::vector<Scores> drawn(draws);
    parallel_blocks(draws, 1, [&](std::size_t draw, std::size_t) {
        control.check();
        Random hidden(1, draw);
        drawn[draw] = search(simulate(observation, built_in_array(observation.antenna()), {}, hidden).intervals);
    });
    Scores mean;
    for (const Scores& scores : drawn)
        for (Subset subset = 0; subset < subset_count; ++subset) mean.aic[subset] += scores.aic[subset] / draws;
    return mean;
}

std::vector<Observation> sample_observations(std::size_t count) {
    Random random(1);
    std::vector<Observation> observations(count);
    for (std::size_t i = 0; i < count; ++i)
        observations[i] = random_observation(built_in_array(i % 2 == 0 ? Antenna::lba : Antenna::hba), random);
    return observations;
}

}  // namespace verdet::demix
