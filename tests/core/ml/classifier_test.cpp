#include "core/common/parallel.h"
#include "core/ml/diagnoses.h"
#include "core/ml/errors.h"
#include "core/ml/metrics.h"
#include "core/ml/tuning.h"
#include "tests/core/ml/examples.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace verdet::ml {
namespace {

using nlohmann::json;

class EachKind : public testing::TestWithParam<Kind> {
protected:
    const Classifier& classifier = trained(GetParam());
    const TestExamples held_out = bent_boundary(3000, 3);
};

INSTANTIATE_TEST_SUITE_P(Classifier, EachKind, testing::ValuesIn(all_kinds),
                         [](const auto& test) { return std::string(kind_name(test.param)); });

TEST_P(EachKind, IsAccurateAndCalibrated) {
    const std::vector<float> log_odds = classifier.log_odds(held_out.rows);
    EXPECT_EQ(classifier.kind(), GetParam());
    EXPECT_GT(confusion(log_odds, held_out.labels).accuracy(), GetParam() == Kind::lr ? 0.78 : 0.9);
    EXPECT_LT(reliability(log_odds, held_out.labels).expected_calibration_error, 0.03);
}

TEST_P(EachKind, ContributionsSumToTheLogOddsFromOneBaseline) {
    const Matrix rows = held_out.rows.slice(0, 40);
    const std::vector<Attribution> attributions = classifier.explain(rows);
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        EXPECT_NEAR(attributions[r].total(), classifier.log_odds(rows.row(r)), 1e-12);
        EXPECT_NEAR(attributions[r].baseline, attributions[0].baseline, 2e-5);
        EXPECT_NEAR(attributions[r].contributions[3], 0, 1e-9);
    }
}

TEST_P(EachKind, GivesNanOnlyToRowsThatAreNotFinite) {
    Matrix rows = held_out.rows.slice(0, 3);
    rows(0, 1) = NAN;
    rows(2, 0) = INFINITY;
    const std::vector<float> log_odds = classifier.log_odds(rows);
    EXPECT_TRUE(std::isnan(log_odds[0]) && std::isnan(log_odds[2]));
    EXPECT_EQ(log_odds[1], classifier.log_odds(rows.row(1)));
    EXPECT_TRUE(std::isnan(classifier.explain(rows)[2].total()));
    EXPECT_TRUE(classifier.log_odds(Matrix()).empty());
    EXPECT_THROW(classifier.log_odds(Matrix(1, 3)), std::invalid_argument);
}

TEST_P(EachKind, IsTheSameOnAnyThread) {
    const std::vector<float> expected = classifier.log_odds(held_out.rows);
    std::vector<float> found(expected.size());
    parallel_blocks(found.size(), 37, [&](std::size_t first, std::size_t last) {
        std::ranges::copy(classifier.log_odds(held_out.rows.slice(first, last)), &found[first]);
        EXPECT_NEAR(classifier.explain(held_out.rows.row(first)).total(), expected[first], 1e-12);
    });
    EXPECT_EQ(found, expected);

    // `classifier` was trained beside the other kinds.
    const TestExamples training = bent_boundary(4000, 1);
    const Classifier alone = train_classifier(GetParam(), training.rows, training.labels, quick_settings());
    EXPECT_TRUE(alone.to_json()["model"] == classifier.to_json()["model"]);
}

TEST_P(EachKind, SurvivesJson) {
    const Classifier copy = Classifier::from_json(json::parse(classifier.to_json().dump()));
    EXPECT_EQ(copy.log_odds(held_out.rows), classifier.log_odds(held_out.rows));
    EXPECT_EQ(copy.explain(held_out.rows.row(0)).contributions, classifier.explain(held_out.rows.row(0)).contributions);
}

TEST_P(EachKind, RefusesOrSurvivesAnyDamagedValue) {
    const TrainSettings tiny{.xgb = {.n_estimators = 2, .max_depth = 2},
                             .mlp = {{3}},
                             .tsk_schedule = {.steps = 5},
                             .mlp_schedule = {.steps = 5}};
    const json sound = train_classifier(GetParam(), held_out.rows, held_out.labels, tiny).to_json();
    const std::vector<json> damage = {nullptr, "x", -2, -1, 0, 1, 1000000000000, 1e300, json::array(), json::object()};
    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        json damaged = sound;
        json* value = &damaged;
        while (value->is_structured() && !value->empty() && random.chance(0.93))
            value = &*std::next(value->begin(), static_cast<std::ptrdiff_t>(random.below(value->size())));
        *value = damage[random.below(damage.size())];
        try {
            Classifier::from_json(damaged).explain(held_out.rows.row(0));
        } catch (const BadModel&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 200);
}

TEST_P(EachKind, CallsNoiseAndAConstantRedundant) {
    const auto diagnoses = diagnose_inputs(classifier.predictor(), held_out.rows, logistic_loss(held_out.labels));
    EXPECT_FALSE(diagnoses[0].redundant);
    EXPECT_EQ(diagnoses[1].redundant, GetParam() == Kind::lr);  // A straight line cannot use |x|.
    EXPECT_TRUE(diagnoses[2].redundant && !diagnoses[2].constant);
    EXPECT_TRUE(diagnoses[3].redundant && diagnoses[3].constant);
    EXPECT_GT(diagnoses[0].mean_influence, diagnoses[1].mean_influence);
    EXPECT_EQ(diagnoses[3].mean_influence, 0);
}

TEST_P(EachKind, CanBeCancelledAndRefusesUnusableExamples) {
    std::stop_source source;
    const Control stop_at_once{source.get_token(), [&](double) { source.request_stop(); }};
    const std::array twice = {GetParam(), GetParam(), GetParam()};
    set_thread_limit(1);
    EXPECT_THROW(train_classifiers(twice, held_out.rows, held_out.labels, {}, stop_at_once), Cancelled);
    set_thread_limit(0);

    const std::vector<std::uint8_t> one_class(held_out.labels.size());
    EXPECT_THROW(train_classifier(GetParam(), held_out.rows, one_class), BadExamples);
    EXPECT_THROW(train_classifier(GetParam(), Matrix(one_class.size(), 2, NAN), held_out.labels), BadExamples);
    EXPECT_THROW(train_classifier(GetParam(), Matrix(), {}), BadExamples);
}

TEST(Forest, RefusesTreesThatDoNotReproduceTheCheckRows) {
    json stored = trained(Kind::xgb).to_json();
    stored["model"]["trees"].erase(0);
    EXPECT_THROW(Classifier::from_json(stored), BadModel);
}

TEST(Forest, RanksInputsByGain) {
    const std::vector<double> shares = trained(Kind::xgb).forest()->importances();
    EXPECT_TRUE(std::ranges::is_sorted(shares, std::greater()));
    EXPECT_NEAR(shares[0] + shares[1] + shares[2], 1, 1e-12);
}

TEST(Tuning, LeavesPoorSettingsBehind) {
    const auto [rows, labels] = bent_boundary(600, 1);
    EXPECT_GT(tune_logistic(rows, labels).c, 0.02);
    EXPECT_GT(tune_forest(rows, labels, {.n_estimators = 1}, 2, 1).n_estimators, 1);
}

TEST(Shapley, SplitsAProductEvenlyAndTreatsASetAsOnePlayer) {
    const Predict predict = [](const Matrix& rows) {
        Matrix outputs;
        for (std::size_t r = 0; r < rows.rows(); ++r)
            outputs.append(std::array{rows(r, 0) * rows(r, 1) * rows(r, 2) + rows(r, 0), 5 + rows(r, 2)});
        return outputs;
    };
    const std::array row = {1.0F, 2.0F, 3.0F};
    const auto each = shapley_values(predict, row, Matrix(2, 3));
    EXPECT_NEAR(each[0].contributions[0], 3, 1e-12);
    EXPECT_NEAR(each[0].contributions[2], 2, 1e-12);
    EXPECT_DOUBLE_EQ(each[1].baseline, 5);
    EXPECT_EQ(shapley_values(predict, row, Matrix(1, 3), {{0, 1}, {2}})[0].contributions, (std::vector<double>{4, 3}));
}

TEST(SparseRegions, AreWhereWantedRowsOutnumberTrainingRows) {
    const Matrix training = normal_rows(20000, 3, 1);
    Matrix wanted = normal_rows(300, 3, 2);
    EXPECT_TRUE(sparse_regions(training, wanted).empty());

    const std::array rare = {2.5F, 0.0F, -2.5F};
    for (int copy = 0; copy < 20; ++copy) wanted.append(rare);
    const std::vector<Region> regions = sparse_regions(training, wanted);
    ASSERT_EQ(regions.size(), 1U);
    EXPECT_TRUE(regions[0].contains(rare));
    EXPECT_GE(regions[0].wanted, 20U);
    EXPECT_LT(regions[0].examples, 20U);
}

TEST(SparseRegions, AreTheThinStretchesOfAnInput) {
    Random random(1);
    Matrix training;
    for (int r = 0; r < 5000; ++r)
        training.append(
            std::array{static_cast<float>(r % 2), static_cast<float>(random.uniform(0, r % 50 == 0 ? 2 : 1))});
    const std::vector<Region> regions = sparse_regions(training);
    ASSERT_EQ(regions.size(), 1U);
    EXPECT_EQ(regions[0].bounds[0].input, 1U);
    EXPECT_NEAR(regions[0].bounds[0].low, 1.1, 0.15);
}

}  // namespace
}  // namespace verdet::ml
