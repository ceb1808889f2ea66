#include "core/table/chart.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>

#include "core/common/constants.h"
#include "core/formats/table_tools.h"

namespace verdet {
namespace {

using testing::ElementsAre;

Table chart_table() {
    return {5,
            {formats::number_column("ra", {358, 359.5, 0.5, 3, 1}),
             formats::number_column("peak flux", {1, 10, 100, -1, undefined}),
             formats::text_column("verdict", {"simple", "complex", "", "simple", "simple"})}};
}

TEST(Chart, GroupsWhatCanBeDrawn) {
    const Chart chart = make_chart({{"peak flux", true}, {}, "verdict", {"simple", "complex"}}, chart_table(),
                                   std::array{4U, 3U, 2U, 0U});
    EXPECT_THAT(chart.groups, ElementsAre(ElementsAre(0), ElementsAre(), ElementsAre(2), ElementsAre(1)));
    EXPECT_EQ(chart.undrawn, 2U);
    EXPECT_DOUBLE_EQ(chart.bin_edge(Chart::bins / 2), 10);
    const std::vector<double> counts = chart.bin_counts(std::array{0U, 1U, 2U, 3U});
    EXPECT_EQ(counts.front(), 1);
    EXPECT_EQ(counts.back(), 1);
    EXPECT_EQ(std::reduce(counts.begin(), counts.end()), 3);
}

TEST(Chart, ScalesToTheSourcesOnViewAndTheirErrorBars) {
    const Table table{
        4,
        {formats::number_column("epoch", {1, 2, 3, 900}), formats::number_column("rm", {10, 12, 11, -500}),
         formats::number_column("rm_err", {1, 2, 1e6, 1})}};
    const Chart chart = make_chart({{"epoch"}, {"rm"}, {}, {}}, table, std::array{0U, 1U, 2U});
    EXPECT_EQ(chart.x_range.high, 3);
    EXPECT_TRUE(chart.x_error.empty());
    EXPECT_EQ(chart.y_error[1], 2);
    EXPECT_EQ(chart.y_range.low, 5);
    EXPECT_EQ(chart.y_range.high, 17);
}

TEST(Chart, ARegionAcrossZeroHoursIsOneFilter) {
    const Table table = chart_table();
    const Chart chart = make_chart({{"ra", false, true}, {"peak flux"}, {}, {}}, table, {});
    EXPECT_EQ(chart.x_range.low, -2);
    const QString filter = chart.region_filter({-1.00123, 0.98765}, {0, 200});
    EXPECT_EQ(filter.toStdString(), "(ra >= 359 || ra <= 0.99) && `peak flux` >= 0 && `peak flux` <= 200");
    EXPECT_THAT(Filter(filter, table).rows(), ElementsAre(1, 2));
    EXPECT_THAT(Filter(chart.region_filter({-3, -1}, {0, 200}), table).rows(), ElementsAre(0));
}

}  // namespace
}  // namespace verdet
