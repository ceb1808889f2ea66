#pragma once

#include "core/ml/matrix.h"

// Every measure takes log-odds. NaN, for an example that could not be scored, ranks below all others.
namespace verdet::ml {

struct Confusion {
    std::size_t true_negatives = 0;
    std::size_t false_positives = 0;
    std::size_t false_negatives = 0;
    std::size_t true_positives = 0;

    void add(bool truth, bool called);
    std::size_t total() const { return true_negatives + false_positives + false_negatives + true_positives; }
    double accuracy() const;
    double false_positive_rate() const;
    double false_negative_rate() const;
};

/// An example is called positive when its probability is above `threshold`.
Confusion confusion(std::span<const float> log_odds, Labels labels, double threshold = 0.5);

struct RocPoint {
    double false_positive_rate;
    double true_positive_rate;
    double threshold;  ///< A probability.
};

struct Roc {
    std::vector<RocPoint> points;  ///< From (0, 0) to (1, 1).
    double area = 0;
};

Roc roc(std::span<const float> log_odds, Labels labels);

struct ReliabilityBin {
    double predicted;  ///< Mean probability.
    double observed;   ///< Share of positives.
    std::size_t count;
};

struct Reliability {
    std::vector<ReliabilityBin> bins;  ///< Equal steps of probability; empty ones are left out.
    double expected_calibration_error = 0;
};

Reliability reliability(std::span<const float> log_odds, Labels labels, std::size_t bins = 10);

/// Mean cross-entropy in nats.
double log_loss(std::span<const float> log_odds, Labels labels);

}  // namespace verdet::ml
