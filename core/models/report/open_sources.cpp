#include "core/models/report/open_sources.h"

#include <algorithm>
#include <numeric>

namespace verdet {

std::optional<std::size_t> SourcePoints::point_of(std::size_t source) const {
    const auto found = std::ranges::lower_bound(sources, source);
    if (found == sources.end() || *found != source) return std::nullopt;
    return found - sources.begin();
}

std::vector<std::size_t> CrossTable::counts() const {
    std::vector<std::size_t> result(cells.size());
    std::ranges::transform(cells, result.begin(), &SourceList::size);
    return result;
}

std::optional<std::uint8_t> scored_place(const Result* result, const Thresholds& thresholds) {
    if (!result) return std::nullopt;
    const auto* found = std::ranges::find(scored_verdicts, verdict_of(*result, thresholds));
    if (found == scored_verdicts.end()) return std::nullopt;
    return static_cast<std::uint8_t>(found - scored_verdicts.begin());
}

double OpenSources::SecondOpinion::complex_share() const {
    const std::vector<std::size_t> counts = table.counts();
    return std::reduce(counts.begin() + scored_verdicts.size(), counts.end(), 0.0) /
           std::reduce(counts.begin(), counts.end(), 0.0);
}

OpenSources::OpenSources(const ModelReport& report, const Results& results, const Thresholds& thresholds,
                         const Column* truth, const Control& control) {
    SecondOpinion by_truth{Opinion::truth};
    SecondOpinion by_spice_racs{Opinion::spice_racs};
    SecondOpinion by_possum{Opinion::possum};
    for (std::uint32_t source = 0; source < results.size(); ++source) {
        control.check();
        const Result* result = results.find(source);
        const auto place = scored_place(result, thresholds);
        if (!place) continue;
        const faraday::Measurement& measurement = result->measurement;
        points.sources.push_back(source);
        points.groups.push_back(*place);
        features.append(measurement.features(report.model.features()));
        sorted_probabilities.push_back(static_cast<float>(p_complex_of(*result, thresholds)));
        by_spice_racs.table.at(faraday::spice_racs_says_complex(measurement) ? 1 : 0, *place).push_back(source);
        by_possum.table.at(faraday::possum_says_complex(measurement) ? 1 : 0, *place).push_back(source);
        const double known = truth && truth->number ? truth->number(source) : undefined;
        if (!std::isnan(known)) by_truth.table.at(known != 0 ? 1 : 0, *place).push_back(source);
    }
    std::ranges::sort(sorted_probabilities);
    for (SecondOpinion* opinion : {&by_truth, &by_spice_racs, &by_possum}) {
        if (!std::isnan(opinion->complex_share())) opinions.push_back(std::move(*opinion));
    }
    const ml::Matrix projected = report.pca.project(features);
    points.x = projected.column(0);
    points.y = projected.column(1);
}

double OpenSources::complex_share(double threshold) const {
    const auto above = sorted_probabilities.end() - std::ranges::lower_bound(sorted_probabilities, threshold);
    return static_cast<double>(above) / static_cast<double>(sorted_probabilities.size());
}

SourceList OpenSources::inside(const ml::Region& region) const {
    SourceList found;
    for (std::size_t point = 0; point < features.rows(); ++point) {
        if (region.contains(features.row(point))) found.push_back(points.sources[point]);
    }
    return found;
}

SourceList OpenSources::governed_by(const ml::Network& tsk, std::size_t rule) const {
    const std::vector<std::size_t> rules = ml::governing_rules(tsk, features);
    SourceList found;
    for (std::size_t point = 0; point < rules.size(); ++point) {
        if (rules[point] == rule) found.push_back(points.sources[point]);
    }
    return found;
}

}  // namespace verdet
