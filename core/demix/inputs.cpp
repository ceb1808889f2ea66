#include "core/demix/inputs.h"

#include <algorithm>
#include <numeric>

#include "core/demix/expected_power.h"

namespace verdet::demix {
namespace {

constexpr double faintest_power_jy2 = 1e-3;

/// Past 40 dB a ratio changes no decision, and an outlier that has set has no power at all.
float decibels(double power, double reference) {
    constexpr double tiny = 1e-30;
    return 10 * std::log10(static_cast<float>(std::clamp(power / (reference + tiny), 1e-4, 1e4)));
}

}  // namespace

void fill_shared_inputs(const Observation& observation, const Geometry& geometry, double gain_variance,
                        std::span<float> rows) {
    const auto powers = expected_powers(observation, geometry, gain_variance);
    const double total = std::reduce(powers.begin(), powers.end());
    for (std::size_t k = 0; k < outlier_count; ++k) {
        double rival = 0;
        for (std::size_t other = 0; other < outlier_count; ++other)
            if (other != k) rival = std::max(rival, powers[other]);
        const std::array<float, shared_input_count> row{
            decibels(powers[k], total),
            decibels(powers[k], powers[target_direction]),
            decibels(powers[k], rival),
            static_cast<float>(geometry.bearings[k].elevation_deg),
            static_cast<float>(geometry.bearings[k].separation_deg),
            std::log10(static_cast<float>(powers[k] + faintest_power_jy2)) / 2};
        std::ranges::copy(row, rows.begin() + k * shared_input_count);
    }
}

void fill_paper_inputs(const Observation& observation, const Geometry& geometry, std::span<float> row) {
    for (std::size_t k = 0; k < direction_count; ++k) {
        row[paper_input(Angle::elevation, k)] = geometry.bearings[k].elevation_deg;
        row[paper_input(Angle::azimuth, k)] = geometry.bearings[k].azimuth_deg;
        row[paper_input(Angle::separation, k)] = geometry.bearings[k].separation_deg;
    }
    row[paper_input_count - 2] = std::log(observation.freq_hz[0]);
    row[paper_input_count - 1] = observation.stations;
}

}  // namespace verdet::demix
