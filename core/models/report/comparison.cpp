#include "core/models/report/comparison.h"

#include <algorithm>

namespace verdet {

Comparison::Comparison(const Results& first, const Results& second, const Thresholds& thresholds,
                       const Control& control) {
    const auto drawn = [&](const Result& result) {
        return std::clamp(static_cast<float>(log_odds_of(result, thresholds)), -surest_log_odds, surest_log_odds);
    };
    for (std::uint32_t source = 0; source < first.size(); ++source) {
        control.check();
        const auto column = scored_place(first.find(source), thresholds);
        const auto row = scored_place(second.find(source), thresholds);
        if (!column || !row) continue;
        const Result& a = first[source];
        const Result& b = second[source];
        points.sources.push_back(source);
        points.x.push_back(drawn(a));
        points.y.push_back(drawn(b));
        points.groups.push_back(*column);
        table.at(*row, *column).push_back(source);
        if (row == column) continue;
        differing.push_back(source);
        widest.push_back({source,
                          a.name,
                          a.measurement.peak.snr,
                          {scored_verdicts[*column], scored_verdicts[*row]},
                          {p_complex_of(a, thresholds), p_complex_of(b, thresholds)}});
    }
    std::ranges::stable_sort(widest, std::greater(), &Disagreement::gap);
    widest.resize(std::min(widest.size(), most_listed));
}

}  // namespace verdet
