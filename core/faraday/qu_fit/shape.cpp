#include "core/faraday/qu_fit/shape.h"

#include <complex>

namespace verdet::faraday::qu {

using Complex = std::complex<double>;

void ShapeCurve::evaluate(const Samples& samples, const Shape& shape, double tilt) {
    shape_ = shape;
    const Eigen::ArrayXd& l2 = samples.lambda2_m2;
    value_.resize(l2.size());
    for (Eigen::Index c = 0; c < l2.size(); ++c) value_[c] = std::polar(1.0, 2 * shape.centre * l2[c]);
    if (shape.external != 0 || tilt != 0) {
        value_ *= (tilt * samples.log_frequency - 2 * (shape.external * l2).square()).exp();
    }

    smear_rate_.setZero(l2.size());
    for (Eigen::Index c = 0; c < samples.lambda2_width_m2.size(); ++c) {
        const double turn = shape.centre * samples.lambda2_width_m2[c];
        if (std::abs(turn) < 1e-6) continue;
        const Complex phasor = std::polar(1.0, turn);
        value_[c] *= phasor.imag() / turn;
        smear_rate_[c] = samples.lambda2_width_m2[c] * (phasor.real() / phasor.imag() - 1 / turn);
    }
    if (shape.thickness != 0 || shape.internal != 0) {
        apply_thickness(samples);
    } else {
        by_s_ = -0.5 * value_;
    }
}

/// Multiplies by h = (1 − e^−S)/S, with S = 2σ²λ⁴ − 2iΔλ², and by e^−iΔλ², which moves from the centre to the edge.
void ShapeCurve::apply_thickness(const Samples& samples) {
    const Eigen::ArrayXd& l2 = samples.lambda2_m2;
    const Eigen::ArrayXd spread = 2 * (shape_.internal * l2).square();
    const Eigen::ArrayXd decay = (-spread).exp();
    by_s_.resize(l2.size());
    for (Eigen::Index c = 0; c < l2.size(); ++c) {
        const double turn = shape_.thickness * l2[c];
        const Complex s(spread[c], -2 * turn);
        const Complex near_edge = std::polar(1.0, -turn);
        Complex factor, slope;
        if (std::norm(s) < 1e-6) {
            factor = near_edge * (1.0 + s * (-1.0 / 2 + s * (1.0 / 6 - s / 24.0)));
            slope = near_edge * (-1.0 / 2 + s * (1.0 / 3 - s / 8.0));
        } else {
            const Complex far_edge = decay[c] * std::conj(near_edge);
            const Complex inverse = std::conj(s) * (1 / std::norm(s));
            factor = (near_edge - far_edge) * inverse;
            slope = (far_edge - factor) * inverse;
        }
        by_s_[c] = value_[c] * slope;
        value_[c] *= factor;
    }
}

Eigen::ArrayXcd ShapeCurve::derivative(const Samples& samples, double Shape::* parameter) const {
    const Eigen::ArrayXd& l2 = samples.lambda2_m2;
    if (parameter == &Shape::centre) return value_ * (Complex(0, 2) * l2 + smear_rate_);
    if (parameter == &Shape::external) return value_ * (-4 * shape_.external * l2.square());
    if (parameter == &Shape::internal) return by_s_ * (4 * shape_.internal * l2.square());
    return (value_ + 2 * by_s_) * (Complex(0, -1) * l2);
}

}  // namespace verdet::faraday::qu
