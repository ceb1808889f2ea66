#pragma once

#include <array>
#include <optional>

#include "core/demix/outliers.h"

namespace verdet::demix {

/// LOFAR's low-band and high-band antennas.
enum class Antenna { lba, hba };

struct FrequencyRange {
    double low_hz = 0;
    double high_hz = 0;

    bool contains(double freq_hz) const { return freq_hz >= low_hz && freq_hz <= high_hz; }
};

constexpr FrequencyRange receiver_range(Antenna antenna) {
    return antenna == Antenna::lba ? FrequencyRange{10e6, 90e6} : FrequencyRange{110e6, 250e6};
}

constexpr FrequencyRange simulated_range(Antenna antenna) {
    return antenna == Antenna::lba ? FrequencyRange{15e6, 70e6} : FrequencyRange{110e6, 180e6};
}

/// The antennas that receive a frequency, if any do.
std::optional<Antenna> antenna_for(double freq_hz);

inline constexpr std::size_t subband_count = 3;
inline constexpr double channel_width_hz = 180e3;

/// Below this a source counts as set: the element beam leaves under a thousandth of its flux.
inline constexpr double horizon_deg = 1;

/// An outlier this near the pointing is the target itself. The largest, VirA, is a quarter of a degree across.
inline constexpr double same_source_deg = 0.5;

/// All that is known of a snapshot before it is observed.
struct Observation {
    SkyPosition target;
    double unix_time_s = 0;
    std::array<double, subband_count> freq_hz{};  ///< Rising, all within one receiver's range.
    int stations = 0;
    bool whole_band = false;  ///< The frequencies between the subbands are observed too. Simulations leave them out.

    Antenna antenna() const { return antenna_for(freq_hz[0]).value(); }
    bool operator==(const Observation&) const = default;
};

struct Bearing {
    Vec3 local;
    double azimuth_deg = 0;
    double elevation_deg = 0;
    double separation_deg = 0;  ///< From the target.
};

/// Where the outliers and the target stand at the start of an observation.
struct Geometry {
    std::array<Bearing, direction_count> bearings;
    Subset up = 0;        ///< The outliers above the horizon.
    Subset aimed_at = 0;  ///< The outlier that is the target, if one is.

    /// The outliers that may be subtracted.
    Subset candidates() const { return up & ~aimed_at; }

    const Bearing& target() const { return bearings[target_direction]; }
    bool target_up() const { return target().elevation_deg > 0; }
};

Geometry geometry_of(const Observation& observation);

}  // namespace verdet::demix
