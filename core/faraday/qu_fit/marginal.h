#pragma once

#include "core/common/random.h"
#include "core/faraday/qu_fit/solver.h"

namespace verdet::faraday::qu {

/// Amplitude, angle, depth, two widths, a foreground and an index for each component.
inline constexpr std::size_t max_variables = 7 * max_qu_components;

/// A model's variables, each scaled to lie between 0 and 1.
using UnitPoint = std::array<double, max_variables>;

struct Draw {
    UnitPoint x{};
    /// An unbiased estimate of likelihood times prior, with the linear amplitudes integrated out.
    double log_density = -std::numeric_limits<double>::infinity();
    Amplitudes amplitudes{};  ///< From their posterior at `x`.
};

/// The posterior of a model's variables. The likelihood is Gaussian in the linear amplitudes but their prior is not,
/// so they are integrated by a few weighted draws, which leaves any sampler exact (Andrieu & Roberts 2009).
class Marginal {
public:
    /// With `unknown_noise`, a factor on all the error bars is integrated out too.
    Marginal(const Samples& samples, const Space& space, const Solution& best, bool unknown_noise);

    Index size() const { return space_.size(); }
    bool has_one_component() const { return space_.components().size() == 1; }
    /// Fills in the density and the amplitudes. False where the prior is zero.
    bool evaluate(Draw& draw, Random& random);
    /// How often the model has been evaluated. Points outside the ranges cost nothing, and do not count.
    std::size_t evaluations() const { return evaluations_; }
    /// A symmetric jump: one component, or one of its variables, is drawn anew.
    void scatter(UnitPoint& x, Random& random) const;

    UnitPoint point_of(const Screens& screens) const;
    Screens screens_of(const Draw& draw) const;
    const VectorXd& spans() const { return span_; }
    /// What a fit with this χ² makes of the square of the factor on the error bars.
    double noise_variance(double chi2) const;

private:
    void unpack(const UnitPoint& x, Screens& screens) const;
    double log_likelihood(double chi2) const;

    const Samples& samples_;
    const Space& space_;
    Design design_;
    bool unknown_noise_;
    VectorXd low_, span_;
    std::vector<std::vector<Index>> own_variables_;  ///< Of each component, those that it does not share.
    std::vector<std::pair<Index, Index>> ordered_;   ///< The depths of twins.
    double log_constant_;
    Screens screens_;
    std::size_t evaluations_ = 0;
};

}  // namespace verdet::faraday::qu
