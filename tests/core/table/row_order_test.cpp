#include "core/table/row_order.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "core/common/constants.h"
#include "core/common/random.h"
#include "core/formats/table_tools.h"

namespace verdet {
namespace {

template <class Cell, class IsBlank>
void expect_order_of_stable_sort(const Column& column, const std::vector<Cell>& cells, IsBlank is_blank) {
    std::vector<std::uint32_t> rows(cells.size());
    std::iota(rows.rbegin(), rows.rend(), 0);
    for (const bool descending : {false, true}) {
        auto expected = rows;
        std::ranges::stable_sort(expected, [&](std::uint32_t a, std::uint32_t b) {
            if (is_blank(cells[a]) || is_blank(cells[b])) return !is_blank(cells[a]);
            return descending ? cells[b] < cells[a] : cells[a] < cells[b];
        });
        EXPECT_EQ(sorted_rows(column, rows, descending), expected);
    }
}

TEST(RowOrder, NumbersAgreeWithAStableSort) {
    Random random(1);
    std::vector<double> cells{0.0, -0.0, HUGE_VAL, -HUGE_VAL, 1e-310};
    while (cells.size() < 3000) cells.push_back(random.chance(0.1) ? undefined : std::round(random.normal(0, 50)) / 4);
    expect_order_of_stable_sort(formats::number_column("x", cells), cells, [](double x) { return std::isnan(x); });
}

TEST(RowOrder, TextAgreesWithAStableSort) {
    Random random(2);
    std::vector<std::string> cells(3000);
    for (std::string& cell : cells) {
        for (std::size_t parts = random.below(7); parts > 0; --parts) {
            cell += std::array{"a", "RACS_1234", "é", "b"}[random.below(4)];
        }
    }
    expect_order_of_stable_sort(formats::text_column("x", cells), cells,
                                [](const std::string& s) { return s.empty(); });
}

}  // namespace
}  // namespace verdet
