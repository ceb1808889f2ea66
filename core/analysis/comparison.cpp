#include "core/analysis/comparison.h"

#include <algorithm>

namespace verdet {

Results second_results(const formats::Survey& survey, const Results& results, const Method& method,
                       const ChannelMasks& masks, const ModelChoice& other, ml::Kind kind, const Control& control) {
    // Evidence features are always measured. The paper's depend on the model's window.
    const Model* ours = method.model.custom();
    const Model* theirs = other.custom();
    const bool same_window =
        ours && theirs ? ours->features() == theirs->features() && ours->recipe().window == theirs->recipe().window
                       : method.model.depends_on_band() && other.depends_on_band();
    ClassifyOptions options{.masks = masks};
    if (other.features() == faraday::FeatureSet::evidence || same_window) {
        options.known = [&results](std::size_t source) {
            const Result* result = results.find(source);
            return result && !result->unreadable ? &result->measurement : nullptr;
        };
    }
    return classify(survey, {other, kind, method.settings}, options, control);
}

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
