#pragma once

#include <optional>
#include <vector>

#include "core/faraday/qu_fit/qu_screen.h"
#include "core/faraday/qu_fit/samples.h"

namespace verdet::faraday::qu {

using Components = std::vector<QuComponent>;
using Screens = std::vector<QuScreen>;

/// The ranges of parameters that have no limits of their own.
struct Bounds {
    enum class Rule { none, band, rm_tools };
    Rule rule = Rule::none;
    std::optional<QuRange> shared_index;  ///< Takes the place of the Gaussian prior on the index without Stokes I.
};

/// A parameter that is not fixed and does not enter linearly.
struct Variable {
    QuQuantity quantity;
    std::vector<std::size_t> owners;  ///< Several components may share a foreground or an index.
    /// Like the variable itself, it holds the logarithm of an order, and an index less that of the divisor.
    QuRange range;
    double scale = 1;  ///< A change that makes a clearly different spectrum.
    double prior_mean = 0, prior_precision = 0;

    bool is_width() const;
};

/// The parameters of one model on one spectrum, and their priors.
class Space {
public:
    Space(const Components& components, const Samples& samples, const Bounds& bounds);

    const Components& components() const { return components_; }
    const std::vector<Variable>& variables() const { return variables_; }
    Index size() const { return static_cast<Index>(variables_.size()); }
    /// A quantity's place among the variables. Negative where it is fixed, linear or absent.
    Index index_of(std::size_t component, QuQuantity quantity) const;
    /// The range of a prior, in the units of the output.
    QuRange range_of(std::size_t component, QuQuantity quantity) const;

    /// Whether a component's amplitude and angle are solved for. With limits that matter they are variables instead.
    bool linear(std::size_t component) const { return caps_[component] > 0; }
    /// The precision of a Gaussian as wide as the prior on a linear amplitude's real or imaginary part.
    double ridge(std::size_t component) const;
    /// Whether the linear amplitudes are within their limits, each and together.
    bool allows(std::span<const double> amplitudes) const;
    /// The volume of what allows() accepts.
    double amplitude_volume() const;

    /// The nearest point that is in range.
    VectorXd pack(const Screens& screens) const;
    /// Linear amplitudes and angles are left for Design.
    void unpack(const double* x, Screens& screens) const;

    /// Pairs of components that differ only in their values. The first is by convention the deeper.
    const std::vector<std::pair<std::size_t, std::size_t>>& twins() const { return twins_; }
    /// The number of arrangements that this convention picks one from.
    double arrangements() const;
    void sort(Screens& screens) const;

private:
    QuRange default_range(const QuComponent& component, QuQuantity quantity) const;
    void add(std::size_t component, QuQuantity quantity);

    Components components_;
    const Samples& samples_;
    Bounds bounds_;
    double amplitude_limit_;
    std::vector<double> caps_;  ///< The upper limit of each linear amplitude, and 0 for one that is a variable.
    Screens fixed_;
    std::vector<Variable> variables_;
    std::vector<std::pair<std::size_t, std::size_t>> twins_;
};

}  // namespace verdet::faraday::qu
