#include "core/common/selection.h"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "core/common/random.h"

namespace verdet {
namespace {

void expect_as_sorting(std::vector<double> values, std::size_t rank) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    ASSERT_EQ(select_rank(std::span(values), rank), sorted[rank]);
    // Sorting each side alone gives the whole order only if the sides were parted, and nothing was lost.
    std::ranges::sort(std::span(values).first(rank));
    std::ranges::sort(std::span(values).subspan(rank + 1));
    ASSERT_EQ(values, sorted);
}

TEST(Selection, AgreesWithSortingOnNoiseTiesAndOrderedValues) {
    Random random(1);
    for (std::size_t size = 1; size < 2000; size += 1 + size / 12) {
        for (const double levels : {0.0, 1.0, 5.0, 1e9}) {
            std::vector<double> values(size);
            for (double& value : values) value = std::round(levels * random.normal());
            for (std::size_t rank = 0; rank < size; rank += 1 + size / 10) expect_as_sorting(values, rank);
            std::ranges::sort(values);
            expect_as_sorting(values, size / 2);
            std::ranges::reverse(values);
            expect_as_sorting(values, size - 1);
        }
    }
}

}  // namespace
}  // namespace verdet
