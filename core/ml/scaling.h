#pragma once

#include "core/ml/matrix.h"

namespace verdet::ml {

/// Takes each column to zero mean and unit variance. A constant column keeps a scale of 1.
struct Scaling {
    std::vector<float> mean;
    std::vector<float> scale;

    static Scaling fit(const Matrix& rows);

    std::size_t size() const { return mean.size(); }
    float apply(std::size_t column, float value) const { return (value - mean[column]) / scale[column]; }
    Matrix apply(Matrix rows) const;
};

}  // namespace verdet::ml
