#include "core/ml/checks.h"
#include "core/ml/diagnoses.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace verdet::ml {
namespace {

constexpr std::size_t region_steps = 10;

/// Equal steps over an input: over all of `wanted`, and all but the extremes of `training`.
struct RegionAxis {
    std::size_t input;
    float low, high;

    RegionAxis(const Matrix& training, const Matrix& wanted, std::size_t column) : input(column) {
        std::vector<float> values = training.thinned(20000).column(column);
        std::ranges::sort(values);
        low = values[values.size() / 1000];
        high = values[values.size() - 1 - values.size() / 1000];
        for (std::size_t r = 0; r < wanted.rows(); ++r) {
            if (!all_finite(wanted.row(r))) continue;
            low = std::min(low, wanted(r, column));
            high = std::max(high, wanted(r, column));
        }
    }

    float edge(std::size_t step) const { return std::lerp(low, high, static_cast<float>(step) / region_steps); }
    Interval interval(std::size_t first, std::size_t last) const { return {input, edge(first), edge(last)}; }

    /// The step that holds a value, or region_steps if none does.
    std::size_t step_of(float value) const {
        if (std::isnan(value) || value < low || value > high) return region_steps;
        return std::min(region_steps - 1, static_cast<std::size_t>((value - low) / (high - low) * region_steps));
    }
};

using CellCounts = std::array<std::array<std::size_t, region_steps + 1>, region_steps + 1>;

CellCounts count_cells(const Matrix& rows, const RegionAxis& a, const RegionAxis& b) {
    CellCounts counts{};
    for (std::size_t r = 0; r < rows.rows(); ++r) ++counts[a.step_of(rows(r, a.input))][b.step_of(rows(r, b.input))];
    return counts;
}

struct Candidate {
    Region region;
    double severity;
};

/// Runs of steps that each hold under a tenth of an even share.
void add_thin_stretches(const Matrix& training, const RegionAxis& axis, std::vector<Candidate>& candidates) {
    const CellCounts counts = count_cells(training, axis, axis);
    const double even_share = static_cast<double>(training.rows()) / region_steps;
    for (std::size_t first = 0; first < region_steps; ++first) {
        std::size_t last = first;
        std::size_t examples = 0;
        for (; last < region_steps && static_cast<double>(counts[last][last]) < even_share / 10; ++last)
            examples += counts[last][last];
        // An empty stretch between full ones is the gap in an input that takes only a few values.
        if (examples > 0)
            candidates.push_back({{{axis.interval(first, last)}, examples},
                                  even_share * static_cast<double>(last - first) / static_cast<double>(examples)});
        first = last;
    }
}

/// Cells whose share of `wanted` is five times their share of `training`, and which hold under 1% of `training`.
void add_underfilled_cells(const Matrix& training, const Matrix& wanted, const RegionAxis& a, const RegionAxis& b,
                           std::vector<Candidate>& candidates) {
    const CellCounts have = count_cells(training, a, b);
    const CellCounts want = count_cells(wanted, a, b);
    for (std::size_t i = 0; i < region_steps; ++i) {
        for (std::size_t j = 0; j < region_steps; ++j) {
            const double training_share = static_cast<double>(have[i][j] + 1) / static_cast<double>(training.rows());
            const auto found = static_cast<double>(want[i][j]);
            const double expected = training_share * static_cast<double>(wanted.rows());
            if (training_share > 0.01 || found < 5 * expected) continue;
            // The Poisson log-likelihood ratio. Among hundreds of cells, chance alone gives a few units.
            const double surprise = found * std::log(found / expected) - found + expected;
            if (surprise < 6) continue;
            Region region{{a.interval(i, i + 1)}, have[i][j], want[i][j]};
            if (a.input != b.input) region.bounds.push_back(b.interval(j, j + 1));
            candidates.push_back({std::move(region), surprise});
        }
    }
}

/// Marks the rows inside `region` as covered, unless most of them already are.
bool covers_new_rows(const Region& region, const Matrix& rows, std::vector<bool>& covered) {
    std::vector<std::size_t> fresh;
    std::size_t inside = 0;
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        if (!region.contains(rows.row(r))) continue;
        ++inside;
        if (!covered[r]) fresh.push_back(r);
    }
    if (2 * fresh.size() <= inside) return false;
    for (const std::size_t r : fresh) covered[r] = true;
    return true;
}

}  // namespace

bool Region::contains(std::span<const float> row) const {
    return std::ranges::all_of(bounds, [row](const Interval& bound) {
        return row[bound.input] >= bound.low && row[bound.input] <= bound.high;
    });
}

std::vector<Region> sparse_regions(const Matrix& training, const Matrix& wanted, std::size_t most) {
    check_examples(training, 1);
    check_inputs(wanted, training.columns());
    std::vector<RegionAxis> axes;
    for (std::size_t c = 0; c < training.columns(); ++c)
        if (const RegionAxis axis(training, wanted, c); axis.high > axis.low) axes.push_back(axis);

    std::vector<Candidate> candidates;
    for (std::size_t a = 0; a < axes.size(); ++a) {
        if (wanted.empty()) add_thin_stretches(training, axes[a], candidates);
        for (std::size_t b = a; b < axes.size() && !wanted.empty(); ++b)
            add_underfilled_cells(training, wanted, axes[a], axes[b], candidates);
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::severity);

    // Several pairs of inputs often show the same rows.
    const Matrix& rows = wanted.empty() ? training : wanted;
    std::vector<bool> covered(rows.rows());
    std::vector<Region> regions;
    for (const Candidate& candidate : candidates)
        if (regions.size() < most && covers_new_rows(candidate.region, rows, covered))
            regions.push_back(candidate.region);
    return regions;
}

}  // namespace verdet::ml
