#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "core/faraday/distances.h"
#include "core/faraday/steps/simple_manifold.h"
#include "tests/core/faraday/sources.h"

namespace verdet::faraday {
namespace {

using samples::measured;
using samples::Source;

/// Two screens seen through an RMSF that is a single spike.
struct TwoSpikes {
    static constexpr std::size_t size = 101;
    Complexes fdf, rmsf;
    SimpleManifold manifold;

    TwoSpikes(float a0, std::size_t at0, float a1, std::size_t at1) {
        fdf.resize(size);
        fdf.re[at0] = a0;
        fdf.im[at1] = a1;
        rmsf.resize(2 * size + 3);
        rmsf.re[size + 1] = 1;
        manifold.set(fdf, 0, size, rmsf, size + 1);
    }
};

TEST(ClosedForms, TransportGivesTheWeightedMeanAndTheFaradayMoment) {
    // Amplitudes whose weighted mean falls on a sample.
    for (const auto& [a0, a1] : {std::pair{3.0F, 1.0F}, {1.0F, 1.0F}, {0.2F, 0.8F}}) {
        TwoSpikes spikes(a0, 30, a1, 70);
        const double position = spikes.manifold.nearest_by_transport();
        EXPECT_NEAR(position, (a0 * 30 + a1 * 70) / (a0 + a1), 1e-3);  // Eq. 22
        EXPECT_NEAR(transport_distance(spikes.manifold.observed(), spikes.manifold.simple(std::round(position))),
                    std::sqrt(a0 * a1) / (a0 + a1) * 40, 1e-3);  // Eq. 8
    }
}

TEST(ClosedForms, EuclideanDistanceIgnoresTheSeparation) {
    for (const std::size_t second : {35, 50, 90}) {
        TwoSpikes spikes(1, 30, 0.4F, second);
        EXPECT_NEAR(euclidean_distance(spikes.manifold.observed(), spikes.manifold.simple(30)),
                    std::sqrt(2) * 0.4 / 1.4, 1e-6);  // Eq. 10
        EXPECT_EQ(std::round(spikes.manifold.exact_by_euclid().position), 30);
    }
}

/// The integral of the squared difference of the two quantile functions.
double distance_by_quantiles(std::span<const float> a, std::span<const float> b) {
    const auto quantile = [](std::span<const float> masses, double share) {
        double left = share * std::reduce(masses.begin(), masses.end(), 0.0);
        double position = 0;
        for (const float mass : masses) position += (left -= mass) > 0 ? 1 : 0;
        return position;
    };
    constexpr int levels = 4000;
    double sum = 0;
    for (int k = 0; k < levels; ++k)
        sum += std::pow(quantile(a, (k + 0.5) / levels) - quantile(b, (k + 0.5) / levels), 2);
    return std::sqrt(sum / levels);
}

TEST(Transport, AgreesWithQuantileFunctions) {
    Random random(5);
    for (int trial = 0; trial < 8; ++trial) {
        std::vector<float> a(40), b(40);
        for (auto* masses : {&a, &b}) {
            for (float& mass : *masses) mass = random.chance(0.3) ? 0 : static_cast<float>(random.log_uniform(0.01, 1));
        }
        EXPECT_NEAR(transport_distance(a, b), distance_by_quantiles(a, b), 0.02);
    }
}

TEST(Transport, PhiWIsTheBestOfAllShifts) {
    for (std::size_t n = 0; n < 40; ++n) {
        const Inspection seen = inspect(simulate({Population::survey, band_of(Preset::possum), 8}, n).spectrum);
        const SimpleFit& fit = seen.simple_fit;
        const std::size_t centre = seen.rmsf.grid.size / 2;
        std::vector<double> distances;
        for (std::size_t shift = 0; shift < fit.window.size; ++shift) {
            std::vector<float> simple(fit.window.size);
            for (std::size_t k = 0; k < simple.size(); ++k) simple[k] = std::abs(seen.rmsf.values[centre + k - shift]);
            distances.push_back(transport_distance(fit.observed, simple));
        }
        const auto best = static_cast<double>(std::ranges::min_element(distances) - distances.begin());
        EXPECT_NEAR(fit.window.index_of(seen.measurement.phi_w_rad_m2), best, 1) << n;
    }
}

const Settings with_paper_features{.paper_window = PaperWindow{}};

void expect_same_features(const Measurement& a, const Measurement& b) {
    for (std::size_t k = 0; k < paper_feature_count; ++k)
        EXPECT_NEAR(a.paper_features[k], b.paper_features[k], 0.02) << k;
    for (std::size_t k = 0; k < evidence_feature_count; ++k)
        EXPECT_NEAR(a.evidence_features[k], b.evidence_features[k], 0.02) << k;
}

Source two_random_screens(int seed) {
    Random random(21, seed);
    const double depth_rad_m2 = random.uniform(-900, 900);
    return {.screens = {{0.1, depth_rad_m2, random.uniform(0, pi)},
                        {random.uniform(0.02, 0.08), depth_rad_m2 + random.uniform(40, 200), random.uniform(0, pi)}},
            .seed = seed};
}

TEST(Features, IgnoreFluxScalePhaseAndChannelOrder) {
    for (int seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const SpectrumColumns plain = two_random_screens(seed).columns();
        const Measurement expected = measured(plain, with_paper_features);

        SpectrumColumns scaled = plain;
        const auto factor = static_cast<float>(random.log_uniform(1e-28, 1e20));
        for (auto* values : {&scaled.i, &scaled.q, &scaled.u, &scaled.di, &scaled.dq, &scaled.du}) {
            for (float& value : *values) value *= factor;
        }
        expect_same_features(measured(scaled, with_paper_features), expected);

        SpectrumColumns turned = plain;
        const auto turn = std::polar(1.0F, static_cast<float>(random.uniform(0, 2 * pi)));
        for (std::size_t k = 0; k < turned.q.size(); ++k) {
            const std::complex<float> value = turn * std::complex(plain.q[k], plain.u[k]);
            turned.q[k] = value.real();
            turned.u[k] = value.imag();
        }
        expect_same_features(measured(turned, with_paper_features), expected);

        SpectrumColumns shuffled = plain;
        for (std::size_t k = 1; k < plain.q.size(); ++k) {
            const std::size_t other = random.below(k);
            std::swap(shuffled.freq_hz[k], shuffled.freq_hz[other]);
            for (auto* values : {&shuffled.i, &shuffled.q, &shuffled.u}) std::swap((*values)[k], (*values)[other]);
        }
        expect_same_features(measured(shuffled, with_paper_features), expected);
    }
}

TEST(Features, IgnoreWhichScreenIsWhich) {
    for (int seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        Source source = two_random_screens(seed);
        source.seed = 0;
        const Measurement expected = measured(source.columns(), with_paper_features);
        std::swap(source.screens[0], source.screens[1]);
        expect_same_features(measured(source.columns(), with_paper_features), expected);

        // The mirror image: each amplitude at the other's depth.
        std::swap(source.screens[0].amplitude, source.screens[1].amplitude);
        expect_same_features(measured(source.columns(), with_paper_features), expected);
    }
}

TEST(Features, DistancesVanishForAThinScreenAtAnyDepth) {
    Random random(3);
    for (const Preset preset : {Preset::askap, Preset::atca, Preset::possum, Preset::lotss}) {
        const double fwhm_rad_m2 = resolution_rad_m2(*band_of(preset));
        for (int trial = 0; trial < 10; ++trial) {
            const double depth_rad_m2 = random.uniform(-1, 1) * fwhm_rad_m2 * (trial % 2 == 0 ? 3 : 40);
            const Source source{.screens = {{0.1, depth_rad_m2, 1}}, .seed = 0, .band = band_of(preset)};
            const Measurement m = measured(source.columns(), {.paper_window = paper_window_of(preset)});
            EXPECT_LT(std::exp(m.paper_features[3]), 0.005 * fwhm_rad_m2) << depth_rad_m2;
            EXPECT_LT(std::exp(m.paper_features[4]), 2e-4) << depth_rad_m2;
            for (const float marker_rad_m2 : {m.phi_a_rad_m2, m.phi_w_rad_m2, m.phi_e_rad_m2}) {
                EXPECT_NEAR(marker_rad_m2, depth_rad_m2, 0.005 * fwhm_rad_m2);
            }
            EXPECT_NEAR(measured(source.columns()).phi_w_rad_m2, depth_rad_m2, 0.011 * fwhm_rad_m2);
        }
    }
}

TEST(Features, PhiWLiesBetweenTwoScreens) {
    const Measurement m = measured(Source{.screens = {{0.1, 0}, {0.05, 180}}, .seed = 0}.columns());
    EXPECT_NEAR(m.phi_a_rad_m2, 0, 4);
    EXPECT_GT(m.phi_w_rad_m2, 35);
    EXPECT_LT(m.phi_w_rad_m2, 90);
}

}  // namespace
}  // namespace verdet::faraday
