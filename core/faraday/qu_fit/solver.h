#pragma once

#include <Eigen/Core>

#include <array>
#include <complex>
#include <limits>
#include <vector>

#include "core/faraday/qu_fit/qu_model.h"
#include "core/faraday/qu_fit/shape.h"

namespace verdet::faraday::qu {

inline constexpr std::size_t max_screens = 3;
/// In units of Samples::fading_rad_m2. χ² is even in a width, so at exactly zero it has no slope to follow.
inline constexpr double least_width = 1e-4;

/// A point in a model's parameter space. Only the shapes and the tilt matter as a start.
struct Solution {
    std::vector<Shape> shapes;
    double tilt = 0;
    std::vector<std::complex<double>> amplitudes;  ///< p e^(2iψ₀).
    double chi2 = std::numeric_limits<double>::infinity();
    double index_penalty = 0;                               ///< −2 ln of the prior on the spectral index.
    double cost = std::numeric_limits<double>::infinity();  ///< χ² with every penalty.
    Eigen::VectorXd residual;                               ///< Laid out as Samples::data.
};

/// Least squares for one model by variable projection: MINPACK's Levenberg-Marquardt moves the depths and widths, and
/// the amplitudes and angles, which are linear, are solved for at each step.
class Solver {
public:
    /// One of the parameters that MINPACK moves.
    struct Variable {
        std::size_t first_screen, end_screen;  ///< A shared foreground belongs to several screens.
        double Shape::* member;                ///< Null for the tilt.
    };

    Solver(const Samples& samples, const QuForm& form);

    /// Descends from `start` until χ² falls by less than `tolerance` in a step. Widths that the model lacks are
    /// dropped.
    Solution descend(const Solution& start, int max_steps, double tolerance);

    /// Narrows the weak prior that keeps two close screens from cancelling with huge amplitudes.
    void tighten_amplitudes(double factor) { ridge_ *= factor; }

    /// The covariance at a solution: of each amplitude's real and imaginary part, then of variables().
    Eigen::MatrixXd covariance(const Solution& solution);
    const std::vector<Variable>& variables() const { return variables_; }

private:
    Eigen::VectorXd pack(const Solution& solution) const;
    void move_to(const Eigen::Ref<const Eigen::VectorXd>& x);
    Eigen::MatrixXd slopes() const;
    static int callback(void* self, int rows, int columns, const double* x, double* residual, double* jacobian,
                        int stride, int flag);

    const Samples& samples_;
    std::vector<Variable> variables_;
    double ridge_;

    // The state at the last point visited. Below the data come a row for each amplitude's prior and one for the
    // index's.
    Eigen::VectorXd x_;
    std::vector<Shape> shapes_;
    double tilt_ = 0;
    std::array<ShapeCurve, max_screens> curves_;
    Eigen::MatrixXd basis_, inverse_gram_;
    Eigen::VectorXd amplitudes_, residual_;
};

}  // namespace verdet::faraday::qu
