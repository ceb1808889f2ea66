#include "core/faraday/distances.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace verdet::faraday {

double transport_cost(std::span<const float> a_running, std::span<const float> b_running) {
    // In one dimension the best plan moves mass in order, so the cost is a merge of the two running sums.
    thread_local std::vector<float> a, b;
    const auto normalise = [](std::span<const float> running, std::vector<float>& out) {
        out.resize(running.size());
        const float start = running.front();
        const float scale = 1 / (running.back() - start);
        for (std::size_t k = 1; k < running.size(); ++k) out[k - 1] = (running[k] - start) * scale;
        out[running.size() - 2] = 1;
        out.back() = 2;
    };
    normalise(a_running, a);
    normalise(b_running, b);

    const float* a_sums = a.data();
    const float* b_sums = b.data();
    const int steps = static_cast<int>(a.size() + b.size()) - 3;
    float cost = 0;
    float moved = 0;
    int i = 0;
    for (int step = 0; step < steps; ++step) {
        const int j = step - i;
        const float level = std::min(a_sums[i], b_sums[j]);
        cost += (level - moved) * static_cast<float>((i - j) * (i - j));
        moved = level;
        i += static_cast<int>(a_sums[i] <= b_sums[j]);
    }
    return std::max(cost, 0.0F);
}

double transport_distance(std::span<const float> a, std::span<const float> b) {
    thread_local std::vector<float> a_running, b_running;
    a_running.assign(a.size() + 1, 0);
    b_running.assign(b.size() + 1, 0);
    std::partial_sum(a.begin(), a.end(), a_running.begin() + 1);
    std::partial_sum(b.begin(), b.end(), b_running.begin() + 1);
    return std::sqrt(transport_cost(a_running, b_running));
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
