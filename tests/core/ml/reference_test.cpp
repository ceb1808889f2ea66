// Expected values are those of scikit-learn 1.2.1 on the same rows, after StandardScaler.
#include "core/ml/metrics.h"
#include "core/ml/pca.h"
#include "tests/core/ml/examples.h"

#include <gmock/gmock.h>

namespace verdet::ml {
namespace {

using testing::DoubleNear;
using testing::FloatNear;
using testing::Pointwise;

TestExamples fixed_case() {
    TestExamples examples;
    for (int i = 0; i < 40; ++i) {
        const std::array row = {static_cast<float>(std::sin(i)),
                                static_cast<float>(3 * std::cos(1.7 * i) + 2 * std::sin(i) + 1),
                                static_cast<float>(i % 7) / 2};
        examples.rows.append(row);
        examples.labels.push_back(row[0] + 0.3 * row[1] + std::sin(5.3 * i) > 0.2 ? 1 : 0);
    }
    return examples;
}

void expect_logistic(const LogisticSettings& settings, const std::vector<double>& weights, double intercept) {
    const auto [rows, labels] = fixed_case();
    const Logistic model = train_logistic(rows, labels, settings);
    EXPECT_THAT(model.weights, Pointwise(DoubleNear(2e-5), weights));
    EXPECT_NEAR(model.intercept, intercept, 2e-5);
}

TEST(Reference, LogisticWithL2) { expect_logistic({Penalty::l2, 0.464}, {0.436788, 1.75237, 0.27414}, 0.674427); }

TEST(Reference, LogisticWithL1) {
    expect_logistic({Penalty::l1, 1.668}, {0.686905, 4.902163, 0.706918}, 1.329003);
    expect_logistic({Penalty::l1, 0.2}, {0, 1.462878, 0}, 0.587662);
}

TEST(Reference, Pca) {
    const Matrix rows = fixed_case().rows;
    const Pca pca = Pca::fit(rows);
    // scikit-learn's first component has the other sign.
    const std::vector loadings = {0.692724F, 0.707819F,  -0.138297F, 0.205206F, -0.009612F,
                                  0.978672F, -0.691393F, 0.706328F,  0.151908F};
    EXPECT_THAT(std::vector(pca.loadings.values().begin(), pca.loadings.values().end()),
                Pointwise(FloatNear(1e-5F), loadings));
    EXPECT_THAT(pca.variance_share, Pointwise(DoubleNear(1e-5), {0.50511, 0.334059, 0.16083}));
    EXPECT_NEAR(pca.project(rows)(1, 0), 1.287432, 1e-5);
    EXPECT_NEAR(pca.project(rows)(1, 1), -0.702178, 1e-5);
}

TEST(Reference, RocAreaWithTies) {
    const auto [rows, labels] = fixed_case();
    EXPECT_NEAR(roc(rows.column(2), labels).area, 0.53125, 1e-12);
}

TEST(Metrics, CountAnUnscoredExampleAsNegative) {
    const std::vector<float> log_odds = {-2, 1, NAN, 3, 4};
    const std::vector<std::uint8_t> labels = {0, 0, 1, 1, 1};
    const Confusion counts = confusion(log_odds, labels);
    EXPECT_DOUBLE_EQ(counts.accuracy(), 0.6);
    EXPECT_DOUBLE_EQ(counts.false_positive_rate(), 0.5);
    EXPECT_DOUBLE_EQ(counts.false_negative_rate(), 1.0 / 3);
    EXPECT_EQ(confusion(log_odds, labels, 0.97).true_positives, 1U);
    EXPECT_DOUBLE_EQ(roc(log_odds, labels).area, 2.0 / 3);
}

TEST(Metrics, ReliabilityComparesEachBinWithItsOutcomes) {
    const auto sure = static_cast<float>(logit(0.95));
    const Reliability result = reliability(std::vector{0.0F, 0.0F, sure, sure}, std::vector<std::uint8_t>{0, 1, 0, 1});
    ASSERT_EQ(result.bins.size(), 2U);
    EXPECT_NEAR(result.bins[1].predicted, 0.95, 1e-6);
    EXPECT_DOUBLE_EQ(result.bins[1].observed, 0.5);
    EXPECT_NEAR(result.expected_calibration_error, 0.225, 1e-6);
}

TEST(Logistic, WeightErrorsMatchTheScatterBetweenSamples) {
    std::vector<float> weights;
    double quoted = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const auto [rows, labels] = bent_boundary(400, seed);
        const Logistic model = train_logistic(rows, labels, {});
        weights.push_back(static_cast<float>(model.weights[2]));
        quoted += model.weight_errors[2] / 100;
    }
    EXPECT_NEAR(Scaling::fit(Matrix::of_column(weights)).scale[0], quoted, 0.2 * quoted);
}

}  // namespace
}  // namespace verdet::ml
