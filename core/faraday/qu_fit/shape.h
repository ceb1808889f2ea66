#pragma once

#include <Eigen/Core>

#include "core/faraday/qu_fit/samples.h"

namespace verdet::faraday::qu {

/// The parameters of a screen that enter q + iu non-linearly, in rad m⁻². The centre stands in for the near edge,
/// because it hardly changes with the thickness.
struct Shape {
    double centre = 0;
    double external = 0;
    double thickness = 0;
    double internal = 0;
};

/// A screen of unit amplitude over the channels, with its derivatives. Buffers are kept between calls.
class ShapeCurve {
public:
    void evaluate(const Samples& samples, const Shape& shape, double tilt);

    const Eigen::ArrayXcd& value() const { return value_; }
    /// The derivative by one member of the shape last evaluated.
    Eigen::ArrayXcd derivative(const Samples& samples, double Shape::* parameter) const;

private:
    void apply_thickness(const Samples& samples);

    Shape shape_;
    Eigen::ArrayXcd value_;
    Eigen::ArrayXcd by_s_;       ///< The derivative by S in the factor (1 − e^−S)/S.
    Eigen::ArrayXd smear_rate_;  ///< The logarithmic derivative of bandwidth depolarisation by depth.
};

}  // namespace verdet::faraday::qu
