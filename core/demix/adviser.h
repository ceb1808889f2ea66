#pragma once

#include <span>
#include <vector>

#include "core/demix/beam.h"
#include "core/demix/policy.h"
#include "core/ml/network.h"

namespace verdet::demix {

struct Advice {
    Geometry geometry;
    PerOutlier<float> probability{};  ///< 0 unless it is a candidate, and for all if the target has set.
    Subset too_near = 0;              ///< Given probability 1 by Premises::near_deg, whatever the network says.

    Subset selected() const;
};

/// What the default networks' advice rests on, besides their weights. It is stored with them.
struct Premises {
    /// Of the station elements, in the expected powers.
    double gain_variance = ElementFaults().gain_variance();

    /// Within this, an outlier that outshines the target field is always demixed. Nulls so near cannot be trusted,
    /// since they depend on the antenna set: the main lobe of the LBA's inner set reaches this far at 55 MHz.
    double near_deg = 12;
};

/// The outliers whose probability is above one half.
Subset likely(const PerOutlier<float>& probability);

/// The rows that a policy's network takes: one for each observation for the paper's, else one for each outlier of each.
ml::Matrix input_rows(Policy policy, std::span<const Observation> observations, const Premises& premises = {});

/// A trained network, and how to feed it. Immutable and thread-safe.
class Adviser {
public:
    /// Throws ml::BadModel unless the network has the form that the policy needs.
    Adviser(Policy policy, ml::Network network, const Premises& premises = {});

    Policy policy() const { return policy_; }
    const ml::Network& network() const { return network_; }
    const Premises& premises() const { return premises_; }

    /// Its input_rows, less those of outliers that have set, on which it is never asked.
    ml::Matrix judged_rows(std::span<const Observation> observations) const;

    Advice advise(const Observation& observation) const;

private:
    Policy policy_;
    ml::Network network_;
    Premises premises_;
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
