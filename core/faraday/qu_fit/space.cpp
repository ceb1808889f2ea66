#include "core/faraday/qu_fit/space.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace verdet::faraday::qu {
namespace {

// The prior on the spectral index of a source without Stokes I. It is wide enough for flat spectra, and for files that
// already hold fractions.
constexpr double index_prior_mean = -0.6;
constexpr double index_prior_sigma = 0.6;

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// No source is over 100% polarised, unless its Stokes I is on another scale. A flux has no natural limit, so it may be
/// only so many times what the band shows.
double total_amplitude_limit(const Samples& samples, Bounds::Rule rule) {
    if (rule == Bounds::Rule::rm_tools) return 1;
    if (!samples.divisor_index) return samples.rms_amplitude > 1 ? 1.2 * samples.rms_amplitude : 1;
    return (rule == Bounds::Rule::none ? 100 : 20) * samples.rms_amplitude;
}

bool shares(const QuComponent& component, QuQuantity quantity) {
    return (quantity == QuQuantity::external && component.foreground == QuComponent::Foreground::shared) ||
           (quantity == QuQuantity::index && !component.own_index);
}

}  // namespace

bool Variable::is_width() const {
    return quantity == QuQuantity::thickness || quantity == QuQuantity::internal || quantity == QuQuantity::width ||
           quantity == QuQuantity::external;
}

Space::Space(const Components& components, const Samples& samples, const Bounds& bounds)
    : components_(components),
      samples_(samples),
      bounds_(bounds),
      amplitude_limit_(total_amplitude_limit(samples, bounds.rule)),
      fixed_(components.size()) {
    for (std::size_t k = 0; k < components.size(); ++k) {
        const QuRange amplitude = range_of(k, QuQuantity::amplitude);
        const bool loose = amplitude.low == 0 &&
                           amplitude.high >= std::min(amplitude_limit_, 2 * samples.rms_amplitude) &&
                           range_of(k, QuQuantity::angle).span() >= 180;
        caps_.push_back(loose ? std::min(amplitude.high, amplitude_limit_) : 0);
        for (const QuQuantity quantity : all_qu_quantities) {
            if (loose && quantity <= QuQuantity::angle) continue;
            if (components[k].has(quantity) || (quantity == QuQuantity::index && samples.divisor_index))
                add(k, quantity);
        }
        for (std::size_t j = 0; j < k; ++j) {
            if (components[j] == components[k] && index_of(k, QuQuantity::depth) >= 0) twins_.emplace_back(j, k);
        }
    }
}

QuRange Space::default_range(const QuComponent& component, QuQuantity quantity) const {
    using enum QuQuantity;
    const bool rm_tools = bounds_.rule == Bounds::Rule::rm_tools;
    const bool m12 = rm_tools && components_.size() == 1 && component.has(internal) && component.has(external);
    if (quantity == amplitude) return {0, m12 ? 0.6 : amplitude_limit_};
    if (quantity == angle) return {0, 180};
    if (quantity == order) return possible_range(order, component.kind);
    if (quantity == index && component.own_index) return {-5, 5};
    if (quantity == index) {
        // RM-Tools takes a file without Stokes I to hold fractions.
        const double reach = 5 * index_prior_sigma;
        return bounds_.shared_index.value_or(rm_tools ? QuRange{}
                                                      : QuRange{index_prior_mean - reach, index_prior_mean + reach});
    }
    if (rm_tools) {
        return quantity == depth ? QuRange{-1100, 1100}
                                 : QuRange{0, !m12                    ? 100.0
                                              : quantity == thickness ? 60.0
                                                                      : 50.0};
    }

    const bool has_sign = possible_range(quantity, component.kind).low < 0;
    if (bounds_.rule == Bounds::Rule::none) return {has_sign ? -unlimited : 0, unlimited};
    if (quantity == depth) return samples_.plausible_depths;
    const double thickest = samples_.thickest_rad_m2;
    if (quantity == thickness) return {has_sign ? -thickest : 0, thickest};
    if (quantity == width) return {0, thickest / 2};
    // More turbulence than this leaves nothing in the band.
    return {0, (quantity == internal ? 3 : 1.5) * samples_.hiding_rad_m2};
}

QuRange Space::range_of(std::size_t component, QuQuantity quantity) const {
    const QuComponent& own = components_[component];
    for (const QuComponent& other : components_) {
        const bool applies = &other == &own || (shares(own, quantity) && shares(other, quantity));
        if (applies && other.limits.contains(quantity)) return other.limits.at(quantity);
    }
    return default_range(own, quantity);
}

void Space::add(std::size_t component, QuQuantity quantity) {
    using enum QuQuantity;
    Variable variable{quantity, {component}, range_of(component, quantity), samples_.fading_rad_m2};
    QuRange& range = variable.range;
    const double divisor_index = samples_.divisor_index.value_or(0);
    if (quantity == index) range = {range.low - divisor_index, range.high - divisor_index};
    if (range.span() == 0) return fixed_[component].set(quantity, range.low);

    const bool shared = shares(components_[component], quantity);
    for (Variable& other : variables_) {
        if (shared && other.quantity == quantity && shares(components_[other.owners[0]], quantity)) {
            return other.owners.push_back(component);
        }
    }
    if (quantity == amplitude) variable.scale = samples_.rms_amplitude;
    if (quantity == angle) variable.scale = 45;
    if (quantity == angle && range.span() >= 180) range = {-unlimited, unlimited};
    if (quantity == depth) variable.scale = samples_.resolution_rad_m2 / 2;
    if (quantity == order) range = {std::log(range.low), std::log(range.high)};
    if (quantity == order || quantity == index) variable.scale = 1;
    if (quantity == index && shared && !bounds_.shared_index) {
        variable.prior_mean = index_prior_mean - divisor_index;
        variable.prior_precision = 1 / (index_prior_sigma * index_prior_sigma);
    }
    variables_.push_back(std::move(variable));
}

Index Space::index_of(std::size_t component, QuQuantity quantity) const {
    for (Index j = 0; j < size(); ++j) {
        if (variables_[j].quantity == quantity && std::ranges::count(variables_[j].owners, component) > 0) return j;
    }
    return -1;
}

double Space::ridge(std::size_t component) const {
    if (bounds_.rule == Bounds::Rule::none) return std::pow(caps_[component], -2);
    return std::pow(std::min(caps_[component] / 1.5, amplitude_limit_ / (1 + 0.5 * caps_.size())), -2);
}

bool Space::allows(std::span<const double> amplitudes) const {
    double total = 0;
    for (std::size_t k = 0; k < caps_.size(); ++k) {
        if (!linear(k)) continue;
        if (amplitudes[k] > caps_[k]) return false;
        total += amplitudes[k];
    }
    return total <= amplitude_limit_;
}

/// By inclusion and exclusion of the corners that the caps cut from a simplex.
double Space::amplitude_volume() const {
    std::vector<double> caps = caps_;
    std::erase(caps, 0);
    double volume = 0;
    for (unsigned corner = 0; corner < 1U << caps.size(); ++corner) {
        double side = amplitude_limit_;
        for (std::size_t k = 0; k < caps.size(); ++k) side -= (corner >> k & 1U) * caps[k];
        if (side > 0) volume += (std::popcount(corner) % 2 == 0 ? 1 : -1) * std::pow(side, caps.size());
    }
    return volume / std::tgamma(caps.size() + 1.0);
}

double Space::arrangements() const {
    double count = 1;
    for (std::size_t k = 0; k < components_.size(); ++k) {
        count *= 1.0 + std::ranges::count(twins_, k, &std::pair<std::size_t, std::size_t>::second);
    }
    return count;
}

VectorXd Space::pack(const Screens& screens) const {
    VectorXd x(size());
    for (Index j = 0; j < size(); ++j) {
        const Variable& variable = variables_[j];
        const QuScreen& screen = screens[variable.owners[0]];
        const QuRange& range = variable.range;
        double value = screen.get(variable.quantity);
        if (variable.quantity == QuQuantity::order) value = std::log(value);
        if (variable.quantity == QuQuantity::angle && range.span() < unlimited) {
            value = range.low + range.span() / 2 + std::remainder(value - range.low - range.span() / 2, 180);
        }
        // A width's sign makes no difference, so long as a slab keeps its centre.
        if (variable.is_width() && range.low >= 0) value = std::abs(value);
        if (variable.quantity == QuQuantity::depth) {
            const Index thickness = index_of(variable.owners[0], QuQuantity::thickness);
            const QuRange allowed = thickness >= 0 ? variables_[thickness].range : QuRange{-1, 0};
            if (allowed.low >= 0) value += std::min(screen.thickness_rad_m2, 0.0);
        }
        x[j] = std::clamp(value, range.low, range.high);
    }
    return x;
}

void Space::unpack(const double* x, Screens& screens) const {
    screens = fixed_;
    for (Index j = 0; j < size(); ++j) {
        const Variable& variable = variables_[j];
        const double value = variable.quantity == QuQuantity::order ? std::exp(x[j]) : x[j];
        for (const std::size_t k : variable.owners) screens[k].set(variable.quantity, value);
    }
}

void Space::sort(Screens& screens) const {
    // The pairs come in the order of an insertion sort.
    for (const auto& [first, second] : twins_) {
        if (screens[first].depth_rad_m2 < screens[second].depth_rad_m2) std::swap(screens[first], screens[second]);
    }
}

}  // namespace verdet::faraday::qu
