#pragma once

#include "core/common/random.h"
#include "core/ml/training.h"

namespace verdet::ml {

struct TestExamples {
    Matrix rows;
    std::vector<std::uint8_t> labels;
};

inline Matrix normal_rows(std::size_t rows, std::size_t columns, std::uint64_t seed) {
    Random random(seed);
    Matrix matrix(rows, columns);
    for (float& value : matrix.values()) value = static_cast<float>(random.normal());
    return matrix;
}

/// A boundary that bends in inputs 0 and 1, which have unlike units. Input 2 is noise and input 3 is constant.
inline TestExamples bent_boundary(std::size_t count, std::uint64_t seed) {
    TestExamples examples{normal_rows(count, 4, seed)};
    Random random(seed, 1);
    for (std::size_t r = 0; r < count; ++r) {
        const auto row = examples.rows.row(r);
        examples.labels.push_back(random.chance(probability(6 * (row[0] + std::abs(row[1]) - 0.8))) ? 1 : 0);
        row[0] = 100 + 20 * row[0];
        row[1] *= 0.01F;
        row[3] = 7;
    }
    return examples;
}

inline TrainSettings quick_settings() {
    return {.xgb = {.n_estimators = 40}, .tsk_schedule = {.steps = 1200}, .mlp_schedule = {.steps = 1200}};
}

/// Trained once on bent_boundary, then calibrated.
inline const Classifier& trained(Kind kind) {
    static const std::vector<Classifier> classifiers = [] {
        const TestExamples training = bent_boundary(4000, 1);
        const TestExamples calibration = bent_boundary(2000, 2);
        auto result = train_classifiers(all_kinds, training.rows, training.labels, quick_settings());
        for (Classifier& each : result) each = each.calibrated(calibration.rows, calibration.labels);
        return result;
    }();
    return classifiers[static_cast<std::size_t>(kind)];
}

}  // namespace verdet::ml
