#include <gtest/gtest.h>

#include <numeric>

#include "core/analysis/classify.h"
#include "core/models/report/comparison.h"
#include "core/models/report/training_plan.h"
#include "core/models/simulate.h"

namespace verdet {
namespace {

const ModelReport& small_report() {
    static const ModelReport report(Model::evidence(), 3000);
    return report;
}

struct ClassifiedDemo {
    formats::Survey survey = demo_survey();
    Results results = classify(survey);
};

const ClassifiedDemo& classified_demo() {
    static const ClassifiedDemo demo;
    return demo;
}

TEST(ModelReport, AgreesWithTheStoredScoresOnSourcesNotTrainedOn) {
    const ModelReport& report = small_report();
    EXPECT_GE(report.held_out.sources.front(), report.model.recipe().first_held_out());
    for (const ml::Kind kind : ml::all_kinds) {
        EXPECT_NEAR(report.confusion(kind, {.complex_p = 0.5}).accuracy(),
                    report.model.scores(kind).confusion.accuracy(), 0.02);
    }
    const auto& bins = report.of(ml::Kind::lr).by_snr;
    EXPECT_TRUE(std::ranges::is_sorted(bins, {}, &SnrBin::snr));
    EXPECT_GT(bins.back().confusion.accuracy(), bins.front().confusion.accuracy());
}

TEST(ModelReport, AConfusionCellHoldsWhatClassifyWouldPutThere) {
    const Thresholds thresholds{.complex_p = 0.9, .prior = 0.3};
    const formats::Survey missed = small_report().confusion_cell(ml::Kind::tsk, thresholds, true, false, 1000);
    ASSERT_EQ(missed.size(), small_report().confusion(ml::Kind::tsk, thresholds).false_negatives);
    const Results results = classify(missed, {.classifier = ml::Kind::tsk});
    const Table truth = missed.extras();
    for (std::size_t source = 0; source < missed.size(); ++source) {
        EXPECT_NE(verdict_of(results[source], thresholds), Verdict::complex);
        EXPECT_EQ(truth.find("is_complex")->number(source), 1);
    }
}

TEST(ModelReport, WideStrongPairsLookMoreComplexThanCloseWeakOnes) {
    const ModelReport& report = small_report();
    const std::vector<double> cells = report.pairs.mean_probabilities(report.of(ml::Kind::xgb).log_odds);
    const auto row_mean = [&](int row) {
        std::vector<double> filled;
        std::ranges::copy_if(std::span(cells).subspan(row * PairGrid::columns, PairGrid::columns),
                             std::back_inserter(filled), [](double mean) { return !std::isnan(mean); });
        return std::reduce(filled.begin(), filled.end()) / static_cast<double>(filled.size());
    };
    EXPECT_TRUE(report.pairs.in_resolutions());
    EXPECT_GT(row_mean(PairGrid::rows - 1), row_mean(0) + 0.15);
}

TEST(OpenSources, CountTheSameVerdictsAsTheTable) {
    const auto& [survey, results] = classified_demo();
    const Table extras = survey.extras();
    const OpenSources sources(small_report(), results, {}, extras.find("is_complex"));
    ASSERT_EQ(sources.opinions.size(), 3U);
    const CrossTable& by_truth = sources.opinions.front().table;
    for (const std::uint32_t source : by_truth.at(1, 0)) {
        EXPECT_EQ(verdict_of(results[source]), Verdict::simple);
        EXPECT_EQ(extras.find("is_complex")->number(source), 1);
    }
    const auto count = static_cast<double>(sources.points.sources.size());
    EXPECT_NEAR(sources.complex_share(0.95) * count, by_truth.at(0, 2).size() + by_truth.at(1, 2).size(), 1e-9);

    std::size_t governed = 0;
    for (std::size_t rule = 0; rule < small_report().rules.size(); ++rule) {
        governed += sources.governed_by(*small_report().model.classifier(ml::Kind::tsk).network(), rule).size();
    }
    EXPECT_EQ(governed, sources.points.sources.size());
    EXPECT_TRUE(OpenSources(small_report(), Results(5), {}, nullptr).opinions.empty());
}

TEST(Comparison, ListsExactlyTheSourcesWithTwoVerdicts) {
    const auto& [survey, results] = classified_demo();
    EXPECT_TRUE(Comparison(results, results, {}).differing.empty());

    Recipe recipe = recipe_like(survey.spectrum(0).band, faraday::FeatureSet::paper);
    recipe.examples = 1000;
    for (const ModelChoice& other : {ModelChoice(), ModelChoice(train(recipe))}) {
        const Results expected = classify(survey, {other, ml::Kind::xgb});
        const Comparison comparison(results, expected, {});
        SourceList differing;
        for (std::uint32_t source = 0; source < survey.size(); ++source) {
            if (verdict_of(results[source]) != verdict_of(expected[source])) differing.push_back(source);
        }
        EXPECT_FALSE(differing.empty());
        EXPECT_EQ(comparison.differing, differing);
        EXPECT_TRUE(std::ranges::is_sorted(comparison.widest, std::greater(), &Comparison::Disagreement::gap));
    }
}

TEST(TrainingPlan, AddsExamplesOnlyInsideItsRegions) {
    TrainingPlan plan{recipe_for(faraday::Preset::possum, faraday::FeatureSet::evidence), 2, ml::Kind::mlp};
    plan.recipe.examples = 1000;
    plan.most_draws = 1500;
    const ml::Region bright{{{static_cast<std::size_t>(faraday::EvidenceFeature::snr), 6, 20}}};
    plan.regions = {bright};
    const PlannedModel trained = train_planned(plan);
    ASSERT_GT(trained.added.rows(), 50U);
    for (std::size_t row = 0; row < trained.added.rows(); ++row) EXPECT_TRUE(bright.contains(trained.added.row(row)));
    EXPECT_EQ(trained.model.recipe().name, plan.recipe.name + "+" + std::to_string(trained.added.rows()));
    EXPECT_EQ(TrainingPlan::of(trained.model).rules, 2U);
    EXPECT_EQ(trained.model.default_kind(), ml::Kind::mlp);
}

TEST(TrainingPlan, AGapClosesOnceItIsFilled) {
    const faraday::ClueFeatures strange{0, 5, 0, 0, 0, 0, 1.5};
    ml::Matrix wanted;
    for (int copy = 0; copy < 10; ++copy) wanted.append(strange);
    const auto holds_wanted = [](const std::vector<TrainingGap>& gaps) {
        return !gaps.empty() && gaps[0].region.wanted > 0;
    };
    EXPECT_TRUE(holds_wanted(training_gaps(small_report(), {}, wanted)));

    ml::Matrix added;
    while (added.rows() < small_report().model.recipe().first_held_out() / 5) added.append(strange);
    EXPECT_FALSE(holds_wanted(training_gaps(small_report(), added, wanted)));
}

}  // namespace
}  // namespace verdet
