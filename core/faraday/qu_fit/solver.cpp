#include "core/faraday/qu_fit/solver.h"

#include <cminpack.h>
#include <Eigen/Cholesky>

namespace verdet::faraday::qu {
namespace {

// The prior on the spectral index of a source without Stokes I. It is wide enough for flat spectra, and for files that
// already hold fractions.
constexpr double index_prior_mean = -0.6;
constexpr double index_prior_sigma = 0.6;

using Eigen::Index;

Eigen::Map<Eigen::ArrayXcd> as_complex(double* q_and_u, Index channels) {
    return {reinterpret_cast<std::complex<double>*>(q_and_u), channels};
}

/// aᵀb for tall, narrow matrices, where dot products beat a blocked product.
Eigen::MatrixXd inner_products(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b) {
    return a.transpose().lazyProduct(b);
}

/// The inverse of aᵀa. Columns are scaled to one length first, and a trace of the identity keeps it finite.
Eigen::MatrixXd inverse_gram(const Eigen::MatrixXd& a) {
    Eigen::MatrixXd gram = inner_products(a, a);
    const Eigen::VectorXd scale = gram.diagonal().cwiseMax(1e-280).cwiseSqrt().cwiseInverse();
    gram = scale.asDiagonal() * gram * scale.asDiagonal();
    gram.diagonal().setConstant(1 + 1e-14);
    const Eigen::MatrixXd inverse = gram.llt().solve(Eigen::MatrixXd::Identity(a.cols(), a.cols()));
    return scale.asDiagonal() * inverse * scale.asDiagonal();
}

}  // namespace

Solver::Solver(const Samples& samples, const QuForm& form)
    : samples_(samples), ridge_(1 / samples.amplitude_limit), shapes_(form.screens) {
    for (std::size_t k = 0; k < form.screens; ++k) {
        variables_.push_back({k, k + 1, &Shape::centre});
        if (form.thick) variables_.push_back({k, k + 1, &Shape::thickness});
        if (form.internal) variables_.push_back({k, k + 1, &Shape::internal});
        if (form.external && !form.shared) variables_.push_back({k, k + 1, &Shape::external});
    }
    if (form.shared) variables_.push_back({0, form.screens, &Shape::external});
    if (samples.divisor_index) variables_.push_back({0, form.screens, nullptr});
    const auto linear = static_cast<Index>(2 * form.screens);
    basis_.setZero(samples.data.size() + linear + 1, linear);
}

Eigen::VectorXd Solver::pack(const Solution& solution) const {
    Eigen::VectorXd x(variables_.size());
    for (Index j = 0; j < x.size(); ++j) {
        const Variable& variable = variables_[j];
        x[j] = variable.member ? solution.shapes[variable.first_screen].*variable.member : solution.tilt;
        const bool width = variable.member && variable.member != &Shape::centre;
        const double least = least_width * samples_.fading_rad_m2;
        if (width && std::abs(x[j]) < least) x[j] = least;
    }
    return x;
}

void Solver::move_to(const Eigen::Ref<const Eigen::VectorXd>& x) {
    x_ = x;
    for (Index j = 0; j < x.size(); ++j) {
        const Variable& variable = variables_[j];
        for (std::size_t k = variable.first_screen; k < variable.end_screen; ++k) {
            (variable.member ? shapes_[k].*variable.member : tilt_) = x[j];
        }
    }

    const Index channels = samples_.size(), rows = 2 * channels;
    for (Index k = 0; 2 * k < basis_.cols(); ++k) {
        curves_[k].evaluate(samples_, shapes_[k], tilt_);
        as_complex(&basis_(0, 2 * k), channels) = curves_[k].value();
        as_complex(&basis_(0, 2 * k + 1), channels) = curves_[k].value() * std::complex<double>(0, 1);
    }
    basis_.topRows(rows).array().colwise() *= samples_.weight;
    basis_.middleRows(rows, basis_.cols()).diagonal().setConstant(ridge_);

    residual_.setZero(basis_.rows());
    residual_.head(rows) = samples_.data;
    inverse_gram_ = inverse_gram(basis_);
    amplitudes_.setZero(basis_.cols());
    // The second pass recovers what the normal equations lose when screens are close and the source is bright.
    for (int pass = 0; pass < 2; ++pass) {
        const Eigen::VectorXd step = inverse_gram_ * (basis_.transpose() * residual_);
        amplitudes_ += step;
        residual_.noalias() -= basis_ * step;
    }
    if (samples_.divisor_index) {
        residual_.tail<1>()[0] = (index_prior_mean - *samples_.divisor_index - tilt_) / index_prior_sigma;
    }
}

/// The model's derivative by each variable, at fixed amplitudes.
Eigen::MatrixXd Solver::slopes() const {
    const Index channels = samples_.size();
    Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(basis_.rows(), x_.size());
    for (Index j = 0; j < x_.size(); ++j) {
        const Variable& variable = variables_[j];
        auto column = as_complex(&slopes(0, j), channels);
        for (std::size_t k = variable.first_screen; k < variable.end_screen; ++k) {
            const std::complex<double> amplitude(amplitudes_[2 * k], amplitudes_[2 * k + 1]);
            if (variable.member) {
                column += amplitude * curves_[k].derivative(samples_, variable.member);
            } else {
                column += amplitude * curves_[k].value() * samples_.log_frequency;
            }
        }
        if (!variable.member) slopes(slopes.rows() - 1, j) = 1 / index_prior_sigma;
    }
    slopes.topRows(2 * channels).array().colwise() *= samples_.weight;
    return slopes;
}

int Solver::callback(void* self, int rows, int columns, const double* x, double* residual, double* jacobian, int,
                     int flag) {
    Solver& solver = *static_cast<Solver*>(self);
    const Eigen::Map<const Eigen::VectorXd> point(x, columns);
    if (solver.x_.size() == 0 || solver.x_ != point) solver.move_to(point);
    if (flag == 1) {
        Eigen::Map<Eigen::VectorXd>(residual, rows) = solver.residual_;
        return solver.residual_.allFinite() ? 0 : -1;
    }
    // Kaufman's Jacobian: the part of each slope that a change of amplitudes cannot take up.
    const Eigen::MatrixXd slopes = solver.slopes();
    const Eigen::MatrixXd taken_up = solver.inverse_gram_ * inner_products(solver.basis_, slopes);
    Eigen::Map<Eigen::MatrixXd>(jacobian, rows, columns) = solver.basis_.lazyProduct(taken_up) - slopes;
    return 0;
}

Solution Solver::descend(const Solution& start, int max_steps, double tolerance) {
    Eigen::VectorXd x = pack(start);
    const auto rows = static_cast<int>(basis_.rows()), columns = static_cast<int>(x.size());
    Eigen::VectorXd scale(columns);
    for (Index j = 0; j < columns; ++j) {
        const auto member = variables_[j].member;
        scale[j] = !member ? 1 : member == &Shape::centre ? 2 / samples_.resolution_rad_m2 : 1 / samples_.fading_rad_m2;
    }

    Eigen::MatrixXd jacobian(rows, columns), tall(rows, 2), work(columns, 4);
    std::vector<int> pivots(columns);
    int steps = 0, jacobians = 0;
    // MINPACK's first trust radius is this factor times the scaled length of x. It should be about one RMSF lobe.
    const double length = scale.cwiseProduct(x).norm();
    const double factor = length > 0 ? 0.5 / length : 0.5;
    x_.resize(0);
    lmder(callback, this, rows, columns, x.data(), &tall(0, 0), jacobian.data(), rows, tolerance / rows, 1e-14, 0,
          max_steps, scale.data(), 2, factor, 0, &steps, &jacobians, pivots.data(), &work(0, 0), &work(0, 1),
          &work(0, 2), &work(0, 3), &tall(0, 1));
    if (x_ != x) move_to(x);

    Solution solution{.shapes = shapes_, .tilt = tilt_, .residual = residual_.head(samples_.data.size())};
    for (Index k = 0; k < amplitudes_.size(); k += 2)
        solution.amplitudes.emplace_back(amplitudes_[k], amplitudes_[k + 1]);
    if (residual_.allFinite()) {
        solution.chi2 = solution.residual.squaredNorm();
        solution.index_penalty = residual_.tail<1>().squaredNorm();
        solution.cost = residual_.squaredNorm();
    }
    return solution;
}

Eigen::MatrixXd Solver::covariance(const Solution& solution) {
    move_to(pack(solution));
    Eigen::MatrixXd jacobian(basis_.rows(), basis_.cols() + x_.size());
    jacobian << basis_, slopes();
    // A prior that was tightened to hold the amplitudes down says nothing of how well they are known.
    jacobian.block(samples_.data.size(), 0, basis_.cols(), basis_.cols()) /= ridge_ * samples_.amplitude_limit;
    return inverse_gram(jacobian);
}

}  // namespace verdet::faraday::qu
