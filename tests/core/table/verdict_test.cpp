#include "core/table/verdict.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/random.h"
#include "core/table/columns.h"
#include "core/table/flags.h"
#include "core/table/row_choice.h"

namespace verdet {
namespace {

Result result_with(float snr, double p_complex) {
    Result result;
    result.measurement.peak.snr = snr;
    result.log_odds = static_cast<float>(std::log(p_complex / (1 - p_complex)));
    return result;
}

TEST(Verdict, FollowsTheDefaultThresholds) {
    EXPECT_EQ(verdict_of(result_with(20, 0.951)), Verdict::complex);
    EXPECT_EQ(verdict_of(result_with(20, 0.949)), Verdict::uncertain);
    EXPECT_EQ(verdict_of(result_with(20, 0.251)), Verdict::uncertain);
    EXPECT_EQ(verdict_of(result_with(20, 0.249)), Verdict::simple);
    EXPECT_EQ(verdict_of(result_with(5.9F, 0.99)), Verdict::undetected);
    EXPECT_TRUE(std::isnan(p_complex_of(result_with(5.9F, 0.99))));
    EXPECT_EQ(flag_names(result_with(5.9F, 0.5)), "");
    EXPECT_EQ(flag_names(result_with(6, 0.5)), "low_snr");
    EXPECT_EQ(flag_names(result_with(8, 0.5)), "");
}

TEST(Verdict, ThePriorScalesTheOdds) {
    EXPECT_NEAR(p_complex_of(result_with(20, 0.5), {.prior = 0.1}), 0.1, 1e-6);
    EXPECT_NEAR(p_complex_of(result_with(20, 0.9), {.prior = 0.1}), 0.5, 1e-6);
    EXPECT_EQ(verdict_of(result_with(20, 0.96), {.prior = 0.1}), Verdict::uncertain);
}

TEST(Verdict, BadDataAlwaysHasAReason) {
    using enum faraday::Problem;
    std::vector<Result> findings{{.unreadable = true}, result_with(20, undefined)};
    for (const auto problem : {no_usable_channels, too_few_channels, depth_grid_too_large, all_depths_excluded}) {
        findings.push_back({.measurement = {.problem = problem}});
    }
    for (const Result& result : findings) {
        EXPECT_EQ(verdict_of(result), Verdict::bad_data);
        EXPECT_EQ(flags_of(result).size(), 1);
        EXPECT_FALSE(reason_of(result).isEmpty());
        EXPECT_TRUE(std::isnan(p_complex_of(result)));
    }
    EXPECT_TRUE(reason_of(result_with(7, 0.5)).isEmpty());
}

TEST(Ranking, AgreesWithAPlainSort) {
    Random random(5);
    std::vector<Result> all(700);
    for (Result& result : all) {
        result.measurement.peak.snr = random.chance(0.1) ? 3 : 30;
        result.unreadable = random.chance(0.05);
        // Ties, both zeros, and odds at which the probability rounds to 1.
        result.log_odds = std::round(static_cast<float>(random.normal(0, random.chance(0.5) ? 1 : 100)));
    }
    std::vector<std::uint32_t> expected(all.size());
    std::iota(expected.begin(), expected.end(), 0);
    std::ranges::stable_sort(expected, {}, [&](std::uint32_t row) -> double {
        if (all[row].unreadable) return 2e9;
        return all[row].measurement.peak.snr < 6 ? 1e9 : -all[row].log_odds;
    });
    EXPECT_EQ(ranked(result_table(Results(all))), expected);
}

TEST(Results, ACopyIsASnapshot) {
    Results results(Results::block_size + 2);
    results.insert({Results::block_size, std::make_shared<std::vector<Result>>(2, result_with(20, 0.5))});
    const Results before = results;
    results.insert({Results::block_size,
                    std::make_shared<std::vector<Result>>(std::vector{result_with(20, 0.5), result_with(40, 0.9)})});

    EXPECT_EQ(results.measured(), 2);
    EXPECT_EQ(results.find(0), nullptr);
    EXPECT_EQ(before[Results::block_size + 1].measurement.peak.snr, 20);
    // Sources that are not measured yet come last.
    Sources rows = ranked(result_table(results));
    rows.resize(3);
    EXPECT_THAT(rows, testing::ElementsAre(Results::block_size + 1, Results::block_size, 0));
}

}  // namespace
}  // namespace verdet
