#pragma once

#include <span>
#include <vector>

#include "core/demix/policy.h"
#include "core/ml/network.h"

namespace verdet::demix {

struct Advice {
    Geometry geometry;
    PerOutlier<float> probability{};  ///< 0 for an outlier that has set, and for all if the target has.

    Subset selected() const;
};

/// The outliers whose probability is above one half.
Subset likely(const PerOutlier<float>& probability);

/// The rows that a policy's network takes: one for each observation for the paper's, else one for each outlier of each.
ml::Matrix input_rows(Policy policy, std::span<const Observation> observations);

/// The same, less the rows of outliers that have set, on which no adviser is asked.
ml::Matrix judged_input_rows(Policy policy, std::span<const Observation> observations);

/// A trained network, and how to feed it. Immutable and thread-safe.
class Adviser {
public:
    /// Throws ml::BadModel unless the network has the form that the policy needs.
    Adviser(Policy policy, ml::Network network);

    Policy policy() const { return policy_; }
    const ml::Network& network() const { return network_; }

    Advice advise(const Observation& observation) const;

private:
    Policy policy_;
    ml::Network network_;
};

struct TimedAdvice {
    double unix_time_s = 0;
    Advice advice;
};

/// Advice through a long observation, and the one choice that a pipeline needs for all of it.
struct Timeline {
    std::vector<TimedAdvice> snapshots;  ///< From the start to the end.
    std::size_t usable = 0;              ///< The snapshots with the target up.

    /// The upper quartile over the usable snapshots. Leaving in an outlier that matters costs more than solving for one
    /// that does not, so being needed for a quarter of the time is enough.
    PerOutlier<float> probability{};
    PerOutlier<float> advised_share{};  ///< Of the usable snapshots.

    Subset selected() const { return likely(probability); }
};

/// Advises at even steps of at most `step_s`.
Timeline follow(const Adviser& adviser, const Observation& start, double duration_s, double step_s);

}  // namespace verdet::demix
