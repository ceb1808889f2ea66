#include "core/faraday/steps/simple_manifold.h"

#include <boost/math/tools/minima.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/faraday/distances.h"
#include "core/faraday/steps/peak.h"

namespace verdet::faraday {
namespace {

void take_magnitudes(const Complexes& values, std::size_t first, std::size_t size, std::vector<float>& out,
                     std::vector<float>& running) {
    out.resize(size);
    const float* re = values.re.data() + first;
    const float* im = values.im.data() + first;
    for (std::size_t k = 0; k < size; ++k) out[k] = std::sqrt(re[k] * re[k] + im[k] * im[k]);
    running.resize(size + 1);
    running[0] = 0;
    std::partial_sum(out.begin(), out.end(), running.begin() + 1);
}

float scale_to_unit_sum(std::vector<float>& values) {
    const float sum = std::reduce(values.begin(), values.end());
    for (float& value : values) value /= sum;
    return sum;
}

/// Descends a cost that is close to a parabola, over the whole numbers below `size`, and interpolates its minimum.
/// costs(k) gives the values at k + 1, k and k − 1.
template <class Cost>
double descend(const Cost& costs, double start, std::size_t size) {
    // In samples, by judgement. A vertex within the shorter jump lies among the three costs, and is the answer.
    constexpr double longest_jump = 8, final_jump = 0.75;
    constexpr double least_bend = 1e-30;  // Where the cost bends the wrong way, this gives the longest jump downhill.
    double low = 1;
    double high = static_cast<double>(size) - 2;
    double k = std::clamp(std::round(start), low, high);
    while (true) {
        const auto [after, middle, before] = costs(static_cast<std::size_t>(k));
        const double slope = (after - before) / 2;
        const double jump =
            std::clamp(-slope / std::max(before + after - 2 * middle, least_bend), -longest_jump, longest_jump);
        // Each round rules out the uphill side, so a bumpy cost cannot send the search to and fro.
        (jump > 0 ? low : high) = jump > 0 ? k + 1 : k - 1;
        if (!(std::abs(jump) > final_jump)) return k + jump;
        if (low > high) return k + std::clamp(jump, -1.0, 1.0);
        k = std::clamp(std::round(k + jump), low, high);
    }
}

template <class Distance>
SimpleManifold::Nearest polish(const Distance& distance, double position, std::size_t size) {
    // Brent's tolerance is relative, so it works on a number near 1.
    const auto squared = [&](double t) { return std::pow(distance(position + t - 1), 2); };
    constexpr int bits = 11;         // A thousandth of a sample, since the tolerance is 2^(1 − bits).
    std::uintmax_t most_steps = 14;  // Golden sections alone would narrow a sample to about that in so many.
    const auto [t, least] = boost::math::tools::brent_find_minima(
        squared, 1 - std::min(position, 0.5), 1 + std::min(static_cast<double>(size) - 1 - position, 0.5), bits,
        most_steps);
    return {position + t - 1, std::sqrt(least)};
}

}  // namespace

void SimpleManifold::set(const Complexes& fdf, std::size_t first, std::size_t size, const Complexes& rmsf,
                         std::size_t rmsf_centre) {
    rmsf_ = &rmsf;
    rmsf_centre_ = rmsf_centre;
    take_magnitudes(fdf, first, size, observed_, observed_running_);
    take_magnitudes(rmsf, rmsf_centre - (size - 1), 2 * size - 1, spread_, spread_running_);
    flux_sum_ = scale_to_unit_sum(observed_);
}

std::span<const float> SimpleManifold::simple(double position) {
    // The complex RMSF is smooth where its magnitude has cusps, so that is what a cubic interpolates.
    const double start = static_cast<double>(rmsf_centre_) - position;
    const auto whole = static_cast<std::ptrdiff_t>(std::floor(start));
    const auto t = static_cast<float>(start - static_cast<double>(whole));
    const std::array taps{-t * (t - 1) * (t - 2) / 6, (t + 1) * (t - 1) * (t - 2) / 2, -(t + 1) * t * (t - 2) / 2,
                          (t + 1) * t * (t - 1) / 6};
    const auto interpolate = [&](const Floats& values, std::size_t k) {
        const std::size_t at = static_cast<std::size_t>(whole) + k;
        return taps[0] * values[at - 1] + taps[1] * values[at] + taps[2] * values[at + 1] + taps[3] * values[at + 2];
    };
    simple_.resize(observed_.size());
    for (std::size_t k = 0; k < simple_.size(); ++k) {
        const float re = interpolate(rmsf_->re, k);
        const float im = interpolate(rmsf_->im, k);
        simple_[k] = std::sqrt(re * re + im * im);
    }
    scale_to_unit_sum(simple_);
    return simple_;
}

std::span<const float> SimpleManifold::whole_shift(const std::vector<float>& values, std::size_t position,
                                                   std::size_t extra) const {
    return std::span(values).subspan(observed_.size() - 1 - position, observed_.size() + extra);
}

double SimpleManifold::peak() const {
    const auto k = static_cast<std::size_t>(std::ranges::max_element(observed_) - observed_.begin());
    if (k == 0 || k + 1 == observed_.size()) return static_cast<double>(k);
    return static_cast<double>(k) + parabola_summit(observed_[k - 1], observed_[k], observed_[k + 1]).index;
}

double SimpleManifold::nearest_by_transport() const {
    // The minimum is near the shift that matches the means; sidelobes cut off by the window hold that mean back.
    constexpr double shift_over_mean = 1.15;  // It sets only where the search starts. By judgement.
    const std::size_t size = observed_.size();
    const double middle = static_cast<double>(size - 1) / 2;
    const double mean =
        static_cast<double>(size) - std::reduce(observed_running_.begin(), observed_running_.end()) / flux_sum_;
    const auto costs = [&](std::size_t k) {
        return transport_costs(observed_running_, whole_shift(spread_running_, k + 1, 3));
    };
    return descend(costs, middle + shift_over_mean * (mean - middle), size);
}

SimpleManifold::Nearest SimpleManifold::exact_by_transport() {
    const auto distance = [&](double at) { return transport_distance(observed_, simple(at)); };
    // Far from the manifold the cost is a clean parabola, whose vertex beats a search through rounding errors.
    constexpr double far_samples = 2;  // By judgement.
    const double position = nearest_by_transport();
    const double rough_distance = distance(position);
    return rough_distance > far_samples ? Nearest{position, rough_distance}
                                        : polish(distance, position, observed_.size());
}

SimpleManifold::Nearest SimpleManifold::exact_by_euclid() {
    const auto cost = [&](std::size_t k) {
        return std::pow(euclidean_distance(observed_, whole_shift(spread_, k, 0)), 2);
    };
    const auto costs = [&](std::size_t k) { return std::array{cost(k + 1), cost(k), cost(k - 1)}; };
    const auto distance = [&](double position) { return euclidean_distance(observed_, simple(position)); };
    return polish(distance, descend(costs, peak(), observed_.size()), observed_.size());
}

}  // namespace verdet::faraday
