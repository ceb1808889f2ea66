#include <gtest/gtest.h>

#include <algorithm>

#include "tests/core/faraday/sources.h"

namespace verdet::faraday {
namespace {

using samples::decisive;
using samples::measured;
using samples::Source;

void blank(SpectrumColumns& columns, std::size_t first, std::size_t count, float with = undefined) {
    for (auto* values : {&columns.i, &columns.q, &columns.u}) std::fill_n(&(*values)[first], count, with);
}

void remove_rows(SpectrumColumns& c, std::ptrdiff_t first, std::ptrdiff_t count) {
    const auto remove = [&](auto& values) { values.erase(values.begin() + first, values.begin() + first + count); };
    remove(c.freq_hz);
    for (auto* values : {&c.i, &c.q, &c.u, &c.di, &c.dq, &c.du}) remove(*values);
}

void expect_thin_at(const Measurement& m, double depth_rad_m2) {
    ASSERT_EQ(m.problem, Problem::none);
    EXPECT_NEAR(m.peak.depth_rad_m2, depth_rad_m2, 4 * m.peak.depth_error_rad_m2);
    EXPECT_LT(m.evidence.log_bayes_factor, decisive);
}

TEST(AwkwardInput, TheNoiselessCaseGivesRmToolsValues) {
    for (const bool as_given : {true, false}) {
        const Measurement m = measured(Source{.seed = 0}.columns(), {.as_given = as_given});
        EXPECT_NEAR(m.lambda0_sq_m2, 0.10566722, 1e-7);
        EXPECT_NEAR(m.reference_freq_hz, 922254040, 500);
        EXPECT_NEAR(m.stokes_i.flux, 1.0156938, 2e-6);
        EXPECT_NEAR(m.stokes_i.spectral_index, -0.7, 1e-4);
        EXPECT_NEAR(m.rmsf_fwhm_rad_m2, 59.03743, 1e-4);
        EXPECT_NEAR(m.phi_max_rad_m2, 4941, 1);
        EXPECT_NEAR(m.largest_scale_rad_m2, 41.3, 0.01);
        EXPECT_NEAR(m.peak.noise, 0.00201878, 2e-8);
        EXPECT_NEAR(m.peak.amplitude, 0.1015601, 1e-6);
        EXPECT_NEAR(m.peak.depth_rad_m2, 49.998, 1e-3);
        EXPECT_NEAR(m.peak.derotated_angle_deg, 30.015, 5e-3);
        EXPECT_NEAR(m.peak.derotated_angle_error_deg, 3.319, 1e-3);
        EXPECT_NEAR(m.m2_rad_m2, 2.94, 0.02);
        EXPECT_EQ(m.flags, 0);
    }
}

TEST(AwkwardInput, NoiseIsNotCleaned) {
    for (int seed = 1; seed <= 20; ++seed) {
        const Measurement m = measured(Source{.snr = 20, .seed = seed}.columns());
        EXPECT_LT(m.m2_rad_m2, 6);
        EXPECT_FLOAT_EQ(m.clean_cutoff, 8 * m.peak.noise);
        EXPECT_FALSE(possum_says_complex(m) || spice_racs_says_complex(m));
    }
}

TEST(AwkwardInput, DeletedBlankAndZeroRowsAgree) {
    const SpectrumColumns whole = Source{.screens = {{0.1, 900}}}.columns();
    SpectrumColumns deleted = whole, blanked = whole, zeroed = whole;
    remove_rows(deleted, 114, 60);
    blank(blanked, 114, 60);
    blank(zeroed, 114, 60, 0);
    const Measurement expected = measured(blanked);
    expect_thin_at(expected, 900);
    for (const Measurement& m : {measured(deleted), measured(zeroed)}) {
        EXPECT_EQ(m.channels_used, 228);
        EXPECT_EQ(m.phi_max_rad_m2, expected.phi_max_rad_m2);
        EXPECT_NEAR(m.peak.depth_rad_m2, expected.peak.depth_rad_m2, 1e-3);
        EXPECT_NEAR(m.sigma_add.value, expected.sigma_add.value, 1e-3);
        EXPECT_NEAR(m.evidence.log_bayes_factor, expected.evidence.log_bayes_factor, 1e-2);
    }
}

TEST(AwkwardInput, ResolutionComesFromTheChannelsInUse) {
    SpectrumColumns columns = Source().columns();
    blank(columns, 0, 100);
    const Measurement m = measured(columns);
    EXPECT_NEAR(m.rmsf_fwhm_rad_m2, 108.9, 0.1);
    EXPECT_EQ(m.min_freq_hz, 900e6);
    expect_thin_at(m, 50);
}

TEST(AwkwardInput, DescendingChannelsAreSorted) {
    SpectrumColumns columns = Source().columns();
    std::ranges::reverse(columns.freq_hz);
    for (auto* values : {&columns.i, &columns.q, &columns.u}) std::ranges::reverse(*values);
    const Measurement m = measured(columns);
    EXPECT_FLOAT_EQ(m.channel_width_hz, 1e6);
    EXPECT_EQ(m.peak.depth_rad_m2, measured(Source().columns()).peak.depth_rad_m2);
}

TEST(AwkwardInput, UnusableValuesFlagTheirChannel) {
    SpectrumColumns columns = Source().columns();
    columns.dq[10] = columns.du[10] = 0;
    columns.du[20] = -1;
    columns.q[30] = std::numeric_limits<float>::infinity();
    columns.u[40] = 3e38F;
    columns.di[50] = 0;
    for (const bool as_given : {true, false}) {
        const Measurement m = measured(columns, {.as_given = as_given});
        EXPECT_EQ(m.channels_used, 284);
        EXPECT_NEAR(m.stokes_i.spectral_index, -0.7, 0.1);
        expect_thin_at(m, 50);
    }
}

TEST(AwkwardInput, NothingUsableGivesAReasonAndNoNumbers) {
    for (const float filling : {0.0F, undefined}) {
        SpectrumColumns columns = Source().columns();
        blank(columns, 0, 288, filling);
        const Measurement m = measured(columns);
        EXPECT_EQ(m.problem, Problem::no_usable_channels);
        EXPECT_TRUE(std::isnan(m.peak.depth_rad_m2) && std::isnan(m.peak.snr) && std::isnan(m.departure));
    }
    SpectrumColumns few = Source().columns();
    blank(few, 3, 285);
    EXPECT_EQ(measured(few).problem, Problem::too_few_channels);
    SpectrumColumns one_frequency = Source().columns();
    std::ranges::fill(one_frequency.freq_hz, 1e9);
    EXPECT_EQ(measured(one_frequency).problem, Problem::too_few_channels);
    EXPECT_EQ(measured({}).problem, Problem::no_usable_channels);
}

TEST(AwkwardInput, ErrorBarsThatAreAllZeroAreEstimated) {
    SpectrumColumns columns = Source().columns();
    for (auto* errors : {&columns.di, &columns.dq, &columns.du}) std::ranges::fill(*errors, 0);
    const Measurement m = measured(columns);
    EXPECT_TRUE(m.has(Flag::noise_estimated));
    EXPECT_NEAR(m.peak.snr, 50, 5);
    EXPECT_NEAR(m.peak.fraction, 0.1, 0.008);
    expect_thin_at(m, 50);
}

TEST(AwkwardInput, BadStokesIIsFlaggedAndNotUsed) {
    const SpectrumColumns good = Source().columns();
    const std::vector<std::function<float(std::size_t)>> faults{
        [&](std::size_t k) { return -good.i[k]; }, [&](std::size_t k) { return good.i[k] - 1.05F; },
        [&](std::size_t k) { return good.i[k] - 0.94F; },
        [&](std::size_t k) { return good.i[k] - static_cast<float>(std::pow(good.freq_hz[k] / 943e6, -0.7)); }};
    for (const auto& fault : faults) {
        SpectrumColumns columns = good;
        for (std::size_t k = 0; k < columns.i.size(); ++k) columns.i[k] = fault(k);
        const Measurement m = measured(columns);
        EXPECT_TRUE(m.has(Flag::bad_stokes_i));
        EXPECT_TRUE(std::isnan(m.peak.fraction) && std::isnan(m.stokes_i.spectral_index));
        expect_thin_at(m, 50);
    }
}

TEST(AwkwardInput, OneWildStokesIChannelDoesNotSpoilTheFit) {
    for (const float wild : {-40.0F, 3.0F, 1e5F}) {
        SpectrumColumns columns = Source{.snr = 300}.columns();
        columns.i[2] = wild;
        const Measurement m = measured(columns);
        EXPECT_NEAR(m.stokes_i.spectral_index, -0.7, 0.015) << wild;
        EXPECT_EQ(m.channels_masked, 1);
        expect_thin_at(m, 50);
    }
}

TEST(AwkwardInput, APeakBeyondTheAskedRangeIsFoundAndFlagged) {
    for (const double depth_rad_m2 : {520.0, 1500.0}) {
        const Measurement m =
            measured(Source{.screens = {{0.1, depth_rad_m2}}}.columns(), {.as_given = true, .phi_max_rad_m2 = 500});
        EXPECT_TRUE(m.has(Flag::peak_at_edge));
        EXPECT_LT(m.sigma_add.value, 0.3);
        expect_thin_at(m, depth_rad_m2);
    }
    EXPECT_TRUE(measured(Source{.screens = {{0.1, 4945}}}.columns()).has(Flag::peak_at_edge));
}

TEST(AwkwardInput, AGridTooLargeIsRefused) {
    EXPECT_EQ(measured(Source().columns(), {.phi_step_rad_m2 = 1e-6}).problem, Problem::depth_grid_too_large);
    EXPECT_EQ(measured(Source().columns(), {.phi_max_rad_m2 = 1e300}).problem, Problem::depth_grid_too_large);
}

TEST(AwkwardInput, UnevenAndHighBandsAreSearchedWhole) {
    Band uneven = *band_of(Preset::possum);
    Random random(2);
    for (double& freq_hz : uneven.freq_hz) freq_hz += random.uniform(0, 0.9e6);
    expect_thin_at(measured(Source{.screens = {{0.1, -3000}}, .band = std::make_shared<Band>(uneven)}.columns()),
                   -3000);
    expect_thin_at(measured(Source{.screens = {{0.1, 12000}}, .snr = 200, .band = even_band(4e9, 8e9, 128)}.columns()),
                   12000);
}

TEST(AwkwardInput, AnglesStayWithinAHalfTurn) {
    for (const double angle_deg : {0.0, 0.01, 179.99}) {
        for (int seed = 0; seed < 6; ++seed) {
            const Peak peak =
                measured(Source{.screens = {{0.1, 50, angle_deg * rad_per_deg}}, .seed = seed}.columns()).peak;
            for (const float value_deg : {peak.angle_deg, peak.derotated_angle_deg})
                EXPECT_TRUE(value_deg >= 0 && value_deg < 180);
            EXPECT_LT(std::abs(std::remainder(peak.derotated_angle_deg - angle_deg, 180)),
                      4 * peak.derotated_angle_error_deg);
            EXPECT_NEAR(peak.derotated_angle_error_deg, 3.3, 0.3);
        }
    }
}

TEST(AwkwardInput, ConjugationNegatesTheDepthAndKeepsTheEvidence) {
    for (std::size_t n = 0; n < 30; ++n) {
        SpectrumColumns columns = columns_of(simulate({Population::survey, band_of(Preset::possum), 6}, n).spectrum);
        const Measurement m = measured(columns);
        for (float& u : columns.u) u = -u;
        const Measurement mirror = measured(columns);
        EXPECT_NEAR(mirror.peak.depth_rad_m2, -m.peak.depth_rad_m2, 1e-2);
        for (std::size_t k = 0; k < evidence_feature_count; ++k)
            EXPECT_NEAR(mirror.evidence_features[k], m.evidence_features[k], 1e-2);
    }
}

TEST(AwkwardInput, TheRmsfDoesNotDependOnTheGrid) {
    const Spectrum spectrum = make_spectrum("", Source().columns());
    const DepthCurve narrow = inspect(spectrum, {.phi_max_rad_m2 = 300, .phi_step_rad_m2 = 4}).rmsf;
    const DepthCurve wide = inspect(spectrum, {.phi_max_rad_m2 = 1004, .phi_step_rad_m2 = 4}).rmsf;
    const std::size_t offset = (wide.grid.size - narrow.grid.size) / 2;
    for (std::size_t k = 0; k < narrow.grid.size; ++k)
        EXPECT_LT(std::abs(narrow.values[k] - wide.values[k + offset]), 1e-5);
}

TEST(AwkwardInput, RandomRubbishGivesAResultOrAReason) {
    constexpr std::array rubbish{0.0F,  undefined, 1e-44F, -1e30F,
                                 1e12F, 1e-9F,     1.0F,   std::numeric_limits<float>::infinity()};
    for (int n = 0; n < 1500; ++n) {
        Random random(13, n);
        const double low_hz = random.log_uniform(1e6, 1e11);
        const auto size = static_cast<std::size_t>(random.log_uniform(1, 150));
        SpectrumColumns c = Source{.snr = random.log_uniform(0.1, 1e7),
                                   .seed = n % 5,
                                   .band = even_band(low_hz, low_hz * (1 + random.log_uniform(1e-6, 100)), size)}
                                .columns();
        for (auto* values : {&c.i, &c.q, &c.u, &c.di, &c.dq, &c.du}) {
            const double share = random.chance(0.6) ? 0 : random.uniform(0, 1.2);
            const float value = rubbish[random.below(rubbish.size())];
            for (float& cell : *values) cell = random.chance(share) ? value : cell;
        }
        Settings settings{.as_given = n % 4 == 0, .extent = Extent::everything};
        if (n % 3 == 0) settings.paper_window = PaperWindow{};
        if (n % 7 == 0) settings.excluded = DepthRange{-random.log_uniform(1, 1e5), random.log_uniform(1, 1e5)};
        if (n % 11 == 0) settings.leakage = 0.01F;
        const Measurement m = inspect(make_spectrum("", c), settings).measurement;
        if (m.problem != Problem::none) continue;
        for (const FeatureSet set : {FeatureSet::paper, FeatureSet::evidence}) {
            for (const float feature : m.features(set)) ASSERT_TRUE(std::isfinite(feature)) << n;
        }
        ASSERT_TRUE(std::isfinite(m.peak.depth_rad_m2) && std::isfinite(m.peak.snr) && std::isfinite(m.phi_w_rad_m2))
            << n;
    }
}

}  // namespace
}  // namespace verdet::faraday
