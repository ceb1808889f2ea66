#include "core/faraday/clues/accounts.h"

#include <cmath>

namespace verdet::faraday {
namespace {

using Factors = std::vector<std::complex<float>>;

/// Σ factor · shape, without the weights.
ChannelCurve curve_from(const Whitened& source, const Shapes& shapes, const Factors& factors, float unit) {
    Complexes sum;
    shapes.combine(factors, sum);
    ChannelCurve curve(source.band->size(), {undefined, undefined});
    for (std::size_t k = 0; k < curve.size(); ++k) {
        if (source.root[k] > 0) curve[k] = sum[k] * (unit / source.root[k]);
    }
    return curve;
}

Factors only_shape(std::size_t shape, std::complex<float> factor) {
    Factors factors(shape + 1);
    factors[shape] = factor;
    return factors;
}

ChannelCurve ratio_of(ChannelCurve curve, const ChannelCurve& divisor) {
    std::ranges::transform(curve, divisor, curve.begin(), std::divides());
    return curve;
}

float least_leakage_needed(Whitened source, const Instrument& instrument) {
    constexpr double most_leakage = 0.3;
    thread_local ClueFinder finder;
    if (!source.has_stokes_i) return undefined;
    double level = std::max(std::isnan(source.quoted_leakage) ? instrument.leakage : source.quoted_leakage, 1e-4);
    while (level < most_leakage) {
        source.quoted_leakage = static_cast<float>(level);
        const Clues clues = finder.run(source, instrument);
        // A level far above the fitted leakage only raises the floor under the noise, and explains nothing.
        if (finder.log_bayes_factor() < 0) return clues.leakage > level / 4 ? clues.leakage : undefined;
        level *= 1.5;
    }
    return undefined;
}

}  // namespace

Accounts accounts_of(const Whitened& source, const Instrument& instrument, const ClueFinder& finder, float unit) {
    const ScreenFit& fit = finder.fit();
    const auto curve = [&](const Factors& factors) { return curve_from(source, fit.shapes, factors, unit); };
    Factors factors;
    const auto account = [&](const Marginal& hypothesis) {
        hypothesis.means(factors);
        return curve(factors);
    };
    Accounts accounts{.thin = account(fit.thin),
                      .thick = account(finder.thick()),
                      .rules_out_telescope = finder.log_bayes_factor() > 0};
    if (accounts.rules_out_telescope) accounts.leakage_needed = least_leakage_needed(source, instrument);
    accounts.screens = account(fit.complex);

    const std::size_t first = fit.screen_shape(0);
    accounts.screen = curve(only_shape(first, factors[first]));
    // The part of the first order that turns the angle is the screen's own depth.
    const std::complex<float> direction = std::polar(1.0F, std::arg(factors[first]));
    for (std::size_t order = 1; order < ScreenFit::orders; ++order) {
        std::complex<float> factor = factors[first + order];
        if (order == 1) factor = direction * (factor / direction).real();
        accounts.orders[order - 1] = ratio_of(curve(only_shape(first + order, factor)), accounts.screen);
        factors[first + order] -= factor;
    }
    if (fit.second_shape) factors[fit.second_shape] = 0;
    for (std::complex<float>& factor : factors) factor = -factor;
    factors[0] = 1;
    accounts.relative = ratio_of(curve(factors), accounts.screen);
    return accounts;
}

std::vector<Nuisance> nuisances_of(const Whitened& source, const ClueFinder& finder, float unit) {
    // Leakage too weak to have a term in the fit is too weak to move a parameter.
    const ScreenFit& fit = finder.fit();
    const ChannelCurve screen =
        curve_from(source, fit.shapes, only_shape(fit.screen_shape(0), static_cast<float>(fit.scale)), unit);
    std::vector<Nuisance> nuisances;
    std::vector<Allowance> allowances = fit.allowances;
    // A nuisance has no mean, so an intruder's counts toward its size.
    for (const auto& [intruder, shape] : fit.intrusions) {
        for (const Term term : {real_part(shape), imaginary_part(shape)})
            allowances.push_back({term, intruder->power() / 2, Cause::leakage, false});
    }
    for (const Allowance& each : allowances) {
        // Of the errors that multiply the sky, this fit holds only what a thin screen cannot absorb. QU fits need the
        // whole of each, and so make their own terms.
        if (!(each.variance > 0) || (each.multiplies && each.cause != Cause::joined_band)) continue;
        const auto size = static_cast<float>(std::sqrt(each.variance));
        const std::size_t shape = each.term / 2;
        const auto factor = each.term == real_part(shape) ? std::complex(size, 0.0F) : std::complex(0.0F, size);
        ChannelCurve curve = curve_from(source, fit.shapes, only_shape(shape, factor), unit);
        if (each.multiplies) curve = ratio_of(std::move(curve), screen);
        std::ranges::replace_if(
            curve, [](std::complex<float> value) { return !std::isfinite(std::norm(value)); }, 0.0F);
        nuisances.push_back({each.multiplies, std::move(curve)});
    }
    return nuisances;
}

}  // namespace verdet::faraday
