#include "core/table/row_order.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/common/parallel.h"

namespace verdet {
namespace {

struct SortKey {
    std::uint64_t value;
    std::uint32_t place;  ///< In the rows given.
    bool defined;
};

void sort_keys(std::span<SortKey> keys) {
    boost::sort::pdqsort_branchless(keys.begin(), keys.end(), [](const SortKey& a, const SortKey& b) {
        // Arithmetic in place of || and &&, whose branches are mispredicted half the time.
        return static_cast<int>(a.value < b.value) + static_cast<int>(a.value == b.value) * (a.place < b.place) > 0;
    });
}

/// An integer that sorts as the number does.
std::uint64_t ordered_bits(double number) {
    const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);  // The sum turns −0 into 0.
    return std::signbit(number + 0.0) ? ~bits : bits | (std::uint64_t{1} << 63U);
}

/// Sorts by eight bytes at a time, so that strings are never compared.
void sort_text_keys(std::span<SortKey> all, const std::vector<std::string>& texts, std::uint64_t flip) {
    std::vector<std::pair<std::span<SortKey>, std::size_t>> ties{{all, 0}};
    while (!ties.empty()) {
        const auto [keys, offset] = ties.back();
        ties.pop_back();
        bool longer = false;
        for (SortKey& key : keys) {
            const std::string& text = texts[key.place];
            std::uint64_t bytes = 0;
            for (std::size_t k = offset; k < offset + 8; ++k) {
                bytes = bytes << 8U | (k < text.size() ? static_cast<unsigned char>(text[k]) : 0U);
            }
            key.value = bytes ^ flip;
            longer = longer || text.size() > offset + 8;
        }
        sort_keys(keys);
        for (auto first = keys.begin(); longer && first != keys.end();) {
            const auto last =
                std::find_if(first, keys.end(), [&](const SortKey& k) { return k.value != first->value; });
            if (last - first > 1) ties.emplace_back(std::span(first, last), offset + 8);
            first = last;
        }
    }
}

}  // namespace

std::vector<std::uint32_t> sorted_rows(const Column& column, std::span<const std::uint32_t> rows, bool descending,
                                       const Control& control) {
    const bool is_text = column.type == Column::Type::text;
    const std::uint64_t flip = descending ? ~std::uint64_t{0} : 0;
    std::vector<SortKey> keys(rows.size());
    std::vector<std::string> texts(is_text ? rows.size() : 0);
    parallel_blocks(rows.size(), 16384, [&](std::size_t first, std::size_t last) {
        control.check();
        for (auto k = static_cast<std::uint32_t>(first); k < last; ++k) {
            if (is_text) {
                texts[k] = column.text(rows[k]);
                keys[k] = {0, k, !texts[k].empty()};
            } else {
                const double number = column.number(rows[k]);
                keys[k] = {ordered_bits(number) ^ flip, k, !std::isnan(number)};
            }
        }
    });
    const std::span defined(keys.begin(), std::ranges::stable_partition(keys, &SortKey::defined).begin());
    if (is_text) {
        sort_text_keys(defined, texts, flip);
    } else {
        sort_keys(defined);
    }
    std::vector<std::uint32_t> sorted(rows.size());
    std::ranges::transform(keys, sorted.begin(), [&](const SortKey& key) { return rows[key.place]; });
    return sorted;
}

}  // namespace verdet
