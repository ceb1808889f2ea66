#pragma once

#include "core/ml/scaling.h"

namespace verdet::ml {

/// Principal components of the standardised inputs, strongest first.
struct Pca {
    Scaling scaling;
    Matrix loadings;                     ///< Components by inputs. Each has unit length and its largest entry positive.
    std::vector<double> variance_share;  ///< Of each component.

    /// Throws BadExamples.
    static Pca fit(const Matrix& rows);

    /// Rows by components.
    Matrix project(const Matrix& rows, std::size_t components = 2) const;
};

}  // namespace verdet::ml
