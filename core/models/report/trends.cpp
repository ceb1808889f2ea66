#include "core/models/report/trends.h"

#include <algorithm>
#include <map>

#include "core/common/parallel.h"

namespace verdet {

std::vector<SnrBin> accuracy_by_snr(const Examples& examples, std::span<const float> log_odds) {
    constexpr double bins_per_decade = 5;
    constexpr std::size_t least_sources = 30;
    std::map<double, SnrBin> sums;
    for (std::size_t row = 0; row < examples.size(); ++row) {
        const double log_snr = std::log10(examples.snr[row]);
        if (!std::isfinite(log_snr)) continue;
        SnrBin& bin = sums[std::floor(bins_per_decade * log_snr)];
        bin.snr += log_snr;
        bin.confusion.add(examples.labels[row] != 0, log_odds[row] > 0);
    }
    std::vector<SnrBin> bins;
    for (const auto& [step, bin] : sums) {
        const std::size_t count = bin.confusion.total();
        if (count >= least_sources) bins.push_back({std::pow(10, bin.snr / static_cast<double>(count)), bin.confusion});
    }
    return bins;
}

PairGrid::PairGrid(const Recipe& recipe, const Examples& examples, const Control& control)
    : in_resolutions_(!recipe.simulation.band), cells_(columns * rows) {
    std::vector<std::size_t> pairs;
    for (std::size_t row = 0; row < examples.size(); ++row) {
        const auto& screens = examples.truths[row].screens;
        // A pair that also depolarises is complex at any separation.
        const auto is_thin = [](const faraday::Screen& screen) { return screen.external_sigma_rad_m2 == 0; };
        if (screens.size() == 2 && std::ranges::all_of(screens, is_thin)) pairs.push_back(row);
    }
    if (pairs.empty()) return;

    std::vector<double> separations(pairs.size());
    parallel_blocks(pairs.size(), 128, [&](std::size_t first, std::size_t last) {
        control.check();
        for (std::size_t k = first; k < last; ++k) {
            const auto centre = [&](std::size_t screen) {
                const faraday::Screen& of = examples.truths[pairs[k]].screens[screen];
                return of.depth_rad_m2 + of.thickness_rad_m2 / 2;
            };
            separations[k] = std::abs(centre(1) - centre(0));
            if (!in_resolutions_) continue;
            const BandPtr band = faraday::simulate(recipe.simulation, examples.sources[pairs[k]]).spectrum.band;
            separations[k] /= faraday::resolution_rad_m2(*band);
        }
    });

    // The widest pairs are rare, and would leave most cells empty.
    std::vector<double> sorted = separations;
    std::ranges::sort(sorted);
    max_separation_ = std::max(sorted[sorted.size() * 85 / 100], 1e-9);
    for (std::size_t k = 0; k < pairs.size(); ++k) {
        const auto& screens = examples.truths[pairs[k]].screens;
        const auto [weaker, stronger] = std::minmax(screens[0].amplitude, screens[1].amplitude);
        if (separations[k] >= max_separation_ || stronger <= 0) continue;
        const int row = std::min(rows - 1, static_cast<int>(weaker / stronger * rows));
        cells_[row * columns + static_cast<int>(separations[k] / max_separation_ * columns)].push_back(pairs[k]);
    }
}

std::vector<double> PairGrid::mean_probabilities(std::span<const float> log_odds) const {
    std::vector<double> means;
    for (const auto& cell : cells_) {
        double sum = 0;
        for (const std::size_t row : cell) sum += std::isnan(log_odds[row]) ? 0 : ml::probability(log_odds[row]);
        means.push_back(cell.empty() ? undefined : sum / static_cast<double>(cell.size()));
    }
    return means;
}

}  // namespace verdet
