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

void Results::insert(const ResultBlock& block) {
    auto& slot = blocks_.at(block.first / block_size);
    if (!slot) measured_ += block.results->size();
    slot = block.results;
}

void Results::replace(std::size_t source, Result result) {
    auto& slot = blocks_.at(source / block_size);
    if (!slot) return;
    auto changed = std::make_shared<std::vector<Result>>(*slot);
    changed->at(source % block_size) = std::move(result);
    slot = std::move(changed);
}

}  // namespace verdet
