#pragma once

#include <algorithm>
#include <vector>

namespace verdet::faraday {

/// Reorders the values, of which there is at least one.
template <class T>
T median_of(std::vector<T>& values) {
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

}  // namespace verdet::faraday
