#include "core/faraday/qu_fit/marginal.h"

#include <algorithm>

namespace verdet::faraday::qu {
namespace {

/// The noise variance has an inverse-gamma prior worth this many values, which allows about 16% on the error bars.
constexpr double noise_prior_values = 20;
constexpr int amplitude_draws = 3;

}  // namespace

Marginal::Marginal(const Samples& samples, const Space& space, const Solution& best, bool unknown_noise)
    : samples_(samples),
      space_(space),
      design_(samples, space),
      unknown_noise_(unknown_noise),
      low_(space.size()),
      span_(space.size()),
      own_variables_(space.components().size()),
      log_constant_(samples.log_normalisation + std::log(space.arrangements() / space.amplitude_volume())) {
    const VectorXd at_best = space.pack(best.screens);
    for (Index j = 0; j < size(); ++j) {
        const Variable& variable = space.variables()[j];
        // A free angle is cut open opposite its best value.
        const bool wraps = std::isinf(variable.range.span());
        low_[j] = wraps ? at_best[j] - 90 : variable.range.low;
        span_[j] = wraps ? 180 : variable.range.span();
        if (variable.prior_precision > 0)
            log_constant_ += std::log(span_[j] * std::sqrt(variable.prior_precision / (2 * pi)));
        if (variable.owners.size() == 1) own_variables_[variable.owners[0]].push_back(j);
    }
    for (const auto& [first, second] : space.twins()) {
        ordered_.emplace_back(space.index_of(first, QuQuantity::depth), space.index_of(second, QuQuantity::depth));
    }
    if (unknown_noise) {
        log_constant_ +=
            -std::log(std::tgamma(noise_prior_values / 2)) - samples.values() / 2 * std::log(noise_prior_values / 2);
        // The gamma function of a whole number, by its product: std::lgamma is not safe on several threads.
        for (int k = 2; k < (noise_prior_values + samples.values()) / 2; ++k) log_constant_ += std::log(k);
    }
}

double Marginal::noise_variance(double chi2) const {
    return unknown_noise_ ? (noise_prior_values + chi2) / (noise_prior_values + samples_.values() - design_.size()) : 1;
}

double Marginal::log_likelihood(double chi2) const {
    return unknown_noise_ ? -(noise_prior_values + samples_.values()) / 2 * std::log(1 + chi2 / noise_prior_values)
                          : -chi2 / 2;
}

void Marginal::unpack(const UnitPoint& x, Screens& screens) const {
    UnitPoint values;
    for (Index j = 0; j < size(); ++j) values[j] = low_[j] + x[j] * span_[j];
    space_.unpack(values.data(), screens);
}

bool Marginal::evaluate(Draw& draw, Random& random) {
    draw.log_density = -std::numeric_limits<double>::infinity();
    double log_prior = log_constant_;
    for (Index j = 0; j < size(); ++j) {
        if (draw.x[j] < 0 || draw.x[j] > 1 || std::isnan(draw.x[j])) return false;
        const Variable& variable = space_.variables()[j];
        log_prior -= variable.prior_precision * std::pow(low_[j] + draw.x[j] * span_[j] - variable.prior_mean, 2) / 2;
    }
    if (std::ranges::any_of(ordered_, [&](auto pair) { return draw.x[pair.first] < draw.x[pair.second]; }))
        return false;
    ++evaluations_;
    unpack(draw.x, screens_);
    design_.solve(screens_);

    const double least = std::max(design_.least_cost(), 0.0), variance = noise_variance(least);
    const double sigma = std::sqrt(variance), at_least = log_likelihood(least);
    double total = 0;
    for (int count = 0; count < amplitude_draws; ++count) {
        Amplitudes trial{};
        double square = 0;
        for (Index j = 0; j < design_.size(); ++j) {
            trial[j] = space_.linear(j / 2) ? random.normal() : 0;
            square += trial[j] * trial[j];
        }
        design_.colour(trial);
        for (Index j = 0; j < design_.size(); ++j) trial[j] = design_.amplitudes()[j] + sigma * trial[j];

        // An even prior on p and ψ₀ has the density 1 / (2πp) in the complex plane.
        std::array<double, max_qu_components> sizes{};
        double weight = 1;
        for (std::size_t k = 0; k < screens_.size(); ++k) {
            sizes[k] = std::sqrt(trial[2 * k] * trial[2 * k] + trial[2 * k + 1] * trial[2 * k + 1]);
            if (space_.linear(k)) weight *= variance / sizes[k];
        }
        if (!space_.allows(sizes)) continue;
        const double chi2 = std::max(least + variance * square - design_.penalty(trial), 0.0);
        weight *= std::exp(std::min(log_likelihood(chi2) - at_least + square / 2, 300.0));
        total += weight;
        if (weight == total || random.uniform() * total < weight) draw.amplitudes = trial;
    }
    const double log_density = log_prior + at_least + std::log(total / (amplitude_draws * design_.root_determinant()));
    if (std::isfinite(log_density)) draw.log_density = log_density;
    return std::isfinite(log_density);
}

void Marginal::scatter(UnitPoint& x, Random& random) const {
    const std::vector<Index>& own = own_variables_[random.below(own_variables_.size())];
    const bool whole = random.chance(0.5);
    const std::size_t chosen = random.below(own.size());
    for (std::size_t k = 0; k < own.size(); ++k) {
        if (whole || k == chosen) x[own[k]] = random.uniform();
    }
    for (std::size_t pair = 0; pair < ordered_.size(); ++pair) {
        if (x[ordered_[pair].first] >= x[ordered_[pair].second]) continue;
        const auto [first, second] = space_.twins()[pair];
        for (std::size_t k = 0; k < own_variables_[first].size(); ++k) {
            const Index a = own_variables_[first][k], b = own_variables_[second][k];
            // Free angles are cut open at different places.
            const double shift = (low_[a] - low_[b]) / span_[a];
            std::swap(x[a], x[b]);
            if (shift == 0) continue;
            x[a] -= shift + std::floor(x[a] - shift);
            x[b] += shift - std::floor(x[b] + shift);
        }
    }
}

UnitPoint Marginal::point_of(const Screens& screens) const {
    const VectorXd values = space_.pack(screens);
    UnitPoint x{};
    for (Index j = 0; j < size(); ++j) {
        x[j] = (values[j] - low_[j]) / span_[j];
        x[j] = std::isinf(space_.variables()[j].range.span()) ? x[j] - std::floor(x[j]) : std::clamp(x[j], 0.0, 1.0);
    }
    return x;
}

Screens Marginal::screens_of(const Draw& draw) const {
    Screens screens;
    unpack(draw.x, screens);
    take_amplitudes(draw.amplitudes, screens);
    return screens;
}

}  // namespace verdet::faraday::qu
