// Each vector kernel against the same thing done one channel at a time, in double precision.
#include "core/faraday/kernels/cleaning_kernels.h"

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>

#include "core/common/random.h"
#include "tests/core/faraday/instruction_sets.h"

namespace verdet::faraday {
namespace {

/// Calls check(channels, random) for sizes on both sides of every vector width.
template <typename Check>
void sweep_sizes(const Check& check) {
    samples::on_every_instruction_set([&] {
        for (const std::size_t size : {1, 2, 3, 5, 8, 15, 16, 17, 31, 33, 97, 288, 1001}) {
            for (std::uint64_t seed = 1; seed <= 4; ++seed) {
                SCOPED_TRACE(testing::Message() << size << " channels, seed " << seed);
                Random random(seed, size);
                check(size, random);
            }
        }
    });
}

/// `size` draws, padded with zeros.
template <typename Draw>
Floats drawn(std::size_t size, const Draw& draw) {
    Floats values(padded(size));
    std::generate_n(values.begin(), size, [&] { return static_cast<float>(draw()); });
    return values;
}

/// Values near `unit`, among which is what files hold in place of a measurement.
Floats damaged_values(std::size_t size, double unit, Random& random) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const std::array damage{0.0, std::nan(""), infinity, -infinity, -unit, 1e12 * unit, 1e-12 * unit};
    return drawn(size, [&] {
        return random.chance(0.1) ? damage[random.below(damage.size())] : unit * random.log_uniform(0.1, 10);
    });
}

Floats weights_with_gaps(std::size_t size, Random& random) {
    return drawn(size, [&] { return random.chance(0.15) ? 0 : random.log_uniform(0.1, 10); });
}

/// Of the positive, finite values; 1 without any.
double geometric_mean(std::vector<double> values) {
    std::erase_if(values, [](double value) { return !std::isfinite(value) || value <= 0; });
    double log_mean = 0;
    for (const double value : values) log_mean += std::log(value) / static_cast<double>(values.size());
    return std::exp(log_mean);
}

double unit_of(const std::vector<double>& sizes) { return std::exp2(std::floor(std::log2(geometric_mean(sizes)))); }
bool is_measurement(double scaled) { return scaled > 1e-8 && scaled < 1e8; }

TEST(CleaningKernels, AdmitReadings) {
    sweep_sizes([](std::size_t size, Random& random) {
        const double flux = random.log_uniform(1e-20, 1e20);
        const auto column = [&] { return damaged_values(size, flux, random); };
        const Readings given{column(), column(), column(), column(), drawn(size, [&] { return random.chance(0.9); })};
        std::vector<double> sizes(given.q.size());
        for (std::size_t k = 0; k < size; ++k) sizes[k] = given.used[k] * (std::abs(given.q[k]) + std::abs(given.u[k]));
        const double unit = unit_of(sizes);

        Readings found = given;
        const Scaled scaled = cleaning_kernels().admit_readings(found);
        ASSERT_EQ(scaled.unit, unit);
        std::size_t count = 0;
        for (std::size_t k = 0; k < sizes.size(); ++k) {
            const bool good = sizes[k] > 0 && sizes[k] / unit < 1e8 && is_measurement(given.dq[k] / unit) &&
                              is_measurement(given.du[k] / unit);
            count += good ? 1 : 0;
            using Channel = std::array<double, 5>;
            const Channel kept{given.q[k] / unit, given.u[k] / unit, given.dq[k] / unit, given.du[k] / unit, 1};
            ASSERT_EQ((Channel{found.q[k], found.u[k], found.dq[k], found.du[k], found.used[k]}),
                      (good ? kept : Channel{0, 0, 1, 1, 0}))
                << k;
        }
        EXPECT_EQ(scaled.count, count);
    });
}

TEST(CleaningKernels, AdmitStokesI) {
    sweep_sizes([](std::size_t size, Random& random) {
        const double flux = random.log_uniform(1e-20, 1e20);
        const Floats values = damaged_values(size, flux, random);
        const Floats errors = damaged_values(size, flux / 100, random);
        std::vector<double> sizes(values.size());
        for (std::size_t k = 0; k < size; ++k) sizes[k] = std::abs(values[k]);
        const double unit = unit_of(sizes);

        Floats found = values;
        Floats weights = errors;
        const Scaled scaled = cleaning_kernels().admit_stokes_i(found, weights);
        ASSERT_EQ(scaled.unit, unit);
        std::size_t count = 0;
        for (std::size_t k = 0; k < sizes.size(); ++k) {
            const bool good = is_measurement(sizes[k] / unit) && is_measurement(errors[k] / unit);
            count += good ? 1 : 0;
            ASSERT_EQ(found[k], good ? values[k] / unit : 0) << k;
            ASSERT_FLOAT_EQ(weights[k], good ? std::pow(unit / errors[k], 2) : 0) << k;
        }
        EXPECT_EQ(scaled.count, count);
    });
}

struct WeightedPoint {
    double x, y, weight;
};

void expect_normal_equations(const QuadraticSums& found, const std::vector<WeightedPoint>& points) {
    const auto expect_sum = [&](double sum, std::size_t x_power, int y_power) {
        double expected = 0;
        double size = 0;
        for (const auto& [x, y, weight] : points) {
            const double term = weight * std::pow(x, x_power) * std::pow(y, y_power);
            expected += term;
            size += std::abs(term);
        }
        EXPECT_NEAR(sum, expected, 1e-5 * size) << "x^" << x_power << " y^" << y_power;
    };
    for (std::size_t n = 0; n < found.moments.size(); ++n) expect_sum(found.moments[n], n, 0);
    for (std::size_t n = 0; n < found.targets.size(); ++n) expect_sum(found.targets[n], n, 1);
}

TEST(CleaningKernels, LogSums) {
    sweep_sizes([](std::size_t size, Random& random) {
        const Floats x = drawn(size, [&] { return random.uniform(-1, 1); });
        const Floats values = drawn(size, [&] { return random.normal(2, 2); });
        const Floats weights = weights_with_gaps(size, random);
        std::vector<WeightedPoint> points;
        for (std::size_t k = 0; k < size; ++k) {
            if (values[k] > 0 && weights[k] > 0) points.push_back({x[k], std::log(double{values[k]}), 1});
        }
        expect_normal_equations(cleaning_kernels().log_sums(values, weights, x), points);
    });
}

TEST(CleaningKernels, PowerLaw) {
    sweep_sizes([](std::size_t size, Random& random) {
        const Floats x = drawn(size, [&] { return random.uniform(-1, 1); });
        const Floats values = drawn(size, [&] { return random.normal(2, 2); });
        const Floats weights = weights_with_gaps(size, random);
        // The steepest of these reach the limits of the exponent.
        const Floats c = drawn(3, [&] { return random.normal(0, random.chance(0.3) ? 20 : 1); });
        Floats model, chi2;
        const float total = cleaning_kernels().power_law({c[0], c[1], c[2]}, x, values, weights, model, chi2);
        for (std::size_t k = 0; k < x.size(); ++k) {
            const double at = x[k];
            const double expected = std::exp(std::clamp(c[0] + c[1] * at + c[2] * at * at, -12.0, 12.0));
            ASSERT_NEAR(model[k], expected, 1e-5 * expected) << k;
            ASSERT_NEAR(chi2[k], weights[k] * std::pow(double{values[k]} - model[k], 2), 1e-6 * chi2[k]) << k;
        }
        EXPECT_NEAR(total, std::accumulate(chi2.begin(), chi2.end(), 0.0), 1e-5 * total);
    });
}

TEST(CleaningKernels, PowerLawSums) {
    sweep_sizes([](std::size_t size, Random& random) {
        const Floats x = drawn(size, [&] { return random.uniform(-1, 1); });
        const Floats values = drawn(size, [&] { return random.normal(2, 2); });
        const Floats model = drawn(size, [&] { return random.log_uniform(0.1, 10); });
        const Floats chi2 = drawn(size, [&] { return random.below(8); });
        const Floats weights = weights_with_gaps(size, random);
        // A small change in the exponent multiplies the model, so the step is a fit to the relative misses.
        std::vector<WeightedPoint> points;
        for (std::size_t k = 0; k < size; ++k) {
            const double flux = model[k];
            if (chi2[k] <= 5) points.push_back({x[k], values[k] / flux - 1, weights[k] * flux * flux});
        }
        expect_normal_equations(cleaning_kernels().power_law_sums(x, values, weights, model, chi2, 5), points);
    });
}

/// The constants of the kernel, from the χ² distributions themselves.
double plain_robust_mean(const Floats& chi2, int degrees) {
    const double limit = degrees == 1 ? 6.25 : 4.5;
    const double geometric = std::exp(-std::numbers::egamma) / (degrees == 1 ? 2 : 1);
    const double below_limit = degrees == 1 ? 1 - std::sqrt(2 * limit / std::numbers::pi) * std::exp(-limit / 2) /
                                                      std::erf(std::sqrt(limit / 2))
                                            : 1 - limit / std::expm1(limit);
    double mean = geometric_mean({chi2.begin(), chi2.end()}) / geometric;
    for (int pass = 0; pass < 3; ++pass) {
        std::vector<double> kept(chi2.begin(), chi2.end());
        std::erase_if(kept, [&](double value) { return value == 0 || value >= limit * mean; });
        if (kept.empty()) return 0;
        mean = std::accumulate(kept.begin(), kept.end(), 0.0) / static_cast<double>(kept.size()) / below_limit;
    }
    return mean;
}

/// With a mean of `level`, but for some zeros and some wild values.
Floats spiky_chi2(std::size_t size, int degrees, double level, Random& random) {
    return drawn(size, [&] {
        double sum = 0;
        for (int n = 0; n < degrees; ++n) sum += std::pow(random.normal(), 2) / degrees;
        if (random.chance(0.1)) return 0.0;
        return level * (random.chance(0.05) ? 1000 : sum);
    });
}

TEST(CleaningKernels, RobustMean) {
    for (const int degrees : {1, 2}) {
        sweep_sizes([&](std::size_t size, Random& random) {
            const Floats chi2 = spiky_chi2(size, degrees, random.log_uniform(1e-6, 1e6), random);
            const double expected = plain_robust_mean(chi2, degrees);
            EXPECT_NEAR(cleaning_kernels().robust_mean(chi2, degrees), expected, 2e-4 * expected) << degrees;
        });
        Random random(1);
        EXPECT_NEAR(cleaning_kernels().robust_mean(spiky_chi2(100'000, degrees, 7, random), degrees), 7, 0.15);
    }
}

TEST(CleaningKernels, MedianChi2) {
    constexpr std::size_t margin = 9;
    sweep_sizes([](std::size_t size, Random& random) {
        const std::size_t length = padded(size) + 2 * margin;
        // The imaginary parts are full of ties.
        const Complexes values{drawn(length, [&] { return random.normal(); }),
                               drawn(length, [&] { return random.below(4); })};
        const Floats variance = drawn(length, [&] { return random.log_uniform(0.01, 100); });
        for (const std::size_t stride : {1, 2, 3}) {
            Floats chi2(padded(size));
            cleaning_kernels().median_chi2(values, variance, margin, stride, chi2);
            for (std::size_t k = margin; k < margin + size; ++k) {
                const auto median = [&](const Floats& all) {
                    std::array<double, 7> near{};
                    for (std::size_t n = 0; n < near.size(); ++n) near[n] = all[k - 3 * stride + n * stride];
                    std::ranges::sort(near);
                    return near[3];
                };
                const std::complex miss(values.re[k] - median(values.re), values.im[k] - median(values.im));
                const double expected = std::norm(miss) / (variance[k] + 0.2 * median(variance));
                ASSERT_NEAR(chi2[k - margin], expected, 1e-5 * expected) << k << " at stride " << stride;
            }
        }
    });
}

using ComplexColumn = std::vector<std::complex<double>>;

/// Removes from `column` its projection on each of the orthonormal `basis`, twice over to leave no rounding.
void project_out(const std::vector<ComplexColumn>& basis, ComplexColumn& column) {
    for (int pass = 0; pass < 2; ++pass) {
        for (const ComplexColumn& unit : basis) {
            const auto overlap = std::inner_product(unit.begin(), unit.end(), column.begin(), std::complex<double>());
            for (std::size_t k = 0; k < column.size(); ++k) column[k] -= overlap * unit[k];
        }
    }
}

double power_of(const ComplexColumn& column) {
    double power = 0;
    for (const std::complex<double>& value : column) power += std::norm(value);
    return power;
}

/// √w · (values − their least-squares polynomial), by Gram-Schmidt on Chebyshev's polynomials. |x| ≤ `reach`.
ComplexColumn plain_polynomial_rest(const Floats& x, double reach, const Floats& weights, int terms,
                                    const Complexes& values) {
    std::vector<ComplexColumn> basis;
    ComplexColumn column(x.size());
    for (int term = 0; term < terms; ++term) {
        for (std::size_t k = 0; k < x.size(); ++k) {
            column[k] = std::sqrt(double{weights[k]}) * std::cos(term * std::acos(x[k] / reach));
        }
        project_out(basis, column);
        const double length = std::sqrt(power_of(column));
        for (std::complex<double>& value : column) value /= length;
        basis.push_back(column);
    }
    for (std::size_t k = 0; k < x.size(); ++k)
        column[k] = std::sqrt(double{weights[k]}) * std::complex<double>(values[k]);
    project_out(basis, column);
    return column;
}

TEST(CleaningKernels, RemovePolynomial) {
    sweep_sizes([](std::size_t size, Random& random) {
        // Half the range of λ² in m², from a band at several GHz to LOFAR's.
        const double reach = random.log_uniform(1e-3, 2);
        Floats x(padded(size));
        for (std::size_t k = 0; k < size; ++k) {
            const double along = (static_cast<double>(k) + 0.5) / static_cast<double>(size);
            x[k] = static_cast<float>(reach * (8 / std::pow(1 + along, 2) - 5) / 3);
        }
        const Floats weights = weights_with_gaps(size, random);
        const Complexes values{drawn(size, [&] { return random.normal(3); }),
                               drawn(size, [&] { return random.normal(); })};
        const auto used = static_cast<int>(std::ranges::count_if(weights, [](float weight) { return weight > 0; }));
        for (const int most_terms : {0, 1, 2, 7, 26}) {
            // The noise check never asks for more terms than half the channels.
            const int terms = std::min(most_terms, used / 2);
            const ComplexColumn expected = plain_polynomial_rest(x, reach, weights, terms, values);
            Complexes rest = values;
            const float chi2 = cleaning_kernels().remove_polynomial(x, weights, terms, rest);
            EXPECT_NEAR(chi2, power_of(expected), 1e-4 * chi2) << terms << " terms";
            for (std::size_t k = 0; k < size; ++k) {
                const std::complex<double> found = std::sqrt(weights[k]) * rest[k];
                // With half as many terms as channels, single precision errs by up to 0.2% of the scatter.
                ASSERT_LT(std::abs(found - expected[k]), 5e-3) << k << " with " << terms << " terms";
            }
        }
    });
}

}  // namespace
}  // namespace verdet::faraday
