#include "core/faraday/distances.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace verdet::faraday {

namespace {

/// Scales running sums to end at 1, without their leading zero and followed by a level that nothing reaches.
void normalise_running(std::span<const float> running, float* out) {
    const float start = running.front();
    const float scale = 1 / (running.back() - start);
    for (std::size_t k = 1; k < running.size(); ++k) out[k - 1] = std::min((running[k] - start) * scale, 1.0F);
    out[running.size() - 2] = 1;
    out[running.size() - 1] = 2;
}

/// In one dimension the best plan moves mass in order, so its cost is a merge of the two running sums. Each step of a
/// merge waits on the last, and several side by side take no longer than one.
template <std::size_t Windows>
std::array<double, Windows> merge_costs(std::span<const float> a_running, std::span<const float> b_running) {
    const std::size_t size = a_running.size();
    thread_local std::vector<float> levels;
    levels.resize((Windows + 1) * size);
    float* a = levels.data();
    normalise_running(a_running, a);
    for (std::size_t w = 0; w < Windows; ++w) normalise_running(b_running.subspan(w, size), a + (w + 1) * size);

    std::array<float, Windows> cost{}, moved{};
    std::array<std::ptrdiff_t, Windows> next{};
    for (std::ptrdiff_t step = 0; step < 2 * std::ssize(a_running) - 3; ++step) {
#pragma GCC unroll 3
        for (std::size_t w = 0; w < Windows; ++w) {
            const float from = a[next[w]];
            const float to = (a + (w + 1) * size)[step - next[w]];
            const auto distance = static_cast<float>(2 * next[w] - step);
            const float level = std::min(from, to);
            cost[w] += (level - moved[w]) * distance * distance;
            moved[w] = level;
            next[w] += static_cast<std::ptrdiff_t>(from <= to);
        }
    }
    std::array<double, Windows> costs{};
    std::ranges::copy(cost, costs.begin());
    return costs;
}

}  // namespace

std::array<double, 3> transport_costs(std::span<const float> a_running, std::span<const float> b_running) {
    return merge_costs<3>(a_running, b_running);
}

double transport_distance(std::span<const float> a, std::span<const float> b) {
    thread_local std::vector<float> a_running, b_running;
    a_running.assign(a.size() + 1, 0);
    b_running.assign(b.size() + 1, 0);
    std::partial_sum(a.begin(), a.end(), a_running.begin() + 1);
    std::partial_sum(b.begin(), b.end(), b_running.begin() + 1);
    return std::sqrt(merge_costs<1>(a_running, b_running)[0]);
}

double euclidean_distance(std::span<const float> a, std::span<const float> b) {
    const float a_scale = 1 / std::reduce(a.begin(), a.end());
    const float b_scale = 1 / std::reduce(b.begin(), b.end());
    return std::sqrt(std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F, std::plus(), [=](float x, float y) {
        const float difference = x * a_scale - y * b_scale;
        return difference * difference;
    }));
}

}  // namespace verdet::faraday
