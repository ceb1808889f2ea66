#include "core/faraday/synthesis.h"

#include <gtest/gtest.h>

#include <hwy/targets.h>
#include <algorithm>
#include <future>

#include "core/common/parallel.h"
#include "tests/core/faraday/instruction_sets.h"
#include "tests/core/faraday/sources.h"

namespace verdet::faraday {
namespace {

/// The definition, term by term.
std::complex<double> direct_sum(const Spectrum& s, Weighting weighting, double depth_rad_m2, double reference_m2) {
    std::complex<double> sum;
    double total = 0;
    for (std::size_t k = 0; k < s.size(); ++k) {
        if (std::isnan(s.q[k])) continue;
        const double weight = weighting == Weighting::uniform ? 1 : std::pow(2 / (s.dq[k] + s.du[k]), 2);
        sum += std::complex<double>(s.q[k], s.u[k]) *
               std::polar(weight, -2 * depth_rad_m2 * (s.band->lambda2_m2(k) - reference_m2));
        total += weight;
    }
    return sum / total;
}

/// The largest error at about 150 depths, both ends among them, over the peak.
double worst_error(const Spectrum& spectrum, const Settings& settings) {
    const DepthGrid grid = depth_grid_of(spectrum.band, settings);
    std::vector<std::complex<float>> fdf(grid.size);
    const double reference_m2 = synthesise(spectrum, settings, fdf);
    double peak = 0;
    double worst = 0;
    for (std::size_t k = 0; k < grid.size; ++k) {
        const std::complex<double> fast = fdf[k];
        peak = std::max(peak, std::abs(fast));
        if (k > 8 && k + 8 < grid.size && k % ((grid.size / 130) | 1) != 0) continue;
        const double depth_rad_m2 = grid.depth_rad_m2(static_cast<double>(k));
        worst = std::max(worst, std::abs(fast - direct_sum(spectrum, settings.weighting, depth_rad_m2, reference_m2)));
    }
    return worst / peak;
}

TEST(Synthesis, MatchesTheDirectSumOnAnyBandAndGrid) {
    for (std::size_t n = 0; n < 40; ++n) {
        Random random(7, n);
        const Spectrum spectrum = simulate({Population::survey, nullptr, 3}, 16 * n).spectrum;
        Settings settings{.weighting = n % 2 == 0 ? Weighting::variance : Weighting::uniform};
        if (n % 3 == 0) {
            settings.phi_step_rad_m2 = resolution_rad_m2(*spectrum.band) * random.log_uniform(0.01, 0.6);
            settings.phi_max_rad_m2 = resolution_rad_m2(*spectrum.band) * random.uniform(10, 200);
        }
        EXPECT_LT(worst_error(spectrum, settings), 1e-5) << n;
    }
}

TEST(Synthesis, MatchesTheDirectSumAtExtremeShapes) {
    for (const BandPtr& band : {even_band(120e6, 168e6, 5000), even_band(4e9, 8e9, 15), band_of(Preset::askap)}) {
        EXPECT_LT(worst_error(simulate({Population::survey, band, 4}, 0).spectrum, {}), 1e-5) << band->size();
    }
    // Steps so coarse that the channels wrap around the FFT.
    const Spectrum spectrum = make_spectrum("", samples::Source{.screens = {{0.1, 600}}}.columns());
    EXPECT_LT(worst_error(spectrum, {.phi_max_rad_m2 = 9000, .phi_step_rad_m2 = 300}), 1e-5);
}

TEST(Synthesis, AgreesOnEveryInstructionSet) {
    const Spectrum spectrum =
        make_spectrum("", samples::Source{.screens = {{0.1, 50}, {0.03, 170}}, .snr = 200}.columns());
    const Measurement widest = measure(spectrum);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
        EXPECT_LT(worst_error(spectrum, {}), 1e-5) << hwy::TargetName(target);
        const Measurement m = measure(spectrum);
        EXPECT_NEAR(m.peak.depth_rad_m2, widest.peak.depth_rad_m2, 1e-3);
        EXPECT_NEAR(m.sigma_add.value, widest.sigma_add.value, 1e-3);
        EXPECT_NEAR(m.m2_rad_m2, widest.m2_rad_m2, 0.1);
        EXPECT_NEAR(m.evidence.log_bayes_factor / widest.evidence.log_bayes_factor, 1, 1e-3);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Synthesis, UsesRmToolsGrid) {
    const auto samples_for = [](const BandPtr& band) {
        return inspect(make_spectrum("", samples::Source{.band = band}.columns())).dirty.grid.size;
    };
    EXPECT_EQ(samples_for(even_band(800e6, 1087e6, 288)), 1675);
    EXPECT_EQ(samples_for(even_band(744e6, 1031e6, 288)), 1629);
}

TEST(Synthesis, InspectedCurvesFollowTheirDefinitions) {
    SpectrumColumns columns = samples::Source{.screens = {{0.1, -310, 1}, {0.04, 80}}, .snr = 300}.columns();
    columns.i.clear();
    for (std::size_t k = 0; k < columns.dq.size(); ++k) columns.dq[k] *= 1 + static_cast<float>(k % 5) / 4;
    const Spectrum spectrum = make_spectrum("", columns);
    std::ranges::fill(columns.q, 1);
    std::ranges::fill(columns.u, 0);
    const Spectrum unit_source = make_spectrum("", columns);

    for (const Weighting weighting : {Weighting::variance, Weighting::uniform}) {
        const Inspection seen = inspect(spectrum, {.as_given = true, .weighting = weighting});
        const auto expect_sum = [&](const DepthCurve& curve, const Spectrum& of, double tolerance) {
            for (std::size_t k = 0; k < curve.grid.size; k += 37) {
                const auto exact = direct_sum(of, weighting, curve.grid.depth_rad_m2(static_cast<double>(k)),
                                              seen.measurement.lambda0_sq_m2);
                EXPECT_LT(std::abs(std::complex<double>(curve.values[k]) - exact), tolerance) << k;
            }
        };
        expect_sum(seen.dirty, spectrum, 1e-6);
        expect_sum(seen.rmsf, unit_source, 1e-5);
        EXPECT_EQ(seen.rmsf.grid.size, 2 * seen.dirty.grid.size - 1);
        EXPECT_NEAR(std::ranges::max(seen.clean.values, {}, [](auto v) { return std::abs(v); }).real(),
                    std::ranges::max(seen.dirty.values, {}, [](auto v) { return std::abs(v); }).real(), 0.01);
    }
}

TEST(Synthesis, TheScatterOffThePeakIsTheMedianDeviationOfTheDirectSum) {
    const auto median = [](std::vector<double> values) {
        std::ranges::sort(values);
        return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    };
    Random random(2);
    const Spectrum spectrum = observe({{{0.1, 140, 0.4}}, 1, 0, 0.05}, even_band(8e8, 1.1e9, 150), random);
    Spectrum without_i = spectrum;
    without_i.i = without_i.di = {};
    const Settings settings{.as_given = true, .extent = Extent::everything};
    const Measurement m = measure(without_i, settings);
    const DepthGrid grid = depth_grid_of(spectrum.band, settings);
    const double reach = 2 * std::ceil(m.rmsf_fwhm_rad_m2 / grid.step_rad_m2 - 1e-4);
    std::vector<double> parts;
    for (std::size_t k = 0; k < grid.size; ++k) {
        const double offset = static_cast<double>(k) - std::round(m.peak.index);
        if (offset >= -reach && offset < reach) continue;
        const auto value =
            direct_sum(spectrum, settings.weighting, grid.depth_rad_m2(static_cast<double>(k)), m.lambda0_sq_m2);
        parts.insert(parts.end(), {value.real(), value.imag()});
    }
    const double centre = median(parts);
    for (double& part : parts) part = std::abs(part - centre);
    EXPECT_NEAR(m.fdf_noise_mad / (median(parts) / 0.6745), 1, 2e-3);
}

TEST(Synthesis, APlanOwesNothingToTheBandWhoseStorageItTakes) {
    Random random(3);
    const auto own_band = [&] {
        Band band = *even_band(random.uniform(1e8, 9e8), 1.1e9, static_cast<std::size_t>(random.uniform(40, 400)));
        std::erase_if(band.freq_hz, [&](double) { return random.uniform(0, 1) < 0.2; });
        return std::make_shared<const Band>(std::move(band));
    };
    const auto features_of = [](const Spectrum& spectrum) {
        const Measurement m = measure(spectrum);
        return std::tuple(m.evidence_features, m.vetting_features, m.clean_iterations, m.flags);
    };
    samples::on_every_instruction_set([&] {
        for (std::size_t k = 0; k < 20; ++k) {
            const Spectrum spectrum = simulate({Population::survey, own_band(), 4}, k).spectrum;
            EXPECT_LT(worst_error(spectrum, {}), 1e-5);
            // A new thread has no plans to reuse.
            EXPECT_EQ(features_of(spectrum), std::async(std::launch::async, features_of, spectrum).get()) << k;
        }
    });
}

TEST(Synthesis, AMeasurementDoesNotDependOnWhatCameBefore) {
    const Simulation simulation{Population::realistic, nullptr, 11};
    const auto features_of = [&](std::size_t index) {
        const Measurement m = measure(simulate(simulation, index).spectrum);
        return std::tuple(m.evidence_features, m.phi_w_rad_m2, m.sigma_add.value, m.clean_iterations, m.flags);
    };
    constexpr std::size_t count = 300;
    std::vector<decltype(features_of(0))> scattered(count);
    parallel_blocks(count, 7, [&](std::size_t first, std::size_t last) {
        for (std::size_t k = first; k < last; ++k) scattered[k * 77 % count] = features_of(k * 77 % count);
    });
    for (std::size_t k = 0; k < count; ++k) EXPECT_EQ(scattered[k], features_of(k)) << k;
}

}  // namespace
}  // namespace verdet::faraday
