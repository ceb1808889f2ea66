#pragma once

#include <complex>
#include <vector>

#include "core/faraday/kernels/floats.h"

namespace verdet::faraday {

/// The real or the imaginary part of the factor by which a shape is multiplied.
using Term = std::size_t;
constexpr Term real_part(std::size_t shape) { return 2 * shape; }
constexpr Term imaginary_part(std::size_t shape) { return 2 * shape + 1; }

/// Complex functions of the channel, each multiplied by the root of the weights, with all their inner products. The
/// first is the data.
class Shapes {
public:
    void reset(const Complexes& data, std::size_t most_shapes);

    /// Fill next(), then add() it. A real shape has zeros for its imaginary part, which saves half the work.
    Complexes& next() { return shapes_[count_]; }
    std::size_t add(bool is_real = false);
    /// Drops the shapes from `count` on.
    void keep(std::size_t count);

    std::size_t size() const { return count_; }
    const Complexes& operator[](std::size_t shape) const { return shapes_[shape]; }
    /// out = Σ factors[shape] · shape.
    void combine(const std::vector<std::complex<float>>& factors, Complexes& out) const;

private:
    friend class Marginal;

    std::vector<Complexes> shapes_;
    std::size_t count_ = 0;
    std::vector<const float*> arrays_;      ///< Of every shape, without the imaginary parts of real ones.
    std::vector<std::size_t> first_array_;  ///< For each shape, and one past the last.
    Floats products_;                       ///< Of each term with each.
    std::size_t stride_ = 0;
};

/// What allowing for a term does to the likelihood.
struct Gain {
    double chi2 = 0;    ///< The fall in χ², less the prior's penalty.
    double spread = 1;  ///< The term's variance before the data over that after, which is Occam's penalty.

    double log_odds() const;
    Gain& operator+=(const Gain& more) {
        chi2 += more.chi2;
        spread *= more.spread;
        return *this;
    }
};

/// The likelihood of the data, as one term after another is given a Gaussian prior and integrated out. Each such term
/// becomes part of the noise, so nothing is ever subtracted from the data.
class Marginal {
public:
    /// `snr2` is the χ² of a shape of norm 1.
    void start(const Shapes& shapes, double snr2);

    /// Moves the mean of a term's prior from zero. It comes before any allow().
    void expect(Term term, double mean);
    /// A term may be allowed for more than once, for separate causes.
    Gain allow(Term term, double variance);
    /// What allow() would return.
    Gain gain(Term term, double variance) const;

    double chi2() const { return snr2_ * at(0, 0); }
    /// The slope and the curvature of the log likelihood along a term.
    double pull(Term term) const { return snr2_ * at(term, 0); }
    double precision(Term term) const { return snr2_ * std::max(at(term, term), 0.0F); }
    /// The posterior mean.
    double mean(Term term) const { return priors_[term].mean + priors_[term].variance * pull(term); }
    /// The posterior means as a factor for each shape, with 0 for the data.
    void means(std::vector<std::complex<float>>& factors) const;

private:
    struct Prior {
        double mean = 0, variance = 0;
    };

    float at(Term row, Term column) const { return products_[row * stride_ + column]; }

    Floats products_;
    std::size_t stride_ = 0;
    std::vector<Prior> priors_;
    double snr2_ = 0;
};

}  // namespace verdet::faraday
