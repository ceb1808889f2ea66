#pragma once

#include "core/common/random.h"
#include "core/learn/matrix.h"

namespace verdet::learn {

struct Clusters {
    Matrix centres;
    std::vector<float> scatter;  ///< For each column, the mean squared distance of the rows from their centres.
};

/// Lloyd's algorithm from the best of several k-means++ starts.
Clusters k_means(const Matrix& rows, std::size_t clusters, Random& random);

}  // namespace verdet::learn
