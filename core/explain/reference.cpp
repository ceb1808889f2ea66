#include "core/explain/reference.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/ml/scaling.h"

namespace verdet {

Reference::Reference(const Model& model, const BandPtr& band, const Control& control)
    : model_(model), recipe_(model.recipe()) {
    if (!recipe_.simulation.band) recipe_.simulation.band = band;
    // Bands of many channels get fewer sources, so that the wait is about the same for any band.
    const std::size_t count = std::clamp<std::size_t>(2'000'000 / recipe_.simulation.band->size(), 50, 4000);
    examples_ = simulate_examples(recipe_, recipe_.first_held_out(), count, control).usable();
    spreads_ = ml::Scaling::fit(examples_.features).scale;
    rules_ = ml::describe_rules(model.classifier(ml::Kind::tsk), examples_.features);
}

bool Reference::serves(const Model& model, const Band& band) const {
    if (model != model_) return false;
    if (model.recipe().simulation.band) return true;
    const auto alike = [](double a, double b, double tolerance) { return std::abs(std::log(a / b)) < tolerance; };
    const Band& own = *recipe_.simulation.band;
    return alike(own.freq_hz.front(), band.freq_hz.front(), 0.05) &&
           alike(own.freq_hz.back(), band.freq_hz.back(), 0.05) &&
           alike(static_cast<double>(own.size()), static_cast<double>(band.size()), 0.7);
}

Neighbours Reference::neighbours(std::span<const float> features) const {
    constexpr std::size_t circle = 25;
    std::vector<double> distances(examples_.size());
    for (std::size_t row = 0; row < distances.size(); ++row) {
        for (std::size_t k = 0; k < features.size(); ++k) {
            distances[row] += std::pow((examples_.features(row, k) - features[k]) / spreads_[k], 2);
        }
    }
    std::vector<std::size_t> rows(distances.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return distances[row]; });
    rows.resize(std::min(circle, rows.size()));

    Neighbours found;
    for (const std::size_t row : rows) {
        ++found.counted;
        found.complex += examples_.labels[row];
        if (found.sources.size() == Neighbours::drawn) continue;
        const Spectrum spectrum = faraday::simulate(recipe_.simulation, examples_.sources[row]).spectrum;
        found.sources.push_back({faraday::inspect(spectrum, {}, {}, faraday::Detail::curves), examples_.truths[row]});
    }
    return found;
}

double Reference::share_below(std::size_t feature, float value, bool complex) const {
    double below = 0, all = 0;
    for (std::size_t row = 0; row < examples_.size(); ++row) {
        if ((examples_.labels[row] != 0) != complex) continue;
        ++all;
        below += examples_.features(row, feature) < value;
    }
    return below / all;
}

}  // namespace verdet
