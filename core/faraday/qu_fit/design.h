#pragma once

#include "core/faraday/qu_fit/space.h"

namespace verdet::faraday::qu {

/// The real and imaginary part of p e^(2iψ₀), for each component in turn.
using Amplitudes = std::array<double, 2 * max_qu_components>;

/// The linear part of a fit: the best amplitudes and angles for given shapes. Buffers are kept between calls.
class Design {
public:
    /// Keeps `spare` more columns after its own, for the caller.
    Design(const Samples& samples, const Space& space, Index spare = 0);

    /// `ridge_factor` narrows the Gaussian that keeps two close screens from cancelling with huge amplitudes. With
    /// `all_free`, amplitudes that are variables are solved for too.
    void solve(const Screens& screens, double ridge_factor = 1, bool all_free = false);

    Index size() const { return size_; }
    /// Column 0 is the data. Two for each component follow, and then the spare ones.
    Eigen::Map<VectorXd> column(Index k) { return {&columns_[k * samples_.rows()], samples_.rows()}; }
    const Amplitudes& amplitudes() const { return amplitudes_; }
    /// What the ridge adds to χ².
    double penalty(const Amplitudes& amplitudes) const;
    /// χ² and the penalty at the best amplitudes. Its rounding error is 1e-16 of the data's own χ².
    double least_cost() const { return least_cost_; }

    /// With L Lᵀ the precision of the amplitudes, these apply L⁻¹ and L⁻ᵀ. What is not solved for becomes 0.
    void whiten(Amplitudes& values) const;
    void colour(Amplitudes& values) const;
    double root_determinant() const;

private:
    const Samples& samples_;
    Index size_;
    Doubles columns_;
    MatrixXd gram_;
    Amplitudes base_ridge_{}, ridge_{}, amplitudes_{};
    std::array<Amplitudes, 2 * max_qu_components> root_{};  ///< The diagonal is inverted, and 0 where not solved for.
    double least_cost_ = 0;
};

void take_amplitudes(const Amplitudes& amplitudes, Screens& screens);

}  // namespace verdet::faraday::qu
