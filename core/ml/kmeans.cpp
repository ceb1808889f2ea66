#include "core/ml/kmeans.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace verdet::ml {
namespace {

struct Assignment {
    std::vector<std::size_t> cluster;
    std::vector<double> squared_distance;

    double inertia() const { return std::reduce(squared_distance.begin(), squared_distance.end()); }
};

Assignment assign_to_nearest(const Matrix& rows, const Matrix& centres) {
    Assignment result{std::vector<std::size_t>(rows.rows()),
                      std::vector<double>(rows.rows(), std::numeric_limits<double>::infinity())};
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        for (std::size_t k = 0; k < centres.rows(); ++k) {
            float squared = 0;
            for (std::size_t c = 0; c < rows.columns(); ++c)
                squared += (rows(r, c) - centres(k, c)) * (rows(r, c) - centres(k, c));
            if (squared >= result.squared_distance[r]) continue;
            result.squared_distance[r] = squared;
            result.cluster[r] = k;
        }
    }
    return result;
}

/// Each further centre is a row drawn in proportion to its squared distance from the centres so far.
Matrix spread_centres(const Matrix& rows, std::size_t clusters, Random& random) {
    Matrix centres = Matrix::of_row(rows.row(random.below(rows.rows())));
    while (centres.rows() < clusters) {
        std::vector<double> cumulative = assign_to_nearest(rows, centres).squared_distance;
        std::partial_sum(cumulative.begin(), cumulative.end(), cumulative.begin());
        centres.append(
            rows.row(std::ranges::lower_bound(cumulative, random.uniform() * cumulative.back()) - cumulative.begin()));
    }
    return centres;
}

/// An empty cluster stays where it is.
void move_to_means(const Matrix& rows, const Assignment& assignment, Matrix& centres) {
    std::vector<float> counts(centres.rows());
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        const std::size_t k = assignment.cluster[r];
        const float step = 1 / ++counts[k];
        for (std::size_t c = 0; c < rows.columns(); ++c) centres(k, c) += step * (rows(r, c) - centres(k, c));
    }
}

}  // namespace

Clusters k_means(const Matrix& rows, std::size_t clusters, Random& random) {
    constexpr int starts = 10;
    constexpr int most_iterations = 30;
    Matrix best;
    double least_inertia = 0;
    for (int start = 0; start < starts; ++start) {
        Matrix centres = spread_centres(rows, clusters, random);
        Assignment assignment = assign_to_nearest(rows, centres);
        for (int iteration = 0; iteration < most_iterations; ++iteration) {
            const double before = assignment.inertia();
            move_to_means(rows, assignment, centres);
            assignment = assign_to_nearest(rows, centres);
            if (assignment.inertia() >= (1 - 1e-3) * before) break;
        }
        if (start > 0 && assignment.inertia() >= least_inertia) continue;
        least_inertia = assignment.inertia();
        best = centres;
    }
    const Assignment assignment = assign_to_nearest(rows, best);
    std::vector<float> scatter(rows.columns());
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        for (std::size_t c = 0; c < rows.columns(); ++c) {
            const float distance = rows(r, c) - best(assignment.cluster[r], c);
            scatter[c] += distance * distance / static_cast<float>(rows.rows());
        }
    }
    return {std::move(best), std::move(scatter)};
}

}  // namespace verdet::ml
