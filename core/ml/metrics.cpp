#include "core/ml/metrics.h"

#include "core/ml/loss.h"

#include <algorithm>
#include <limits>

namespace verdet::ml {
namespace {

double ratio(std::size_t part, std::size_t whole) {
    return whole == 0 ? std::numeric_limits<double>::quiet_NaN()
                      : static_cast<double>(part) / static_cast<double>(whole);
}

float rank_value(float log_odds) { return std::isnan(log_odds) ? -std::numeric_limits<float>::infinity() : log_odds; }

}  // namespace

void Confusion::add(bool truth, bool called) {
    ++(truth ? (called ? true_positives : false_negatives) : (called ? false_positives : true_negatives));
}

double Confusion::accuracy() const { return ratio(true_negatives + true_positives, total()); }

double Confusion::false_positive_rate() const { return ratio(false_positives, false_positives + true_negatives); }

double Confusion::false_negative_rate() const { return ratio(false_negatives, false_negatives + true_positives); }

Confusion confusion(std::span<const float> log_odds, Labels labels, double threshold) {
    const double cut = logit(threshold);
    Confusion counts;
    for (std::size_t i = 0; i < labels.size(); ++i) counts.add(labels[i] != 0, log_odds[i] > cut);
    return counts;
}

Roc roc(std::span<const float> log_odds, Labels labels) {
    std::vector<std::pair<float, bool>> ranked(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) ranked[i] = {rank_value(log_odds[i]), labels[i] != 0};
    std::ranges::sort(ranked, std::greater());
    const std::size_t negatives = std::ranges::count(labels, 0);

    Roc curve{{{0, 0, 1}}};
    std::size_t found = 0;
    for (std::size_t i = 0; i < ranked.size(); ++i) {
        found += ranked[i].second ? 1 : 0;
        if (i + 1 < ranked.size() && ranked[i + 1].first == ranked[i].first) continue;
        const RocPoint last = curve.points.back();
        const RocPoint point{ratio(i + 1 - found, negatives), ratio(found, ranked.size() - negatives),
                             probability(ranked[i].first)};
        curve.area += (point.false_positive_rate - last.false_positive_rate) *
                      (point.true_positive_rate + last.true_positive_rate) / 2;
        curve.points.push_back(point);
    }
    return curve;
}

Reliability reliability(std::span<const float> log_odds, Labels labels, std::size_t bins) {
    std::vector<ReliabilityBin> sums(bins);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const double p = probability(rank_value(log_odds[i]));
        ReliabilityBin& bin = sums[std::min(bins - 1, static_cast<std::size_t>(p * static_cast<double>(bins)))];
        bin.predicted += p;
        bin.observed += labels[i] != 0 ? 1 : 0;
        ++bin.count;
    }
    Reliability result;
    for (const ReliabilityBin& bin : sums) {
        if (bin.count == 0) continue;
        const auto count = static_cast<double>(bin.count);
        result.bins.push_back({bin.predicted / count, bin.observed / count, bin.count});
        result.expected_calibration_error +=
            std::abs(bin.predicted - bin.observed) / static_cast<double>(labels.size());
    }
    return result;
}

double log_loss(std::span<const float> log_odds, Labels labels) {
    constexpr double surest = 40;  // Keeps the cost of one certain mistake finite.
    double sum = 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const double value = std::clamp<double>(rank_value(log_odds[i]), -surest, surest);
        sum += std::log1p(std::exp(labels[i] != 0 ? -value : value));
    }
    return sum / static_cast<double>(labels.size());
}

}  // namespace verdet::ml
