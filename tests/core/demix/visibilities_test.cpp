#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "core/common/constants.h"
#include "core/common/random.h"
#include "core/demix/beam.h"
#include "core/demix/expected_power.h"
#include "core/demix/predict.h"
#include "core/demix/simulator.h"
#include "tests/core/demix/samples.h"

namespace verdet::demix {
namespace {

TEST(BuiltInArray, HasLofarsStationsAndBaselines) {
    EXPECT_EQ(built_in_array(Antenna::lba).stations.size(), 46U);
    const auto& stations = built_in_array(Antenna::hba).stations;
    ASSERT_EQ(stations.size(), 62U);
    std::vector<double> lengths_m;
    for (std::size_t p = 0; p < stations.size(); ++p)
        for (std::size_t q = 0; q < p; ++q)
            lengths_m.push_back(length(stations[p].position_m - stations[q].position_m));
    EXPECT_NEAR(std::ranges::min(lengths_m), 55, 15);
    EXPECT_NEAR(std::ranges::max(lengths_m), 120e3, 5e3);
    EXPECT_EQ(field_layout_m(Antenna::hba, StationKind::core).size(), 24U);
    EXPECT_EQ(field_layout_m(Antenna::hba, StationKind::remote).size(), 48U);
    EXPECT_EQ(field_layout_m(Antenna::hba, StationKind::international).size(), 96U);
}

TEST(BeamSamples, ElementFollowsTheHamakerModel) {
    const auto rows = lofar_sample_rows("element_beam_reference.csv");
    if (rows.empty()) GTEST_SKIP() << "no sample data";
    for (const auto& row : rows) {
        const double power = element_power(row[0] == "LBA" ? Antenna::lba : Antenna::hba, std::stod(row[1]) * 1e6,
                                           std::sin(std::stod(row[2]) * rad_per_deg));
        EXPECT_NEAR(power, std::stod(row[3]), 0.095);
    }
}

TEST(BeamSamples, OfACoreFieldMatchesASumOverTheRealTiles) {
    const auto rows = lofar_sample_rows("elements.csv");
    if (rows.empty()) GTEST_SKIP() << "no sample data";
    const Station station{.rotation_deg = 52};  // That of CS002HBA0.
    const Vec3 pointing = local_direction(40, 70);
    const Vec3 along = local_direction(52, 0);
    const Vec3 across = local_direction(142, 0);
    Random random(2);
    for (int i = 0; i < 50; ++i) {
        const Vec3 source = local_direction(random.uniform(0, 360), random.uniform(5, 90));
        const Vec3 wave = wavenumber_rad_m(150e6) * (source - pointing);
        std::complex<double> sum;
        for (const auto& row : rows) {
            if (row[0] != "CS002HBA0") continue;
            for (const FieldVector dipole : tile_layout_m()) {
                const Vec3 place = Vec3{std::stod(row[2]), std::stod(row[3])} + dipole.x * along + dipole.y * across;
                sum += std::polar(1.0 / (24 * 16), dot(wave, place));
            }
        }
        const std::complex<double> beam = station_beam(Antenna::hba, station, 150e6, pointing, {&source, 1})[0];
        EXPECT_LT(std::abs(beam - sum * std::sqrt(element_power(Antenna::hba, 150e6, source.z))), 1e-3);
    }
}

/// Averages the fringe over the channel and the sample by brute force.
std::complex<double> integrated_visibility(Vec3 baseline_m, double freq_hz, Vec3 centre, const Component& source,
                                           double time_s) {
    constexpr int steps = 60;
    std::complex<double> sum;
    for (int i = 0; i < steps; ++i) {
        const Vec3 offset = turned(source.direction - centre, time_s + ((i + 0.5) / steps - 0.5) * sample_s);
        for (int j = 0; j < steps; ++j) {
            const double wavenumber = wavenumber_rad_m(freq_hz + ((j + 0.5) / steps - 0.5) * channel_width_hz);
            sum += std::polar(1.0 / (steps * steps), wavenumber * dot(baseline_m, offset));
        }
    }
    const Vec3 wavelengths = freq_hz / speed_of_light_m_s * baseline_m;
    const double size = std::hypot(dot(wavelengths, source.major_fwhm_rad), dot(wavelengths, source.minor_fwhm_rad));
    return sum * std::exp(-pi * pi * size * size / (4 * std::numbers::ln2));
}

TEST(Predict, MatchesAFringeIntegratedOverChannelAndSample) {
    std::vector<Station> stations = thinned_array(Antenna::hba, 3).stations;
    stations.resize(19);  // Past one SIMD vector, and out to 20 km.
    const Vec3 centre = local_direction(100, 60);
    std::vector<Component> sources{{local_direction(103, 58)}, {local_direction(250, 20), {4e-4, 0, 0}, {0, 2e-4, 0}}};
    Random random(3);
    for (Component& source : sources)
        for (std::size_t p = 0; p < stations.size(); ++p)
            source.voltage.push_back(std::polar<float>(1, random.normal()));

    const Visibilities model = predict(stations, 140e6, centre, sources);
    for (std::size_t p = 1; p < stations.size(); ++p) {
        for (std::size_t q = 0; q < p; ++q) {
            const std::size_t t = random.below(samples_per_interval);
            std::complex<double> expected;
            for (const Component& source : sources) {
                expected += std::complex<double>(source.voltage[p] * std::conj(source.voltage[q])) *
                            integrated_visibility(stations[p].position_m - stations[q].position_m, 140e6, centre,
                                                  source, t - 4.5);
            }
            EXPECT_LT(std::abs(std::complex<double>(model.at(t, baseline_index(p, q))) - expected), 5e-3)
                << p << " " << q;
        }
    }
}

TEST(Simulator, DrawsThePapersObservations) {
    Random random(4);
    for (int i = 0; i < 200; ++i) {
        const Antenna antenna = i % 2 == 0 ? Antenna::lba : Antenna::hba;
        const Observation observation = random_observation(built_in_array(antenna), random);
        EXPECT_GT(geometry_of(observation).target().elevation_deg, 2.999);
        EXPECT_TRUE(std::ranges::is_sorted(observation.freq_hz));
        for (const double freq_hz : observation.freq_hz) EXPECT_TRUE(simulated_range(antenna).contains(freq_hz));
    }
}

TEST(Simulator, AddsNoiseAtTheAskedRatio) {
    Random random(5);
    const Simulation simulation =
        simulate(near_casa(50e6), built_in_array(Antenna::lba), {.lowest_snr = 2, .highest_snr = 2}, random);
    ASSERT_EQ(simulation.intervals.size(), 9U);
    double power = 0;
    for (const Interval& interval : simulation.intervals) power += total_power(interval.data);
    EXPECT_NEAR(power / simulation.noise_power, 5, 0.05);
}

/// CygA is 5 degrees from this target, in the first null of the ideal LBA beam at 45 MHz.
Observation in_cygas_null() { return {{305, 44}, 1534798800, {45e6, 45e6, 45e6}, 46}; }

TEST(ElementFaults, LeaveThePeakAndFillTheNullsByTheirVariance) {
    const Vec3 pointing = local_direction(0, 90);
    std::vector<Vec3> directions;
    for (int i = 0; i <= 200; ++i) directions.push_back(local_direction(30, 90 - 0.05 * i));
    const auto ideal = station_beam(Antenna::lba, {}, 45e6, pointing, directions);
    const std::size_t null = std::ranges::min_element(ideal, {}, [](auto v) { return std::norm(v); }) - ideal.begin();

    const ElementFaults faults;
    constexpr int draws = 1000;
    Random random(11);
    double added = 0;
    for (int draw = 0; draw < draws; ++draw) {
        const auto beam = station_beam(Antenna::lba, {}, 45e6, pointing, directions, faults.draw_gains(48, random));
        ASSERT_LT(std::abs(beam[0] - ideal[0]), 1e-4);
        added += (std::norm(beam[null]) - std::norm(ideal[null])) / draws;
    }
    EXPECT_NEAR(added * 48 / faults.gain_variance(), 1, 0.1);
}

TEST(ExpectedPower, InANullRisesWithTheFaultsAsTheSimulatedPowerDoes) {
    const Observation observation = in_cygas_null();
    const auto simulated_over_expected = [&](const ElementFaults& faults, int draws) {
        Random random(12);
        double power = 0;
        for (int draw = 0; draw < draws; ++draw)
            power += total_power(
                simulate(observation, built_in_array(Antenna::lba), {.faults = faults}, random).intervals[0].models[1]);
        return power / draws / expected_powers(observation, geometry_of(observation), faults.gain_variance())[1];
    };
    EXPECT_NEAR(simulated_over_expected({}, 20) / simulated_over_expected({0, 0, 0}, 1), 1, 0.25);
    const Geometry geometry = geometry_of(observation);
    EXPECT_GT(expected_powers(observation, geometry, ElementFaults().gain_variance())[1],
              10 * expected_powers(observation, geometry, 0)[1]);
}

TEST(ExpectedPower, OfAWholeBandIsTheMeanOverItsChannels) {
    Observation band = in_cygas_null();
    band.freq_hz = {30e6, 50e6, 70e6};
    band.whole_band = true;
    const Geometry geometry = geometry_of(band);
    constexpr int channels = 400;
    std::array<double, direction_count> mean{};
    for (int i = 0; i < channels; ++i) {
        Observation channel = in_cygas_null();
        channel.freq_hz.fill(30e6 + 40e6 * (i + 0.5) / channels);
        const auto powers = expected_powers(channel, geometry, 0.2);
        for (std::size_t k = 0; k < direction_count; ++k) mean[k] += powers[k] / channels;
    }
    const auto found = expected_powers(band, geometry, 0.2);
    for (std::size_t k = 0; k < direction_count; ++k) EXPECT_NEAR(found[k], mean[k], 0.1 * mean[k]) << k;
}

// Near a null or a grating lobe, one orientation can be far from the mean of all.
TEST(ExpectedPower, IsUsuallyWithinAFactorOfTwoOfTheSimulatedOutliers) {
    for (const Antenna antenna : {Antenna::lba, Antenna::hba}) {
        Random random(6);
        std::vector<double> octaves_off;
        for (int i = 0; i < 15; ++i) {
            const Observation observation = random_observation(built_in_array(antenna), random);
            const Geometry geometry = geometry_of(observation);
            const auto expected = expected_powers(observation, geometry, ElementFaults().gain_variance());
            const auto intervals = simulate(observation, built_in_array(antenna), {}, random).intervals;
            const double count = intervals.size() * intervals[0].data.baselines() * samples_per_interval;
            for (std::size_t k = 0; k < outlier_count; ++k) {
                EXPECT_EQ(expected[k] > 0, holds(geometry.up, k));
                if (!holds(geometry.up, k)) continue;
                double mean = 0;
                for (const Interval& interval : intervals) mean += total_power(interval.models[k]) / count;
                octaves_off.push_back(std::abs(std::log2(expected[k] / mean)));
            }
        }
        std::ranges::sort(octaves_off);
        EXPECT_LT(octaves_off[octaves_off.size() / 2], 1);
    }
}

}  // namespace
}  // namespace verdet::demix
