#include "core/ml/scaling.h"

#include <cmath>

namespace verdet::ml {

Scaling Scaling::fit(const Matrix& rows) {
    Scaling scaling;
    const auto count = static_cast<double>(rows.rows());
    for (std::size_t c = 0; c < rows.columns(); ++c) {
        double sum = 0;
        for (std::size_t r = 0; r < rows.rows(); ++r) sum += rows(r, c);
        const double mean = sum / count;
        double squares = 0;
        for (std::size_t r = 0; r < rows.rows(); ++r) squares += (rows(r, c) - mean) * (rows(r, c) - mean);
        const double deviation = std::sqrt(squares / count);
        // Scatter at the level of float rounding is no signal.
        const bool constant = deviation <= 1e-7 * std::abs(mean) + 1e-30;
        scaling.mean.push_back(static_cast<float>(mean));
        scaling.scale.push_back(constant ? 1.0F : static_cast<float>(deviation));
    }
    return scaling;
}

Matrix Scaling::apply(Matrix rows) const {
    for (std::size_t r = 0; r < rows.rows(); ++r)
        for (std::size_t c = 0; c < size(); ++c) rows(r, c) = apply(c, rows(r, c));
    return rows;
}

}  // namespace verdet::ml
