#pragma once

#include "core/common/random.h"
#include "core/ml/matrix.h"

namespace verdet::ml {

struct Clusters {
    Matrix centres;
    std::vector<float> scatter;  ///< For each column, the mean squared distance of the rows from their centres.
};

/// Lloyd's algorithm from the best of several k-means++ starts.
Clusters k_means(const Matrix& rows, std::size_t clusters, Random& random);

}  // namespace verdet::ml
