#include "core/ml/adaptation.h"

#include <gtest/gtest.h>

#include <set>

#include "core/common/random.h"
#include "core/ml/metrics.h"
#include "core/ml/network.h"

namespace verdet::ml {
namespace {

/// Three normal inputs. The earlier classifier heeds only the first.
Judged judged_rows(std::size_t count, Random& random) {
    Judged judged{Matrix(count, 3)};
    for (float& value : judged.rows.values()) value = static_cast<float>(random.normal());
    for (std::size_t row = 0; row < count; ++row) judged.log_odds.push_back(8 * judged.rows(row, 0));
    return judged;
}

std::vector<std::uint8_t> labels_by_taste(const Matrix& rows, double second_weight, double slip_rate, Random& random) {
    std::vector<std::uint8_t> labels(rows.rows());
    for (std::size_t row = 0; row < rows.rows(); ++row)
        labels[row] = (rows(row, 0) + second_weight * rows(row, 1) > 0) != random.chance(slip_rate) ? 1 : 0;
    return labels;
}

TEST(Adaptation, AWeightCountsAsSoManyCopiesOfARow) {
    Random random(1);
    const Matrix rows = judged_rows(60, random).rows;
    const auto labels = labels_by_taste(rows, 1, 0.2, random);
    Matrix copies;
    std::vector<std::uint8_t> copied_labels;
    std::vector<SoftLabel> soft;
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        // Each row is given its own label twice, and every third the other label once.
        const int copy_count = row % 3 == 0 ? 3 : 2;
        for (int copy = 0; copy < copy_count; ++copy) {
            copies.append(rows.row(row));
            copied_labels.push_back(copy < 2 ? labels[row] : 1 - labels[row]);
        }
        soft.push_back({(2.0 * labels[row] + (copy_count - 2) * (1 - labels[row])) / copy_count, 1.0 * copy_count});
    }
    const Logistic expected = train_logistic(copies, copied_labels, {});
    const Logistic found = refit_logistic({{}, expected.scaling, {0, 0, 0}}, rows, soft, 50);
    for (std::size_t k = 0; k < 3; ++k) EXPECT_NEAR(found.weights[k], expected.weights[k], 1e-4);
    EXPECT_NEAR(found.intercept, expected.intercept, 1e-4);
}

TEST(Adaptation, MovesForATasteAndNotForSlips) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Random random(seed);
        const Judged anchors = judged_rows(200, random), labelled = judged_rows(300, random);
        EXPECT_FALSE(adapt(labelled, labels_by_taste(labelled.rows, 0, 0.1, random), anchors).justified) << seed;

        const Adaptation adapted = adapt(labelled, labels_by_taste(labelled.rows, 1, 0.1, random), anchors);
        EXPECT_TRUE(adapted.justified) << seed;
        EXPECT_NEAR(adapted.model.weights[1] / adapted.model.weights[0], 1, 0.35) << seed;
        EXPECT_NEAR(adapted.slip_rate, 0.1, 0.06) << seed;
        EXPECT_GT(adapted.agreement_after, adapted.agreement_before + 0.08) << seed;
    }
}

TEST(Adaptation, OneLabelOrOneClassChangesNothing) {
    Random random(2);
    const Judged anchors = judged_rows(200, random);
    EXPECT_FALSE(adapt({Matrix(1, 3, 1), {8}}, std::vector<std::uint8_t>{0}, anchors).justified);
    EXPECT_FALSE(
        adapt({Matrix(50, 3, 1), std::vector<float>(50, 8)}, std::vector<std::uint8_t>(50, 1), anchors).justified);
}

TEST(Adaptation, TheRowsThatItAsksForTeachMoreThanOthers) {
    double asked_errors = 0, other_errors = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Random random(seed);
        const Judged anchors = judged_rows(200, random), first = judged_rows(20, random),
                     pool = judged_rows(1000, random);
        const auto learn = [&](std::span<const std::size_t> more) {
            Judged labelled = first;
            for (const std::size_t row : more) {
                labelled.rows.append(pool.rows.row(row));
                labelled.log_odds.push_back(pool.log_odds[row]);
            }
            return adapt(labelled, labels_by_taste(labelled.rows, 1, 0, random), anchors);
        };
        const auto errors = [&](const Adaptation& adapted) {
            std::vector<float> log_odds(pool.rows.rows());
            for (std::size_t row = 0; row < log_odds.size(); ++row)
                log_odds[row] = static_cast<float>(adapted.model.log_odds(pool.rows.row(row)));
            return 1 - confusion(log_odds, labels_by_taste(pool.rows, 1, 0, random)).accuracy();
        };
        const std::vector<std::size_t> asked = most_instructive(learn({}), pool.rows, 10);
        ASSERT_EQ(std::set(asked.begin(), asked.end()).size(), 10);
        asked_errors += errors(learn(asked));
        other_errors += errors(learn(std::array<std::size_t, 10>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
    }
    EXPECT_LT(asked_errors, 0.8 * other_errors);
}

TEST(Adaptation, AWidenedNetworkPredictsAsBeforeWhateverItsNewInputs) {
    Random random(3);
    const Matrix rows = judged_rows(200, random).rows;
    Matrix wide;
    for (std::size_t row = 0; row < rows.rows(); ++row)
        wide.append(
            std::array{rows(row, 0), rows(row, 1), rows(row, 2), 5.0F + rows(199 - row, 0), rows(199 - row, 1)});
    const Network narrow =
        train_network(TskShape(), rows, 1, logistic_loss(labels_by_taste(rows, 1, 0.1, random)), {.steps = 200})
            .network;
    const Matrix expected = narrow.predict(rows), found = with_more_inputs(narrow, Scaling::fit(wide)).predict(wide);
    for (std::size_t row = 0; row < rows.rows(); ++row) EXPECT_NEAR(found(row, 0), expected(row, 0), 1e-3);
}

}  // namespace
}  // namespace verdet::ml
