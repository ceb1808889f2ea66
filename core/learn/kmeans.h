#pragma once

#include "core/common/random.h"
#include "core/learn/matrix.h"

namespace verdet::learn {

/// The centres of `clusters` clusters: Lloyd's algorithm from the best of several k-means++ starts.
Matrix k_means(const Matrix& rows, std::size_t clusters, Random& random);

}  // namespace verdet::learn
