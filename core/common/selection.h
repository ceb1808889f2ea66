#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace verdet {

/// The value at `rank` in ascending order. Like std::nth_element, it leaves no larger value before that place and no
/// smaller one after it, but it is several times as fast on noise, where a comparison's branch cannot be predicted.
template <class Real>
Real select_rank(std::span<Real> values, std::size_t rank) {
    constexpr std::size_t fewest_to_split = 8;
    // After unlucky pivots, or among many equal values, the library finishes.
    for (auto rounds = 2 * std::bit_width(values.size()); rounds > 0 && values.size() >= fewest_to_split; --rounds) {
        // The pivot is the median of three values, and waits at the end. Those at the ends would suit sorted values
        // badly.
        std::swap(values[values.size() / 2], values.back());
        Real &first = values[values.size() / 4], &second = values[values.size() * 3 / 4 - 1];
        const Real low = std::min(first, second), high = std::max(first, second);
        const Real pivot = std::clamp(values.back(), low, high);
        first = std::min(low, values.back());
        second = std::max(high, values.back());

        std::size_t below = 0;
        for (Real& place : values.first(values.size() - 1)) {
            const Real value = std::exchange(place, values[below]);
            values[below] = value;
            below += value < pivot ? 1 : 0;
        }
        values.back() = values[below];
        values[below] = pivot;
        if (rank == below) return pivot;
        if (below == 0) break;
        values = rank < below ? values.first(below) : values.subspan(below + 1);
        if (rank > below) rank -= below + 1;
    }
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
    return values[rank];
}

}  // namespace verdet
