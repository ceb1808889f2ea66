#pragma once

#include <algorithm>
#include <vector>

#include "core/common/selection.h"

namespace verdet::faraday {

/// Reorders the values, of which there is at least one.
template <class T>
T median_of(std::vector<T>& values) {
    const std::size_t middle = values.size() / 2;
    const T upper = select_rank(std::span(values), middle);
    return values.size() % 2 == 1 ? upper : (upper + std::ranges::max(std::span(values).first(middle))) / 2;
}

}  // namespace verdet::faraday
