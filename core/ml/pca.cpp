#include "core/ml/pca.h"

#include "core/ml/checks.h"

#include <Eigen/Eigenvalues>

namespace verdet::ml {

Pca Pca::fit(const Matrix& rows) {
    check_examples(rows, 2);
    const auto size = static_cast<Eigen::Index>(rows.columns());
    Pca pca{Scaling::fit(rows), Matrix(size, size)};
    const Matrix standardised = pca.scaling.apply(rows);
    Eigen::MatrixXd scatter = Eigen::MatrixXd::Zero(size, size);
    for (std::size_t r = 0; r < rows.rows(); ++r)
        for (Eigen::Index a = 0; a < size; ++a)
            for (Eigen::Index b = 0; b <= a; ++b) scatter(a, b) += standardised(r, a) * standardised(r, b);

    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(scatter);  // Reads the lower half; weakest first.
    const double total = scatter.trace();
    for (Eigen::Index k = 0; k < size; ++k) {
        const auto direction = solver.eigenvectors().col(size - 1 - k);
        const double sign = direction.maxCoeff() >= -direction.minCoeff() ? 1 : -1;
        for (Eigen::Index c = 0; c < size; ++c) pca.loadings(k, c) = static_cast<float>(sign * direction[c]);
        pca.variance_share.push_back(total > 0 ? std::max(0.0, solver.eigenvalues()[size - 1 - k] / total) : 0);
    }
    return pca;
}

Matrix Pca::project(const Matrix& rows, std::size_t components) const {
    check_inputs(rows, scaling.size());
    Matrix result(rows.rows(), std::min(components, loadings.rows()));
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        for (std::size_t c = 0; c < rows.columns(); ++c) {
            const float value = scaling.apply(c, rows(r, c));
            for (std::size_t k = 0; k < result.columns(); ++k) result(r, k) += loadings(k, c) * value;
        }
    }
    return result;
}

}  // namespace verdet::ml
