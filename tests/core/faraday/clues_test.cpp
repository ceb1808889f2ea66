#include <gtest/gtest.h>
#include <Eigen/Dense>

#include "core/faraday/analysis.h"
#include "core/faraday/clue_scales.h"
#include "core/faraday/clues/marginal.h"
#include "core/faraday/instrument_learning.h"
#include "core/faraday/presets.h"
#include "tests/core/faraday/instruction_sets.h"

namespace verdet::faraday {
namespace {

Settings assuming(Telescope telescope) {
    Settings settings;
    settings.assume(instrument_of(telescope));
    return settings;
}

Spectrum seen_in_possum(std::vector<Screen> screens, double noise_jy, std::uint64_t seed = 1) {
    Random random(seed);
    return observe({.screens = std::move(screens), .noise_jy = noise_jy}, band_of(Preset::possum), random);
}

TEST(Marginal, MatchesTheInverseOfTheWholeCovariance) {
    static constexpr std::size_t channels = 32, count = 9;
    static constexpr double snr2 = 400;
    samples::on_every_instruction_set([] {
        Random random(3);
        const auto draw = [&](Complexes& shape, bool is_real) {
            shape.resize(channels);
            Eigen::VectorXd stacked(2 * channels);
            for (std::size_t k = 0; k < channels; ++k) {
                stacked[k] = shape.re[k] = static_cast<float>(random.normal(0, 0.2));
                stacked[channels + k] = shape.im[k] = is_real ? 0 : static_cast<float>(random.normal(0, 0.2));
            }
            return stacked;
        };
        Complexes data;
        Eigen::VectorXd y = draw(data, false);
        Shapes shapes;
        shapes.reset(data, count + 1);
        std::vector<Eigen::VectorXd> columns(2);
        for (std::size_t shape = 1; shape <= count; ++shape) {
            const Eigen::VectorXd column = draw(shapes.next(), shape % 3 == 0);
            shapes.add(shape % 3 == 0);
            columns.push_back(column);
            columns.emplace_back(2 * channels) << -column.tail(channels), column.head(channels);
        }

        Marginal marginal;
        marginal.start(shapes, snr2);
        marginal.expect(5, 0.3);
        y -= 0.3 * columns[5];
        Eigen::MatrixXd covariance = Eigen::MatrixXd::Identity(2 * channels, 2 * channels) / snr2;
        const double log_size = covariance.ldlt().vectorD().array().log().sum();
        Gain total;
        std::vector<double> variances(columns.size());
        for (int step = 0; step < 30; ++step) {
            const Term term = 2 + random.below(2 * count);
            const double variance = random.log_uniform(1e-4, 1);
            total += marginal.allow(term, variance);
            variances[term] += variance;
            covariance += variance * columns[term] * columns[term].transpose();
        }
        const Eigen::VectorXd weighted = covariance.ldlt().solve(y);
        EXPECT_NEAR(marginal.chi2(), y.dot(weighted), 0.01);
        EXPECT_NEAR(total.chi2, snr2 * y.squaredNorm() - y.dot(weighted), 0.01);
        EXPECT_NEAR(std::log(total.spread), covariance.ldlt().vectorD().array().log().sum() - log_size, 0.01);
        for (Term term = 2; term < columns.size(); ++term)
            EXPECT_NEAR(marginal.mean(term), (term == 5 ? 0.3 : 0) + variances[term] * columns[term].dot(weighted),
                        1e-4);
    });
}

TEST(Clues, OfThinSourcesFollowChiSquareAtEveryTelescope) {
    for (const Telescope telescope : all_telescopes) {
        double slope = 0, beating = 0, bending = 0, sources = 0;
        for (std::size_t k = 0; k < 1200; ++k) {
            const Simulated source = simulate({Population::survey, band_of(Preset::possum), 5, telescope}, k);
            if (source.truth.is_complex || source.truth.snr < 30) continue;
            Settings settings;
            settings.assume(source.instrument);
            const Clues clues = measure(source.spectrum, settings).clues;
            slope += clues.fading_chi2 + clues.brightening_chi2;
            beating += clues.beating_chi2;
            bending += clues.bending_chi2;
            ++sources;
        }
        // The floor under the noise takes a little off each.
        EXPECT_NEAR(slope / sources, 0.85, 0.3) << name_of(telescope);
        EXPECT_NEAR(beating / sources, 1.6, 0.6) << name_of(telescope);
        EXPECT_NEAR(bending / sources, 1.6, 0.6) << name_of(telescope);
    }
}

TEST(Clues, EachAnswersToItsOwnShape) {
    const Clues turbulent = measure(seen_in_possum({{0.1, 300, 0, 5}}, 0.005)).clues;
    EXPECT_GT(turbulent.fading_chi2, 50);
    EXPECT_LT(turbulent.bending_chi2 + turbulent.second_chi2 + turbulent.brightening_chi2, 20);
    EXPECT_GT(turbulent.thick_log_odds, 0);
    const Clues pair = measure(seen_in_possum({{0.1, 300}, {0.03, 520, 1}}, 0.005)).clues;
    EXPECT_GT(pair.second_chi2, 0.7 * pair.total_chi2());
    EXPECT_NEAR(pair.second_depth_rad_m2, 520, 10);
    EXPECT_LT(pair.thick_log_odds, -10);
}

TEST(Clues, ScalesCanBeUndone) {
    for (std::size_t k = 0; k < clue_count; ++k) {
        for (const double quantity : {0.0, 0.03, 0.9, 7.0, 5000.0})
            EXPECT_NEAR(clue_quantity(static_cast<Clue>(k), clue_feature(static_cast<Clue>(k), quantity)), quantity,
                        1e-6);
    }
}

TEST(Leakage, AQuotedLevelChangesNoMeasurement) {
    Spectrum spectrum = seen_in_possum({{0.01, 20, 0.4}}, 0.001);
    const Peak plain = measure(spectrum, assuming(Telescope::ideal)).peak;
    spectrum.leakage = 0.008F;
    const Measurement quoted = measure(spectrum);
    EXPECT_EQ(quoted.clues.leakage_level, 0.008F);
    EXPECT_EQ(quoted.peak.depth_rad_m2, plain.depth_rad_m2);
    EXPECT_EQ(quoted.peak.amplitude, plain.amplitude);
}

TEST(Leakage, AloneIsToldFromAFaintSourceBeneathIt) {
    const Measurement alone = measure(seen_in_possum({{0.004, 0}}, 0.0005));
    EXPECT_TRUE(alone.clues.may_be_foreign());
    EXPECT_TRUE(alone.has(Flag::leakage_peak));
    const Measurement beneath = measure(seen_in_possum({{0.004, 0}, {0.0025, 400}}, 0.0005));
    EXPECT_FALSE(beneath.has(Flag::leakage_peak));
    EXPECT_NEAR(beneath.peak.depth_rad_m2, 400, 8);
    EXPECT_LT(beneath.clues.total_chi2(), 25);
}

TEST(Clues, AllowForChannelsOfAnyWidthUpToTheirSpacing) {
    const BandPtr band = even_band(900e6, 1670e6, 64);
    const double spacing_hz = band->freq_hz[1] - band->freq_hz[0];
    for (const double fill : {0.0, 0.6, 1.0}) {
        Random random(2);
        SpectrumColumns c = columns_of(observe({.screens = {{0.1, 500}}, .noise_jy = 0.003}, band, random));
        for (std::size_t k = 0; k < c.q.size(); ++k) {
            const double turn_rad = 1e-9 + 500 * 2 * band->lambda2_m2(k) * fill * spacing_hz / band->freq_hz[k];
            const std::complex<float> lost(polarisation(Screen{0.1, 500}, band->lambda2_m2(k)) *
                                           (1 - std::sin(turn_rad) / turn_rad));
            c.q[k] -= lost.real();
            c.u[k] -= lost.imag();
        }
        EXPECT_LT(measure(make_spectrum("", c), assuming(Telescope::ideal)).clues.total_chi2(), 22) << fill;
    }
}

TEST(Clues, AllowForAGainAndAnAngleBetweenJoinedBands) {
    Band band = *band_of(Preset::askap);
    for (const double freq_hz : band.freq_hz) band.part.push_back(freq_hz > 1.4e9 ? 1 : 0);
    Random random(4);
    SpectrumColumns c =
        columns_of(observe({.screens = {{0.1, 80}}, .noise_jy = 0.003}, band_of(Preset::askap), random));
    for (std::size_t k = 0; k < c.q.size(); ++k) {
        const std::complex<float> value =
            std::complex(c.q[k], c.u[k]) * (band.part[k] == 1 ? std::polar(1.04F, 0.07F) : 1);
        c.q[k] = value.real();
        c.u[k] = value.imag();
    }
    Spectrum spectrum = make_spectrum("", c);
    EXPECT_GT(measure(spectrum, assuming(Telescope::ideal)).clues.total_chi2(), 50);
    spectrum.band = std::make_shared<Band>(band);
    EXPECT_LT(measure(spectrum, assuming(Telescope::ideal)).clues.total_chi2(), 22);
}

TEST(Flags, NameImpossibleFractionsCoarseStepsAndNarrowSearches) {
    EXPECT_TRUE(measure(seen_in_possum({{1.5, 50}}, 0.01)).has(Flag::over_polarised));
    EXPECT_FALSE(measure(seen_in_possum({{1, 50}}, 0.01)).has(Flag::over_polarised));
    EXPECT_EQ(measure(seen_in_possum({{0.1, 50}}, 0.01), {.phi_step_rad_m2 = 50}).problem,
              Problem::depth_step_too_coarse);
    EXPECT_TRUE(measure(seen_in_possum({{0.1, 2e5}}, 0.03)).has(Flag::unexplained_power));
    EXPECT_FALSE(measure(seen_in_possum({{0, 0}}, 0.03)).has(Flag::unexplained_power));
}

TEST(LearningTheInstrument, RecoversEachTelescope) {
    for (const Telescope telescope : all_telescopes) {
        SCOPED_TRACE(name_of(telescope));
        const Simulation simulation{Population::published, band_of(Preset::demo), 6, telescope};
        std::vector<InstrumentSample> sample;
        for (std::size_t k = 0; sample.size() < 800; ++k) {
            if (auto source = sample_of(simulate(simulation, k).spectrum, {})) sample.push_back(std::move(source));
        }
        const Instrument truth = simulate(simulation, 0).instrument;
        const LearntInstrument learnt = learn_instrument(sample);
        const Instrument& found = learnt.levels;
        EXPECT_NEAR(found.leakage, truth.leakage, 0.2 * truth.leakage);
        EXPECT_NEAR(found.ripple, truth.ripple, 0.3 * truth.ripple);
        EXPECT_NEAR(found.ripple_period_hz, truth.ripple_period_hz, 0.01 * truth.ripple_period_hz);
        EXPECT_NEAR(found.index_scatter, truth.index_scatter, 0.25 * truth.index_scatter);
        EXPECT_NEAR(found.angle_deg, truth.angle_deg, 0.1 + 0.2 * truth.angle_deg);
        EXPECT_NEAR(found.angle_deg, truth.angle_deg, 2 * learnt.errors.angle_deg);
    }
}

}  // namespace
}  // namespace verdet::faraday
