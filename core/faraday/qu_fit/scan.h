#pragma once

#include <Eigen/Core>

#include <vector>

#include "core/faraday/qu_fit/qu_model.h"
#include "core/faraday/qu_fit/shape.h"

namespace verdet::faraday::qu {

/// Matched filtering: finds the screens that would best explain what a fit has left over.
class Scan {
public:
    explicit Scan(const Samples& samples);

    /// Up to `count` screens that lower χ² most, best first, from a ladder of the widths that `form` allows.
    std::vector<Shape> best_screens(const Eigen::VectorXd& residual, const QuForm& form, std::size_t count) const;

private:
    /// Depths at even steps around a peak.
    struct Window {
        double first_rad_m2;
        int size;
        Eigen::ArrayXcd first_phasor;
    };

    std::vector<Shape> ladder(const QuForm& form) const;

    const Samples& samples_;
    double step_rad_m2_;
    Eigen::ArrayXcd step_phasor_;
    std::vector<Window> windows_;
};

}  // namespace verdet::faraday::qu
