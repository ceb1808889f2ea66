#include "tests/core/faraday/qu_oracle.h"

#include <algorithm>
#include <utility>

namespace verdet::faraday {
namespace {

using Complex = std::complex<double>;

constexpr double oracle_depth_limit = 1100, oracle_sigma_limit = 100;

class LogSum {
public:
    void add(double value) {
        if (value > top_) sum_ *= std::exp(std::exchange(top_, value) - value);
        sum_ += std::exp(value - top_);
    }
    double log() const { return top_ + std::log(sum_); }

private:
    double top_ = -1e300, sum_ = 0;
};

/// The midpoints and widths of cells that cover a range: `fine` wide near a centre, growing to `coarse` away from all.
std::vector<std::pair<double, double>> oracle_cells(double low, double high, const std::vector<double>& centres,
                                                    double fine, double coarse, double growth = 0.15) {
    std::vector<std::pair<double, double>> cells;
    while (low < high) {
        double width = std::min(coarse, high - low);
        for (const double centre : centres) width = std::min(width, std::max(fine, growth * std::abs(low - centre)));
        cells.emplace_back(low + width / 2, width);
        low += width;
    }
    return cells;
}

double log_bessel_i0(double x) {
    return x < 6 ? std::log(std::cyl_bessel_i(0, x)) : x - std::log(2 * pi * x) / 2 + 1 / (8 * x) + 1 / (16 * x * x);
}

/// ln ∫ dp over [0, most] of the mean over the angle of exp(Re(p e^(2iψ) match) − p² norm / 2).
double over_one_amplitude(double match, double norm, double most) {
    const double sigma = 1 / std::sqrt(norm), best = std::min(match / norm, most);
    if (best < most - 5 * sigma) {
        // The integral to infinity has a closed form.
        const double x = match * match / norm / 4;
        return std::log(std::sqrt(pi / 2) * sigma) + x + log_bessel_i0(x);
    }
    const double low = std::max(0.0, best - 6 * sigma), step = (most - low) / 16;
    LogSum sum;
    for (int k = 0; k < 16; ++k) {
        const double p = low + (k + 0.5) * step;
        sum.add(log_bessel_i0(p * match) - p * p * norm / 2);
    }
    return sum.log() + std::log(step);
}

class Oracle {
public:
    Oracle(const Inspection& seen, const std::vector<double>& centres)
        : seen_(seen),
          centres_(centres),
          weight_(std::pow(seen.channels[0].dq, -2)),
          norm_(weight_ * seen.channels.size()) {}

    double log_evidence(const std::string& model) const {
        double without_source = 0;
        for (const ChannelView& channel : seen_.channels) {
            without_source += std::log(weight_ / (2 * pi)) - weight_ * std::norm(Complex(channel.polarisation)) / 2;
        }
        return without_source + (model == "m11" ? two_screens() : one_screen(model == "m2")) -
               std::log(2 * oracle_depth_limit);
    }

private:
    /// The weighted product of a screen with the data or, without them, with a screen at depth 0.
    Complex match(double depth, double sigma = 0, bool with_data = true) const {
        Complex sum;
        for (const ChannelView& channel : seen_.channels) {
            const double l2 = channel.lambda2_m2;
            sum += std::polar(std::exp(-2 * std::pow(sigma * l2, 2)), -2 * depth * l2) *
                   (with_data ? Complex(channel.polarisation) : 1.0);
        }
        return weight_ * sum;
    }

    double depth_error() const { return seen_.measurement.rmsf_fwhm_rad_m2 / (2 * seen_.measurement.peak.snr); }

    /// A turbulent screen peaks elsewhere than a thin one, so the fine cells reach far.
    std::vector<std::pair<double, double>> depths() const {
        std::vector<double> centres;
        for (int k = -20; k <= 20; ++k) centres.push_back(seen_.measurement.peak.depth_rad_m2 + 0.5 * k);
        return oracle_cells(-oracle_depth_limit, oracle_depth_limit, centres, depth_error(), 5);
    }

    double one_screen(bool turbulent) const {
        LogSum sum;
        const auto cells = depths();
        using Cells = std::vector<std::pair<double, double>>;
        for (const auto& [sigma, span] :
             turbulent ? oracle_cells(0, oracle_sigma_limit, {0}, 0.08, 2, 0.015) : Cells{{0, oracle_sigma_limit}}) {
            const double norm = match(0, std::sqrt(2.0) * sigma, false).real();
            for (const auto& [depth, width] : cells) {
                sum.add(over_one_amplitude(std::abs(match(depth, sigma)), norm, 1) +
                        std::log(width * span / oracle_sigma_limit));
            }
        }
        return sum.log();
    }

    /// Over the first screen's amplitude and angle, with those of the second integrated at each.
    double over_two_amplitudes(Complex first, Complex second, Complex overlap) const {
        const double norm = norm_ - std::norm(overlap) / norm_, sigma = 1 / std::sqrt(norm);
        const Complex best = (first - overlap * second / norm_) / norm;
        const double low = std::max(0.0, std::abs(best) - 4.5 * sigma),
                     high = std::min(1.0, std::abs(best) + 4.5 * sigma);
        const double turn = low > 0 ? std::asin(4.5 * sigma / std::abs(best)) : pi;
        constexpr int steps = 12;
        LogSum sum;
        if (low >= high) return -1e300;
        for (const auto& [p, width] :
             oracle_cells(low, high, {0}, std::min(sigma, std::abs(second) / norm_) / 2, (high - low) / steps, 0.4)) {
            for (int k = 0; k < steps; ++k) {
                const Complex amplitude = std::polar(p, std::arg(best) + turn * (2 * (k + 0.5) / steps - 1));
                sum.add((std::conj(amplitude) * first).real() - p * p * norm_ / 2 +
                        std::log(width * turn / pi / steps) +
                        over_one_amplitude(std::abs(second - std::conj(overlap) * amplitude), norm_, 1 - p));
            }
        }
        return sum.log();
    }

    double two_screens() const {
        const auto cells =
            oracle_cells(-oracle_depth_limit, oracle_depth_limit, centres_, 1.5 * depth_error(), 8, 0.03);
        std::vector<Complex> matches;
        matches.reserve(cells.size());
        for (const auto& cell : cells) matches.push_back(match(cell.first));

        // Each pair of depths once, with the one that matches less as the first. Pairs that cannot fit are left out.
        struct Pair {
            Complex first, second, overlap;
            double area, best;
        };
        std::vector<Pair> pairs;
        for (std::size_t a = 0; a < cells.size(); ++a) {
            for (std::size_t b = 0; b <= a; ++b) {
                const auto [weak, strong] =
                    std::abs(matches[a]) < std::abs(matches[b]) ? std::pair(a, b) : std::pair(b, a);
                const Complex second = matches[strong];
                if (std::abs(second) < 0.3 * std::abs(match_at_peak_)) continue;
                // Two points in one cell are on average a third of it apart.
                const double depth = cells[weak].first + (a == b ? cells[a].second / 3 : 0);
                const Complex first = a == b ? match(depth) : matches[weak];
                const Complex overlap = match(depth - cells[strong].first, 0, false);
                const double rest = std::norm(first - overlap * second / norm_) / (norm_ - std::norm(overlap) / norm_);
                pairs.push_back({first, second, overlap, cells[a].second * cells[b].second * (a == b ? 1 : 2),
                                 (std::norm(second) / norm_ + rest) / 2});
            }
        }
        const double top = std::ranges::max(pairs, {}, &Pair::best).best;
        LogSum sum;
        for (const auto& [first, second, overlap, area, best] : pairs) {
            if (best > top - 14) sum.add(over_two_amplitudes(first, second, overlap) + std::log(area));
        }
        // The amplitudes that add up to 1 at most fill half a square.
        return sum.log() + std::log(2 / (2 * oracle_depth_limit));
    }

    const Inspection& seen_;
    const std::vector<double>& centres_;
    double weight_, norm_;
    Complex match_at_peak_ = match(seen_.measurement.peak.depth_rad_m2);
};

}  // namespace

double brute_force_log_evidence(const Inspection& seen, const std::string& model,
                                const std::vector<double>& depths_rad_m2) {
    return Oracle(seen, depths_rad_m2).log_evidence(model);
}

}  // namespace verdet::faraday
