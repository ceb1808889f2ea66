#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/common/control.h"
#include "core/demix/array.h"
#include "core/demix/visibilities.h"

namespace verdet::demix {

/// The AIC of every subset: (N sigma_r / sigma_y)^2 + N |I|, for N stations.
struct Scores {
    std::array<float, subset_count> aic{};

    Subset best() const;

    /// How far a subset's AIC lies above the best.
    float regret(Subset subset) const { return aic[subset] - aic[best()]; }
};

/// The exhaustive search: calibrates every subset in every interval.
Scores search(std::span<const Interval> intervals);

/// A simulated observation with the result of its search.
struct Example {
    Observation observation;
    Scores scores;
};

struct ExampleRequest {
    std::size_t count = 1300;
    std::uint64_t seed = 1;
    std::size_t repeats = 1;    ///< Runs of this many examples share a target, an epoch and subbands.
    std::vector<Array> arrays;  ///< Each is used equally often. None means the built-in LBA and HBA.
};

std::vector<Example> simulate_examples(const ExampleRequest& request, const Control& control = {});

/// The mean scores of several simulations of one observation with the built-in array.
Scores mean_scores(const Observation& observation, std::size_t draws, const Control& control = {});

/// Observations such as simulate_examples draws, without simulating them.
std::vector<Observation> sample_observations(std::size_t count);

}  // namespace verdet::demix
