#include "tests/accuracy/ideal_observer.h"

#include <algorithm>
#include <numeric>

#include "core/faraday/simulator.h"

namespace verdet::accuracy {
namespace {

constexpr std::uint64_t shapes_seed = 20270106;
/// Each shape is tried at this many depths around the source's peak, 1.5σ apart.
constexpr std::size_t trial_depths = 11;
/// A bright complex source may resemble none of the shapes drawn. Beyond these odds its verdict is not in doubt.
constexpr double certain_log_odds = 15;

/// Where the dirty FDF of these screens peaks, in a band of even weights.
double peak_depth_rad_m2(std::span<const faraday::Screen> screens, const Band& band) {
    std::vector<std::pair<double, std::complex<double>>> channels;
    for (std::size_t c = 0; c < band.size(); c += 1 + band.size() / 64)
        channels.emplace_back(band.lambda2_m2(c), polarisation(screens, band.lambda2_m2(c)));
    const auto height = [&](double depth_rad_m2) {
        std::complex<double> sum;
        for (const auto& [lambda2_m2, value] : channels) sum += value * std::polar(1.0, -2 * depth_rad_m2 * lambda2_m2);
        return std::norm(sum);
    };
    double peak = screens[0].depth_rad_m2, step = faraday::resolution_rad_m2(band), top = height(peak);
    for (int pass = 0; pass < 14; ++pass, step *= 0.6) {
        for (const double depth : {peak - step, peak + step}) {
            if (const double here = height(depth); here > top) std::tie(peak, top) = std::pair(depth, here);
        }
    }
    return peak;
}

}  // namespace

IdealObserver::IdealObserver(const BandPtr& band, std::size_t shapes) {
    const double longest_m2 = band->lambda2_m2(0), shortest_m2 = band->lambda2_m2(band->size() - 1);
    const auto node_rad = [](std::size_t n) { return pi * (static_cast<double>(n) + 0.5) / nodes; };
    for (std::size_t n = 0; n < nodes; ++n)
        nodes_m2_.push_back(std::lerp(shortest_m2, longest_m2, (1 + std::cos(node_rad(n))) / 2));
    for (std::size_t c = 0; c < band->size(); ++c) {
        // The barycentric form of Lagrange's interpolation.
        auto& shares = node_shares_.emplace_back();
        for (std::size_t n = 0; n < nodes; ++n)
            shares[n] = (n % 2 == 0 ? 1 : -1) * std::sin(node_rad(n)) / (band->lambda2_m2(c) - nodes_m2_[n]);
        const double total = std::reduce(shares.begin(), shares.end());
        for (double& share : shares) share /= total;
    }

    add_shape(std::array{faraday::Screen()}, *band);
    // Shapes depend only on the ends of the band, and few channels are quicker to simulate.
    const faraday::Simulation mix{faraday::Population::survey,
                                  even_band(band->freq_hz.front(), band->freq_hz.back(), 16), shapes_seed};
    for (std::size_t index = 0; powers_.size() <= shapes * nodes; ++index) {
        if (const faraday::Truth truth = simulate(mix, index).truth; truth.is_complex) add_shape(truth.screens, *band);
    }
}

void IdealObserver::add_shape(std::span<const faraday::Screen> screens, const Band& band) {
    const double peak_rad_m2 = peak_depth_rad_m2(screens, band);
    const std::size_t first = values_.size();
    values_.resize(first + 2 * nodes);
    for (std::size_t n = 0; n < nodes; ++n) {
        const auto value = polarisation(screens, nodes_m2_[n]) * std::polar(1.0, -2 * peak_rad_m2 * nodes_m2_[n]);
        values_[first + n] = value.real();
        values_[first + nodes + n] = value.imag();
        powers_.push_back(std::norm(value));
    }
}

double IdealObserver::log_odds(const Spectrum& spectrum) const {
    const faraday::Inspection seen = inspect(spectrum, {.as_given = true}, {}, faraday::Detail::curves);
    const faraday::Measurement& measured = seen.measurement;
    if (measured.evidence.log_bayes_factor > certain_log_odds) return certain_log_odds;

    const auto weight_of = [](const faraday::ChannelView& channel) {
        return channel.state == faraday::ChannelState::used ? std::pow(channel.dq, -2) : 0;
    };
    double leverage = 0;
    for (const faraday::ChannelView& channel : seen.channels) {
        if (weight_of(channel) == 0) continue;
        leverage += weight_of(channel) * std::norm(channel.thin_model) *
                    std::pow(channel.lambda2_m2 - measured.lambda0_sq_m2, 2);
    }
    const double step_rad_m2 = 1.5 / (2 * std::sqrt(leverage));

    // Two columns for each depth, whose products with a shape are the parts of Σ weight · data · conj(shape).
    faraday::Doubles weights(nodes), columns(4 * nodes * trial_depths);
    for (std::size_t c = 0; c < seen.channels.size(); ++c) {
        const faraday::ChannelView& channel = seen.channels[c];
        const double weight = weight_of(channel);
        if (weight == 0) continue;
        for (std::size_t n = 0; n < nodes; ++n) weights[n] += weight * node_shares_[c][n];
        for (std::size_t j = 0; j < trial_depths; ++j) {
            const double depth_rad_m2 =
                measured.peak.depth_rad_m2 + (static_cast<double>(j) - (trial_depths - 1) / 2.0) * step_rad_m2;
            const auto value =
                std::complex<double>(channel.polarisation) * std::polar(weight, -2 * depth_rad_m2 * channel.lambda2_m2);
            double* column = &columns[4 * nodes * j];
            for (std::size_t n = 0; n < nodes; ++n) {
                column[n] = column[3 * nodes + n] += value.real() * node_shares_[c][n];
                column[nodes + n] += value.imag() * node_shares_[c][n];
                column[2 * nodes + n] = -column[nodes + n];
            }
        }
    }

    const std::size_t shapes = powers_.size() / nodes;
    thread_local std::vector<double> parts, norms;
    parts.resize(2 * trial_depths * shapes);
    norms.resize(shapes);
    faraday::qu_kernels().products(columns.data(), 2 * trial_depths, values_.data(), shapes, 2 * nodes, parts.data());
    faraday::qu_kernels().products(weights.data(), 1, powers_.data(), shapes, nodes, norms.data());
    const auto snr2 = [&](std::size_t shape, std::size_t j) {
        const std::size_t at = 2 * (shape * trial_depths + j);
        return std::norm(std::complex(parts[at], parts[at + 1])) / norms[shape];
    };
    // With S/N even in its logarithm, integrating over amplitude and angle leaves exp(snr² / 2) / snr².
    const double thin_snr2 = snr2(0, trial_depths / 2);
    const auto likelihood = [&](std::size_t shape) {
        double sum = 0;
        for (std::size_t j = 0; j < trial_depths; ++j) {
            const double gain = (snr2(shape, j) - thin_snr2) / 2;
            if (gain > -20) sum += std::exp(std::min(gain, 100.0)) / snr2(shape, j);
        }
        return sum;
    };
    double complex = 1e-300;
    for (std::size_t shape = 1; shape < shapes; ++shape) complex += likelihood(shape) / static_cast<double>(shapes - 1);
    return std::log(complex / likelihood(0));
}

}  // namespace verdet::accuracy
