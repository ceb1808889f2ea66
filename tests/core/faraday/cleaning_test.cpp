#include <gtest/gtest.h>

#include <algorithm>

#include "tests/core/faraday/sources.h"

namespace verdet::faraday {
namespace {

using samples::decisive;
using samples::measured;
using samples::Source;

std::vector<std::size_t> outliers_of(const SpectrumColumns& columns) {
    const Inspection seen = inspect(make_spectrum("", columns));
    std::vector<std::size_t> outliers;
    for (std::size_t k = 0; k < seen.channels.size(); ++k) {
        if (seen.channels[k].state == ChannelState::spike) outliers.push_back(k);
    }
    return outliers;
}

TEST(Cleaning, MasksExactlyTheSpikes) {
    for (const double snr : {10.0, 900.0}) {
        for (const std::vector<std::size_t>& wild :
             {std::vector<std::size_t>{0, 150, 287}, {40, 41, 42}, {90, 91, 92, 93, 94, 95}}) {
            SpectrumColumns columns = Source{.snr = snr}.columns();
            for (const std::size_t k : wild) columns.q[k] += 30 * columns.dq[k];
            EXPECT_EQ(outliers_of(columns), wild);
            EXPECT_LT(measured(columns).sigma_add.value, 0.3);
            EXPECT_GT(measured(columns, {.as_given = true}).sigma_add.value, 1);
        }
    }
}

TEST(Cleaning, FindsASourceUnderAnEnormousSpike) {
    SpectrumColumns columns = Source{.screens = {{0.1, -2000}}, .snr = 15}.columns();
    columns.u[77] = 1e4;
    EXPECT_NEAR(measured(columns).peak.depth_rad_m2, -2000, 8);
}

TEST(Cleaning, AChannelWithAnAbsurdErrorBarDoesNotRule) {
    SpectrumColumns columns = Source().columns();
    columns.dq[100] = columns.du[100] = 1e-6F;
    EXPECT_EQ(outliers_of(columns), std::vector<std::size_t>{100});
    EXPECT_NEAR(measured(columns).peak.snr, 50, 4);
}

TEST(Cleaning, LeavesRealStructureAndRightErrorBarsAlone) {
    for (const double offset_rad_m2 : {30.0, 200.0, 400.0, 700.0, 2500.0}) {
        SpectrumColumns columns = Source{.screens = {{0.1, 0}, {0.07, offset_rad_m2}}, .snr = 1000}.columns();
        std::fill_n(&columns.q[100], 30, undefined);
        const Measurement m = measured(columns);
        EXPECT_EQ(m.channels_masked, 0) << offset_rad_m2;
        EXPECT_EQ(m.noise_scale, 1) << offset_rad_m2;
    }
}

TEST(Cleaning, TellsSpikesFromStructureAtTheLowEndOfAVeryWideBand) {
    const BandPtr band = even_band(1e9, 8e9, 400);
    for (const double offset_rad_m2 : {15.0, 30.0, 60.0, 120.0}) {
        const Source source{.screens = {{0.1, 0}, {0.05, offset_rad_m2}}, .snr = 1000, .band = band};
        SpectrumColumns columns = source.columns();
        EXPECT_TRUE(outliers_of(columns).empty()) << offset_rad_m2;
        columns.q[1] += 1;
        EXPECT_EQ(outliers_of(columns), std::vector<std::size_t>{1}) << offset_rad_m2;
    }
    SpectrumColumns thin = Source{.band = even_band(1e9, 2.8e9, 30)}.columns();
    thin.q[1] += 12 * thin.dq[1];
    EXPECT_EQ(outliers_of(thin), std::vector<std::size_t>{1});
}

TEST(Cleaning, KeepsChannelsWhoseFaultIsSmallBesideTheSource) {
    SpectrumColumns columns = Source{.screens = {{0.1, 0}, {0.05, 120}}, .snr = 5000}.columns();
    columns.q[100] += 30 * columns.dq[100];
    columns.i[200] *= 1.01F;
    EXPECT_TRUE(outliers_of(columns).empty());
    columns.q[100] += 0.2F;
    columns.i[200] *= 1.1F;
    EXPECT_EQ(outliers_of(columns), (std::vector<std::size_t>{100, 200}));
}

TEST(Cleaning, RescalesWrongErrorBars) {
    for (const float factor : {0.5F, 1.25F, 1.6F, 6.0F}) {
        for (const double second : {0.0, 0.05}) {
            SpectrumColumns columns = Source{.screens = {{0.1, 50}, {second, 200}}, .snr = 200}.columns();
            for (auto* errors : {&columns.di, &columns.dq, &columns.du}) {
                for (float& error : *errors) error /= factor;
            }
            const Measurement m = measured(columns);
            EXPECT_NEAR(m.noise_scale / factor, 1, 0.08) << factor;
            EXPECT_EQ(m.evidence.log_bayes_factor > decisive, second > 0);
            EXPECT_EQ(measured(columns, {.as_given = true}).noise_scale, 1);
        }
    }
}

TEST(Cleaning, LosingAFewChannelsDoesNotChangeTheNoiseOfABrightComplexSource) {
    for (const std::size_t channels : {57, 52, 48, 44}) {
        SpectrumColumns columns =
            Source{.screens = {{0.1, 50}, {0.015, 90}}, .snr = 600, .band = even_band(900e6, 1670e6, channels)}
                .columns();
        for (auto* errors : {&columns.dq, &columns.du}) {
            for (float& error : *errors) error /= 3;
        }
        EXPECT_NEAR(measured(columns).noise_scale, 3, 0.7) << channels;
    }
}

TEST(Cleaning, NoiseSharedByNeighboursIsNotComplexity) {
    int complex = 0;
    for (int seed = 1; seed <= 100; ++seed) {
        SpectrumColumns columns = Source{.seed = seed}.columns();
        for (auto* values : {&columns.q, &columns.u}) {
            // Hanning smoothing, with error bars that are right for each channel.
            const std::vector<float> raw = *values;
            for (std::size_t k = 1; k + 1 < raw.size(); ++k) (*values)[k] = (raw[k - 1] + 2 * raw[k] + raw[k + 1]) / 4;
        }
        for (auto* errors : {&columns.dq, &columns.du}) {
            for (float& error : *errors) error *= std::sqrt(0.375F);
        }
        complex += measured(columns).evidence.log_bayes_factor > decisive ? 1 : 0;
    }
    EXPECT_LE(complex, 3);
}

TEST(Cleaning, UserMasksActAsFlags) {
    SpectrumColumns columns = Source().columns();
    const std::vector<std::uint32_t> masked{5, 6, 200};
    const Inspection seen = inspect(make_spectrum("", columns), {}, masked);
    for (const std::uint32_t k : masked) {
        EXPECT_EQ(seen.channels[k].state, ChannelState::masked);
        EXPECT_FLOAT_EQ(seen.channels[k].polarisation.real() * seen.channels[k].divisor, columns.q[k]);
        columns.i[k] = columns.q[k] = undefined;
    }
    EXPECT_NEAR(seen.measurement.peak.depth_rad_m2, measured(columns).peak.depth_rad_m2, 1e-4);
}

TEST(Leakage, IsFlaggedAndDiscountedWhenItsLevelIsKnown) {
    for (const double depth_rad_m2 : {45.0, 120.0, 900.0}) {
        const SpectrumColumns columns = Source{.screens = {{0.05, depth_rad_m2}, {0.003, 0, 1}}, .snr = 1000}.columns();
        const Measurement unaware = measured(columns);
        EXPECT_GT(unaware.evidence.log_bayes_factor, decisive);
        EXPECT_TRUE(unaware.has(Flag::leakage)) << depth_rad_m2;
        EXPECT_LT(measured(columns, {.leakage = 0.003F}).clues.total_chi2(), 20) << depth_rad_m2;
    }
    const SpectrumColumns real_screen = Source{.screens = {{0.1, 120}, {0.03, 0}}, .snr = 300}.columns();
    const Measurement m = measured(real_screen, {.leakage = 0.003F});
    EXPECT_GT(m.evidence.log_bayes_factor, decisive);
    EXPECT_FALSE(m.has(Flag::leakage));
}

TEST(Leakage, AnExcludedRangeHidesWhatIsInIt) {
    for (const double leaked : {0.02, 0.5, 3.0}) {
        const SpectrumColumns columns =
            Source{.screens = {{0.1, 23}, {leaked, 0.2}}, .band = band_of(Preset::lotss), .spectral_index = 0}
                .columns();
        const Measurement m = measured(columns, {.excluded = DepthRange{-3, 1.5}});
        EXPECT_NEAR(m.peak.depth_rad_m2, 23, 0.05) << leaked;
        EXPECT_LT(m.evidence.log_bayes_factor, decisive) << leaked;
    }
    EXPECT_EQ(measured(Source().columns(), {.excluded = DepthRange{-1e6, 1e6}}).problem, Problem::all_depths_excluded);
}

TEST(WideChannels, AreFlaggedAndModelledWhenTheirWidthIsKnown) {
    SpectrumColumns columns = Source{.screens = {{0.1, 3500}}, .snr = 500}.columns();
    // Each channel is the mean over its 1 MHz.
    for (std::size_t k = 0; k < columns.q.size(); ++k) {
        const auto at = [&](double offset_hz) {
            return std::polar(0.1 * std::pow(columns.freq_hz[k] / 943e6, -0.7),
                              7000 * std::pow(speed_of_light_m_s / (columns.freq_hz[k] + offset_hz), 2));
        };
        std::complex<double> change = -at(0);
        for (int part = 0; part < 50; ++part) change += at((part - 24.5) * 2e4) / 50.0;
        columns.q[k] += static_cast<float>(change.real());
        columns.u[k] += static_cast<float>(change.imag());
    }
    EXPECT_TRUE(measured(columns).has(Flag::bandwidth_depolarisation));
    EXPECT_GT(measured(columns).evidence.log_bayes_factor, decisive);
    columns.width_hz.assign(columns.q.size(), 1e6);
    EXPECT_LT(measured(columns).evidence.log_bayes_factor, 0);
}

}  // namespace
}  // namespace verdet::faraday
