#include "core/ml/shapley.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <stdexcept>

namespace verdet::ml {
namespace {

/// For each output and coalition (a bit a player), the mean prediction when only its members take `row`'s values.
std::vector<std::vector<double>> coalition_values(const Predict& predict, std::span<const float> row,
                                                  const Matrix& background, const std::vector<InputSet>& players) {
    const std::size_t coalitions = std::size_t{1} << players.size();
    const std::size_t samples = background.rows();
    const std::size_t block = std::min<std::size_t>(coalitions, 64);
    std::vector<std::vector<double>> values;
    Matrix mixed(block * samples, row.size());
    for (std::size_t first = 0; first < coalitions; first += block) {
        for (std::size_t i = 0; i < block; ++i) {
            for (std::size_t s = 0; s < samples; ++s) std::ranges::copy(row, mixed.row(i * samples + s).begin());
            for (std::size_t p = 0; p < players.size(); ++p) {
                if (((first + i) >> p & 1U) != 0) continue;
                for (const std::size_t c : players[p])
                    for (std::size_t s = 0; s < samples; ++s) mixed(i * samples + s, c) = background(s, c);
            }
        }
        const Matrix outputs = predict(mixed);
        if (values.empty()) values.assign(outputs.columns(), std::vector<double>(coalitions));
        for (std::size_t k = 0; k < values.size(); ++k)
            for (std::size_t r = 0; r < outputs.rows(); ++r)
                values[k][first + r / samples] += outputs(r, k) / static_cast<double>(samples);
    }
    return values;
}

}  // namespace

double Attribution::total() const { return std::accumulate(contributions.begin(), contributions.end(), baseline); }

std::vector<InputSet> single_inputs(std::size_t columns) {
    std::vector<InputSet> sets(columns);
    for (std::size_t c = 0; c < columns; ++c) sets[c] = {c};
    return sets;
}

std::vector<Attribution> shapley_values(const Predict& predict, std::span<const float> row, const Matrix& background,
                                        std::vector<InputSet> players) {
    if (players.empty()) players = single_inputs(row.size());
    const std::size_t count = players.size();
    if (count > max_shapley_players) throw std::invalid_argument("too many players for exact Shapley values");
    if (background.empty() || background.columns() != row.size()) throw std::invalid_argument("no matching background");

    // The share of orderings in which a player joins one given coalition of s others: s! (n − 1 − s)! / n!.
    std::vector<double> shares(count, 1 / static_cast<double>(count));
    for (std::size_t s = 1; s < count; ++s)
        shares[s] = shares[s - 1] * static_cast<double>(s) / static_cast<double>(count - s);

    std::vector<Attribution> result;
    for (const std::vector<double>& values : coalition_values(predict, row, background, players)) {
        Attribution attribution{values.front(), std::vector<double>(count)};
        for (std::size_t coalition = 0; coalition < values.size(); ++coalition) {
            for (std::size_t p = 0; p < count; ++p) {
                const std::size_t joined = coalition | std::size_t{1} << p;
                if (joined == coalition) continue;
                attribution.contributions[p] += shares[std::popcount(coalition)] * (values[joined] - values[coalition]);
            }
        }
        result.push_back(std::move(attribution));
    }
    return result;
}

}  // namespace verdet::ml
