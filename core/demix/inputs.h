#pragma once

#include <span>

#include "core/demix/observation.h"

namespace verdet::demix {

/// What the default adviser knows of one outlier. All five go through the same rules, one at a time. Frequency
/// enters only through the powers, so that what is learned from three subbands holds for one or for a band.
enum class SharedInput {
    power_share,  ///< dB. Its expected power over that of the whole sky.
    over_target,  ///< dB. Over the target field's.
    over_rival,   ///< dB. Over that of the strongest other outlier.
    elevation,    ///< Degrees.
    separation,   ///< Degrees.
    log_flux,     ///< log10 of its expected rms visibility in Jy.
};
inline constexpr std::size_t shared_input_count = 6;

/// Fills one row of shared inputs for each outlier. `gain_variance` goes to expected_powers().
void fill_shared_inputs(const Observation& observation, const Geometry& geometry, double gain_variance,
                        std::span<float> rows);

/// The paper's inputs are these three angles in degrees for every direction, then ln(lowest frequency / Hz) and the
/// number of stations.
enum class Angle { elevation, azimuth, separation };
inline constexpr std::size_t angle_count = 3;
inline constexpr std::size_t paper_input_count = angle_count * direction_count + 2;

constexpr std::size_t paper_input(Angle angle, std::size_t direction) {
    return static_cast<std::size_t>(angle) * direction_count + direction;
}

void fill_paper_inputs(const Observation& observation, const Geometry& geometry, std::span<float> row);

}  // namespace verdet::demix
