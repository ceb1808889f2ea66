#include "core/table/result.h"

#include <algorithm>

namespace verdet {

Results::Results(std::vector<Result> results) : Results(results.size()) {
    for (std::size_t first = 0; first < size_; first += block_size) {
        const auto begin = std::make_move_iterator(results.begin() + static_cast<std::ptrdiff_t>(first));
        const auto count = static_cast<std::ptrdiff_t>(std::min(block_size, size_ - first));
        insert({first, std::make_shared<const std::vector<Result>>(begin, begin + count)});
    }
}

std::vector<std::size_t> Results::missing_blocks() const {
    std::vector<std::size_t> firsts;
    for (std::size_t first = 0; first < size_; first += block_size) {
        if (!find(first)) firsts.push_back(first);
    }
    return firsts;
}

void Results::insert(const ResultBlock& block) {
    auto& slot = blocks_.at(block.first / block_size);
    if (!slot) measured_ += block.results->size();
    slot = block.results;
}

}  // namespace verdet
