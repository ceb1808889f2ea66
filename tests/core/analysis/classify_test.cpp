#include "core/analysis/classify.h"

#include <gtest/gtest.h>

#include <numeric>

#include "core/analysis/first_pass.h"
#include "core/common/parallel.h"
#include "core/table/columns.h"
#include "core/table/flags.h"
#include "tests/core/surveys.h"

namespace verdet {
namespace {

using test::row_text;
using test::small_survey;

std::string result_text(const Result& result) { return row_text(result_table(Results({result})), 0); }

TEST(Classify, GivesTheSameRowsForAnyThreadCountAndAnySlice) {
    const formats::Survey survey = small_survey(600);
    for (const ml::Kind kind : ml::all_kinds) {
        Method method{.classifier = kind};
        method.settings.instruments = make_first_pass(survey, {}).instruments;
        const Results together = classify(survey, method);
        set_thread_limit(1);
        const Results apart = classify(survey.slice(13, 587), method);
        set_thread_limit(0);
        for (std::size_t row = 0; row < apart.size(); ++row) {
            ASSERT_EQ(apart[row].log_odds == together[13 + row].log_odds, !std::isnan(apart[row].log_odds)) << row;
            if (row % 50 == 0) {
                ASSERT_EQ(result_text(apart[row]), result_text(together[13 + row]));
            }
        }
    }
}

TEST(Classify, OneSourceMatchesItsRow) {
    const formats::Survey survey = small_survey(20);
    for (const Method& method : {Method{}, Method{ModelChoice(test::small_model())}}) {
        const Results results = classify(survey, method);
        for (std::size_t source = 0; source < survey.size(); ++source) {
            EXPECT_EQ(result_text(classify(survey.slice(source, 1), method)[0]), result_text(results[source]));
            EXPECT_EQ(result_text(examine(survey.spectrum(source), method).result), result_text(results[source]));
        }
    }
}

TEST(Classify, TheDefaultModelTellsComplexFromSimple) {
    const formats::Survey survey = small_survey(1000);
    const Results results = classify(survey);
    const Table truths = survey.extras();
    ml::Confusion confusion;
    for (std::size_t row = 0; row < results.size(); ++row) {
        confusion.add(truths.find("is_complex")->number(row) == 1, p_complex_of(results[row]) > 0.5);
    }
    EXPECT_GT(confusion.accuracy(), 0.9);
}

TEST(Classify, DeliversEveryBlockOnce) {
    const formats::Survey survey = small_survey(2 * Results::block_size + 1);
    Results delivered(survey.size());
    int blocks = 0;
    classify_blocks(survey, {}, {}, delivered.missing_blocks(), [&](const ResultBlock& block) {
        delivered.insert(block);
        ++blocks;
    });
    Method typical;
    typical.settings.assume(instrument_of(faraday::Telescope::typical));
    const Results results = classify(survey, typical);
    EXPECT_EQ(blocks, 3);
    ASSERT_TRUE(delivered.complete());
    EXPECT_EQ(delivered[512].name, survey.name(512));
    EXPECT_EQ(result_text(delivered[300]), result_text(results[300]));
}

TEST(Classify, FlagsThePapersFeaturesOnAnotherBand) {
    const auto flagged = [](const BandPtr& band) {
        TruthColumns truths;
        const formats::Survey survey(simulate_spectra({faraday::Population::paper, band, 3}, 0, 20, truths));
        const Results results = classify(survey, {ModelChoice(test::small_model())});
        int count = 0;
        for (std::size_t row = 0; row < results.size(); ++row) count += results[row].outside_training ? 1 : 0;
        return count;
    };
    EXPECT_LE(flagged(even_band(810e6, 1080e6, 64)), 2);
    EXPECT_EQ(flagged(even_band(700e6, 1800e6, 64)), 20);
}

TEST(Classify, StopsWhenAsked) {
    std::stop_source stop;
    int blocks = 0;
    set_thread_limit(1);
    const auto sink = [&](const ResultBlock&) { blocks += stop.request_stop() ? 1 : 100; };
    EXPECT_THROW(classify_blocks(small_survey(1000), {}, {}, Results(1000).missing_blocks(), sink, {stop.get_token()}),
                 Cancelled);
    set_thread_limit(0);
    EXPECT_EQ(blocks, 1);
}

TEST(Classify, MasksReachOnlyTheirSource) {
    const formats::Survey survey = small_survey(3);
    std::vector<std::uint32_t> every_channel(48);
    std::iota(every_channel.begin(), every_channel.end(), 0);
    const Results results = classify(survey, {}, {.masks = {{1, every_channel}}});
    EXPECT_EQ(verdict_of(results[1]), Verdict::bad_data);
    EXPECT_TRUE(flag_names(results[1]).starts_with("no_usable_channels"));
    EXPECT_EQ(result_text(results[2]), result_text(classify(survey)[2]));
}

TEST(Classify, ScoresKnownMeasurementsWithoutMeasuring) {
    const formats::Survey survey = small_survey(3);
    const Results first = classify(survey);
    const Results second = classify(
        survey, {}, {.known = [&](std::size_t source) { return source == 0 ? &first[2].measurement : nullptr; }});
    EXPECT_EQ(second[0].name, first[0].name);
    EXPECT_EQ(second[0].log_odds, first[2].log_odds);
    EXPECT_EQ(result_text(second[1]), result_text(first[1]));
}

TEST(Survey, ReadsScatteredSourcesInTheOrderAsked) {
    const formats::Survey survey = small_survey(12).slice(2, 10);
    const std::array<std::uint32_t, 7> sources{3, 4, 5, 9, 0, 1, 1};
    const std::vector<Spectrum> spectra = survey.read_each(sources);
    ASSERT_EQ(spectra.size(), sources.size());
    for (std::size_t k = 0; k < sources.size(); ++k) EXPECT_EQ(spectra[k].name, survey.name(sources[k]));
    EXPECT_TRUE(survey.read_each({}).empty());
}

TEST(Survey, TheDemoIsMarkedAndPlaced) {
    const formats::Survey demo = demo_survey();
    EXPECT_TRUE(demo.simulated());
    EXPECT_EQ(demo.size(), demo_sources);
    EXPECT_TRUE(std::isfinite(demo.position(7).ra_deg));
    const formats::Survey part = demo.slice(5, 10).slice(2, 3);
    EXPECT_EQ(part.name(0), demo.name(7));
    EXPECT_EQ(row_text(part.extras(), 2), row_text(demo.extras(), 9));
}

}  // namespace
}  // namespace verdet
