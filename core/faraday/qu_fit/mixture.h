#pragma once

#include "core/faraday/qu_fit/marginal.h"

namespace verdet::faraday::qu {

/// A Student's t distribution, whose tails cover what a Gaussian fit to a cloud of points misses.
struct Blob {
    double weight = 1;
    VectorXd mean;
    MatrixXd covariance;
};

/// A sum of blobs: the proposal that a sampler shapes after its posterior.
class Mixture {
public:
    /// The weights need not add up to 1.
    explicit Mixture(std::vector<Blob> blobs);

    double log_density(const UnitPoint& x);
    void draw(UnitPoint& x, Random& random) const;
    /// A move that leaves the mixture unchanged, so that it is accepted as an independent draw would be. `size` runs
    /// from 0, for no move, to 1, for a new draw from a blob that holds `x`.
    void step(UnitPoint& x, double size, Random& random);

    /// Blobs that fit the points, by stochastic expectation-maximisation from these. Crowded ones are split.
    std::vector<Blob> fitted_to(std::span<const Draw> points, Random& random);

private:
    /// One of the blobs, with the probability that it has of holding `x`.
    std::size_t blob_at(const UnitPoint& x, Random& random);
    void add_spread(std::size_t blob, double size, UnitPoint& x, Random& random) const;

    std::vector<Blob> blobs_;
    Index size_;
    int freedom_;  ///< With the dimension it makes an even number, so that the density needs no logarithm.
    std::vector<MatrixXd> roots_;
    std::vector<double> cumulative_weight_;
    Doubles table_, terms_;
};

/// The same blobs, with weights that add up to `total`.
std::vector<Blob> weighted(std::vector<Blob> blobs, double total);

}  // namespace verdet::faraday::qu
