#include "core/faraday/qu_fit/solver.h"

#include <Eigen/Cholesky>

namespace verdet::faraday::qu {
namespace {

/// In units of a variable's scale. χ² is even in a width, so at exactly zero it has no slope to follow.
constexpr double least_width = 1e-3;

/// Inverts a Gram matrix that may be singular, by scaling it to a unit diagonal and raising that diagonal slightly.
MatrixXd regular_inverse(const MatrixXd& gram) {
    const VectorXd scale = gram.diagonal().cwiseMax(1e-280).cwiseSqrt().cwiseInverse();
    MatrixXd scaled = scale.asDiagonal() * gram * scale.asDiagonal();
    scaled.diagonal().setConstant(1 + 1e-12);
    const Eigen::LLT<MatrixXd> root(scaled);
    for (Index j = 0; j < gram.cols(); ++j) {
        const VectorXd unit = VectorXd::Unit(gram.cols(), j);
        scaled.col(j) = root.solve(unit);
    }
    return scale.asDiagonal() * scaled * scale.asDiagonal();
}

}  // namespace

Solver::Solver(const Samples& samples, const Space& space)
    : samples_(samples), space_(space), design_(samples, space, 3 + space.size()) {}

VectorXd Solver::start_of(const Screens& screens) const {
    VectorXd x = space_.pack(screens);
    for (Index j = 0; j < x.size(); ++j) {
        const Variable& variable = space_.variables()[j];
        const double least = std::min(least_width * variable.scale, variable.range.high);
        if (!variable.is_width() || least <= 0 || std::abs(x[j]) >= least) continue;
        const Index depth = space_.index_of(variable.owners[0], QuQuantity::depth);
        if (variable.quantity == QuQuantity::thickness && depth >= 0) {
            const QuRange& range = space_.variables()[depth].range;
            x[depth] = std::clamp(x[depth] - (least - x[j]) / 2, range.low, range.high);
        }
        x[j] = least;
    }
    return x;
}

void Solver::move_to(const VectorXd& x) {
    ++evaluations_;
    x_ = x;
    space_.unpack(x.data(), here_.screens);
    design_.solve(here_.screens, ridge_factor_);
    const Amplitudes& amplitudes = design_.amplitudes();
    // Rounding would swamp the design's own χ² for a very bright source.
    auto residual = design_.column(1 + design_.size());
    residual = samples_.data;
    for (Index j = 0; j < design_.size(); j += 2) {
        residual -= amplitudes[j] * design_.column(1 + j) + amplitudes[j + 1] * design_.column(2 + j);
    }
    MatrixXd square;
    samples_.gram(residual.data(), 1, square);
    here_.chi2 = std::isfinite(square(0, 0)) ? square(0, 0) : std::numeric_limits<double>::infinity();
    here_.index_penalty = 0;
    for (Index j = 0; j < x.size(); ++j) {
        const Variable& variable = space_.variables()[j];
        here_.index_penalty += variable.prior_precision * std::pow(x[j] - variable.prior_mean, 2);
    }
    here_.cost = here_.chi2 + here_.index_penalty + (std::isfinite(here_.chi2) ? design_.penalty(amplitudes) : 0);
    take_amplitudes(amplitudes, here_.screens);
}

Index Solver::dragged_by(Index variable) const {
    const Variable& thickness = space_.variables()[variable];
    if (thickness.quantity != QuQuantity::thickness) return -1;
    const Index depth = space_.index_of(thickness.owners[0], QuQuantity::depth);
    if (depth < 0) return -1;
    const QuRange& range = space_.variables()[depth].range;
    return x_[depth] > range.low && x_[depth] < range.high ? depth : -1;
}

VectorXd Solver::moved(const VectorXd& step) const {
    VectorXd x = x_ + step;
    for (Index j = 0; j < x.size(); ++j) {
        if (const Index depth = dragged_by(j); depth >= 0) x[depth] -= step[j] / 2;
    }
    return x;
}

/// Finds the model's slope along each variable at fixed linear amplitudes, by finite differences, which cost no more
/// than analytic derivatives would.
void Solver::find_slopes() {
    evaluations_ += 1 + x_.size() / space_.components().size();
    const Index linear = design_.size(), scratch = 2 + linear + x_.size();
    const Amplitudes& amplitudes = design_.amplitudes();
    Screens screens;
    for (Index j = 0; j < x_.size(); ++j) {
        const Variable& variable = space_.variables()[j];
        const double step = (variable.is_width() ? 1e-5 : 1e-6) * variable.scale;
        space_.unpack(moved(step * VectorXd::Unit(x_.size(), j)).data(), screens);
        auto slope = design_.column(2 + linear + j);
        slope.setZero();
        for (const std::size_t k : variable.owners) {
            qu_kernels().curve(screens[k], samples_.channels, true, design_.column(scratch).data());
            const std::complex before(amplitudes[2 * k], amplitudes[2 * k + 1]);
            const auto after =
                space_.linear(k) ? before : screens[k].amplitude * std::polar(1.0, 2 * screens[k].angle_rad);
            slope +=
                (1 / step) * (after.real() * design_.column(scratch) + after.imag() * design_.column(scratch + 1) -
                              before.real() * design_.column(1 + 2 * k) - before.imag() * design_.column(2 + 2 * k));
        }
    }
    samples_.gram(design_.column(1).data(), linear + 1 + x_.size(), gram_);
}

/// The results are in units of the variables' scales. As in Kaufman's variable projection, a slope counts only with the
/// part that a change of the amplitudes cannot imitate.
void Solver::normal_equations(MatrixXd& curvature, VectorXd& gradient) {
    find_slopes();
    const Index linear = design_.size(), count = x_.size();
    curvature.resize(count, count);
    gradient.resize(count);
    VectorXd scale(count);
    std::vector<Amplitudes> taken_up(count);
    for (Index j = 0; j < count; ++j) {
        const Variable& variable = space_.variables()[j];
        const Index column = linear + 1 + j;
        std::copy_n(&gram_(0, column), linear, taken_up[j].begin());
        design_.whiten(taken_up[j]);
        gradient[j] = gram_(linear, column) - variable.prior_precision * (x_[j] - variable.prior_mean);
        const bool pinned = gradient[j] > 0 ? x_[j] >= variable.range.high : x_[j] <= variable.range.low;
        scale[j] = pinned ? 0 : variable.scale;
        gradient[j] *= scale[j];
        for (Index i = 0; i <= j; ++i) {
            double sum = gram_(linear + 1 + i, column) + (i == j ? variable.prior_precision : 0);
            for (Index k = 0; k < linear; ++k) sum -= taken_up[i][k] * taken_up[j][k];
            curvature(i, j) = curvature(j, i) = sum * scale[i] * scale[j];
        }
    }
}

Solution Solver::place(const Screens& start) {
    VectorXd x = start_of(start);
    bool all_linear = true;
    for (std::size_t k = 0; k < start.size(); ++k) all_linear = all_linear && space_.linear(k);
    if (!all_linear) {
        Screens screens;
        space_.unpack(x.data(), screens);
        design_.solve(screens, 1, true);
        take_amplitudes(design_.amplitudes(), screens);
        x = start_of(screens);
    }
    move_to(x);
    return here_;
}

Solution Solver::descend(const Solution& from, int max_steps, double tolerance) {
    if (from.cost != here_.cost) move_to(start_of(from.screens));
    Solution best = here_;
    MatrixXd curvature, damped;
    VectorXd gradient, step;
    Eigen::LLT<MatrixXd> root;
    Screens screens;
    double radius = 0.5, damping = 1e-3;
    bool stale = true;
    for (int count = 0; count < max_steps && x_.size() > 0 && std::isfinite(best.cost); ++count) {
        if (stale) normal_equations(curvature, gradient);
        if (!gradient.allFinite() || !curvature.allFinite()) break;
        for (damping = std::max(damping / 30, 1e-4);; damping *= 4) {
            damped = curvature;
            damped.diagonal().array() += damping;
            if (root.compute(damped).info() != Eigen::Success) continue;
            step = root.solve(gradient);
            if (!(step.norm() > radius)) break;
        }
        const double length = step.norm(), promised = step.dot(gradient) + damping * length * length;
        for (Index j = 0; j < step.size(); ++j) step[j] *= space_.variables()[j].scale;
        const VectorXd before = x_;
        space_.unpack(moved(step).data(), screens);
        move_to(start_of(screens));

        const double gain = best.cost - here_.cost;
        stale = gain > 0;
        radius = gain > promised / 2    ? std::clamp(2.5 * length, radius, 8.0)
                 : gain > promised / 10 ? radius
                                        : length / 3;
        if (stale) best = here_;
        if (!stale) x_ = before;
        if (promised < tolerance && gain < tolerance) break;
    }
    if (!stale) here_.cost = undefined;
    return best;
}

Solution Solver::restrain(Solution solution) {
    const auto allowed = [&] {
        std::array<double, max_qu_components> amplitudes{};
        std::ranges::transform(solution.screens, amplitudes.begin(), &QuScreen::amplitude);
        return space_.allows(amplitudes);
    };
    if (allowed()) return solution;
    for (int round = 0; round < 16 && !allowed(); ++round) {
        ridge_factor_ *= 4;
        here_.cost = undefined;
        solution = descend(solution, 20, 0.1);
    }
    solution.cost -= (1 - 1 / ridge_factor_) * (solution.cost - solution.chi2 - solution.index_penalty);
    ridge_factor_ = 1;
    here_.cost = undefined;
    return solution;
}

VectorXd Solver::residual(const Solution& solution) {
    VectorXd left = samples_.data;
    const Index scratch = 2 + design_.size() + space_.size();
    for (const QuScreen& screen : solution.screens) {
        qu_kernels().curve(screen, samples_.channels, true, design_.column(scratch).data());
        const auto amplitude = screen.amplitude * std::polar(1.0, 2 * screen.angle_rad);
        left -= amplitude.real() * design_.column(scratch) + amplitude.imag() * design_.column(scratch + 1);
    }
    return left;
}

MatrixXd Solver::covariance(const Solution& solution, double noise_variance) {
    move_to(start_of(solution.screens));
    find_slopes();
    const Index linear = design_.size(), count = linear + x_.size();
    const auto in_gram = [&](Index j) { return j < linear ? j : j + 1; };
    const auto is_free = [&](Index j) { return j >= linear || space_.linear(j / 2); };
    MatrixXd information = MatrixXd::Zero(count, count);
    for (Index j = 0; j < count; ++j) {
        for (Index i = 0; i < count; ++i) {
            if (is_free(i) && is_free(j)) information(i, j) = gram_(in_gram(i), in_gram(j)) / noise_variance;
        }
        if (j < linear) information(j, j) += is_free(j) ? space_.ridge(j / 2) : 1;
        if (j < linear || space_.variables()[j - linear].is_width()) continue;
        const Variable& variable = space_.variables()[j - linear];
        information(j, j) += std::max(variable.prior_precision, 12 / std::pow(variable.range.span(), 2));
    }

    MatrixXd covariance = regular_inverse(information);
    for (Index j = linear; j < count; ++j) {
        const Variable& variable = space_.variables()[j - linear];
        if (!variable.is_width()) continue;
        // χ² depends on a width through its square, so the linear error of a width near zero is far too large. The
        // error that holds is how far the width moves when its square moves by one σ.
        const double error = std::sqrt(covariance(j, j));
        const double shrink = std::min(1 / std::sqrt(1 + error / (2 * std::abs(x_[j - linear]))),
                                       variable.range.span() / std::sqrt(12.0) / error);
        covariance.row(j) *= shrink;
        covariance.col(j) *= shrink;
        if (const Index depth = dragged_by(j - linear); depth >= 0) {
            covariance.row(linear + depth) -= covariance.row(j) / 2;
            covariance.col(linear + depth) -= covariance.col(j) / 2;
        }
    }
    return covariance;
}

}  // namespace verdet::faraday::qu
