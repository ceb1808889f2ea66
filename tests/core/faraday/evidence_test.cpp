#include <gtest/gtest.h>

#include <algorithm>

#include "core/faraday/steps/sigma_add.h"
#include "tests/core/faraday/sources.h"

namespace verdet::faraday {
namespace {

using samples::decisive;
using samples::measured;
using samples::Source;

/// The least χ² of screens at two given depths, or of one when they are equal, by linear least squares.
double least_chi2(const Inspection& seen, double first_rad_m2, double second_rad_m2) {
    std::complex<double> first, second, overlap;
    double weight = 0;
    double total = 0;
    for (const ChannelView& channel : seen.channels) {
        const double w = std::pow(channel.dq, -2);
        const std::complex<double> value = channel.polarisation;
        first += value * std::polar(w, -2 * first_rad_m2 * channel.lambda2_m2);
        second += value * std::polar(w, -2 * second_rad_m2 * channel.lambda2_m2);
        overlap += std::polar(w, -2 * (second_rad_m2 - first_rad_m2) * channel.lambda2_m2);
        weight += w;
        total += w * std::norm(value);
    }
    total -= std::norm(first) / weight;
    if (first_rad_m2 == second_rad_m2) return total;
    return total - std::norm(second - overlap * first / weight) / (weight - std::norm(overlap) / weight);
}

TEST(Evidence, TheGainIsTheFallInChi2OfAJointFit) {
    const Inspection seen =
        inspect(make_spectrum("", Source{.screens = {{0.1, 50}, {0.006, 140, 1}}, .snr = 200}.columns()));
    const auto best_over_first_depth = [&](std::optional<double> second_rad_m2) {
        double best = 1e30;
        for (int step = -150; step <= 150; ++step) {
            const double first_rad_m2 = 50 + 0.02 * step;
            best = std::min(best, least_chi2(seen, first_rad_m2, second_rad_m2.value_or(first_rad_m2)));
        }
        return best;
    };
    const double thin_chi2 = best_over_first_depth(std::nullopt);
    for (const std::size_t k : {5, 30, 63, 70, 76, 100}) {
        const double gain = thin_chi2 - best_over_first_depth(seen.gain_grid.depth_rad_m2(static_cast<double>(k)));
        EXPECT_NEAR(seen.gain_chi2[k], gain, 0.03 * gain + 0.3) << k;
    }
}

TEST(Evidence, FindsTheSecondScreenNearOrFar) {
    for (const double depth_rad_m2 : {-60.0, 170.0, 290.0, -2400.0}) {
        const Evidence e =
            measured(Source{.screens = {{0.1, 50}, {0.02, depth_rad_m2, 2}}, .snr = 300}.columns()).evidence;
        EXPECT_NEAR(e.second_depth_rad_m2, depth_rad_m2, 3);
        EXPECT_NEAR(e.second_strength, 0.2, 0.02);
        EXPECT_GT(e.log_bayes_factor, 100);
    }
}

TEST(Evidence, TurbulenceFades) {
    const Evidence e = measured(Source{.screens = {{.amplitude = 0.1, .external_sigma_rad_m2 = 4}}}.columns()).evidence;
    EXPECT_GT(e.fading_sigma, 4);
    EXPECT_GT(e.log_bayes_factor, decisive);
}

TEST(Evidence, AnUnknownSpectralIndexIsNotComplexity) {
    for (const double index : {-1.6, -0.7, 0.0, 0.3}) {
        SpectrumColumns columns = Source{.snr = 1000, .spectral_index = index}.columns();
        columns.i.clear();
        const Measurement m = measured(columns);
        EXPECT_TRUE(m.has(Flag::no_stokes_i));
        EXPECT_LT(m.evidence.log_bayes_factor, 1) << index;
        EXPECT_LT(m.sigma_add.value, 0.3) << index;
        EXPECT_EQ(measured(columns, {.flat_without_stokes_i = true}).evidence.log_bayes_factor > decisive, index != 0);
    }
}

TEST(Evidence, DepartureIsTheResidualOverTheAmplitude) {
    EXPECT_NEAR(measured(Source{.screens = {{0.1, 0}, {0.02, 1500}}, .snr = 300}.columns()).departure, 0.2, 0.01);
    EXPECT_LT(measured(Source{.snr = 3000}.columns()).departure, 0.003);
}

TEST(SigmaAdd, AgreesWithItsPosteriorSummedPlainly) {
    for (const auto& [count, variance, range] :
         {std::tuple{576, 0.98, 6.0}, {576, 1.5, 8.0}, {30, 4e4, 700.0}, {20000, 1.03, 8.0}}) {
        const double step = (range + 2) / 1000;
        std::vector<double> running{0};
        const auto log_likelihood = [n = count, v = variance](double spread) {
            return -n / 2.0 * (std::log(spread) + v / spread);
        };
        for (int k = 1; k <= 1000; ++k) {
            const double t = k * step;
            running.push_back(running.back() +
                              std::exp(log_likelihood(1 + t * t) - log_likelihood(std::max(variance, 1.0))) / t);
        }
        const auto above = std::ranges::upper_bound(running, running.back() / 2);
        const double median = step * (static_cast<double>(above - running.begin()) -
                                      (*above - running.back() / 2) / (*above - above[-1]));
        const ResidualRange residuals{static_cast<float>(count * variance), 0, static_cast<float>(range)};
        EXPECT_NEAR(sigma_add(residuals, count).value, median, 2e-3 * median) << count;
    }
}

TEST(Simulator, FollowsThePapersRecipe) {
    int complex = 0;
    for (std::size_t n = 0; n < 300; ++n) {
        const auto [spectrum, truth, instrument] = simulate({Population::paper_askap, band_of(Preset::askap), 2}, n);
        complex += truth.is_complex ? 1 : 0;
        ASSERT_EQ(truth.screens.size(), truth.is_complex ? 2 : 1);
        EXPECT_EQ(truth.screens[0].amplitude, 1);
        EXPECT_LE(std::abs(truth.screens.back().depth_rad_m2), 50);
        EXPECT_LE(spectrum.dq[0], 0.333);
        if (n >= 10) continue;
        double chi2 = 0;
        for (std::size_t k = 0; k < spectrum.size(); ++k) {
            const std::complex<double> value(spectrum.q[k], spectrum.u[k]);
            chi2 +=
                std::norm((value - polarisation(truth.screens, spectrum.band->lambda2_m2(k))) / double{spectrum.dq[k]});
        }
        EXPECT_NEAR(chi2, 1800, 250);
    }
    EXPECT_NEAR(complex, 150, 30);
}

TEST(Simulator, AThinSurveySourceHasItsStatedSignalToNoise) {
    for (std::size_t n = 0; n < 60; ++n) {
        const auto [spectrum, truth, instrument] = simulate({Population::survey, band_of(Preset::lotss), 2}, n);
        if (truth.is_complex) continue;
        const Peak peak = measure(spectrum).peak;
        EXPECT_NEAR(peak.snr, truth.snr, 4);
        EXPECT_NEAR(peak.depth_rad_m2, truth.screens[0].depth_rad_m2, 5 * peak.depth_error_rad_m2);
    }
}

TEST(Screens, ASlabIsTheMeanOfItsLayers) {
    const Screen slab{.depth_rad_m2 = 10, .angle_rad = 0.3, .thickness_rad_m2 = 25};
    std::complex<double> mean;
    for (int layer = 0; layer < 500; ++layer) mean += polarisation({1.0 / 500, 10 + (layer + 0.5) / 20, 0.3}, 0.09);
    EXPECT_LT(std::abs(polarisation(slab, 0.09) - mean), 1e-5);
}

}  // namespace
}  // namespace verdet::faraday
