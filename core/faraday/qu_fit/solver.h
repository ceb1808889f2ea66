#pragma once

#include <limits>

#include "core/faraday/qu_fit/design.h"

namespace verdet::faraday::qu {

/// A point in a model's parameter space, with the best amplitudes for it.
struct Solution {
    Screens screens;
    double chi2 = std::numeric_limits<double>::infinity();
    double index_penalty = 0;                               ///< −2 ln of the prior on the spectral index.
    double cost = std::numeric_limits<double>::infinity();  ///< χ² with every penalty.
};

/// Least squares for one model by variable projection: Levenberg-Marquardt steps, kept within the limits, move the
/// depths and widths, and the amplitudes and angles are solved for at each.
class Solver {
public:
    Solver(const Samples& samples, const Space& space);

    /// The point in range that is nearest to `start`. Values that the model lacks are dropped.
    Solution place(const Screens& start);
    /// Descends until χ² falls by less than `tolerance` in a step.
    Solution descend(const Solution& from, int max_steps, double tolerance);
    /// Narrows the prior on the amplitudes until they are within their limits.
    Solution restrain(Solution solution);

    /// The data less the model, as a column.
    VectorXd residual(const Solution& solution);
    /// Of each amplitude's real and imaginary part, then of the variables, from the curvature of χ² / noise_variance.
    MatrixXd covariance(const Solution& solution, double noise_variance = 1);
    /// The work done so far, as a number of evaluations of the model.
    std::size_t evaluations() const { return evaluations_; }

private:
    VectorXd start_of(const Screens& screens) const;
    void move_to(const VectorXd& x);
    /// The variable that moves against this one, so that a slab widens about its centre. Negative for none.
    Index dragged_by(Index variable) const;
    VectorXd moved(const VectorXd& step) const;
    void find_slopes();
    void normal_equations(MatrixXd& curvature, VectorXd& gradient);

    const Samples& samples_;
    const Space& space_;
    Design design_;
    double ridge_factor_ = 1;
    std::size_t evaluations_ = 0;

    // The state at the last point visited.
    VectorXd x_;
    Solution here_;
    MatrixXd gram_;  ///< Of the components' columns, the residual and the slopes.
};

}  // namespace verdet::faraday::qu
