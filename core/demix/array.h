#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/demix/observation.h"

namespace verdet::demix {

enum class StationKind { core, remote, international };
inline constexpr std::size_t station_kind_count = 3;

/// One antenna field. A core station's two HBA fields count as two stations.
struct Station {
    StationKind kind = StationKind::core;
    Vec3 position_m;          ///< In the local frame.
    double rotation_deg = 0;  ///< Of the field's layout, from north towards east.
};

struct Array {
    Antenna antenna = Antenna::lba;
    std::vector<Station> stations;
};

/// Fewer stations have no more baselines than gains, so any model would fit them.
inline constexpr std::size_t fewest_stations = 4;
inline constexpr std::size_t most_stations = 256;

/// 46 LBA or 62 HBA stations laid out to LOFAR's dimensions. They are not its real positions.
const Array& built_in_array(Antenna antenna);

/// A station from its LOFAR name, such as CS002HBA0, and its ITRF position. Where the rotation is not known, the
/// station's number picks one.
Station named_station(std::string_view name, Vec3 geocentric_m, std::optional<double> rotation_deg);

/// A horizontal vector in a field's own frame.
struct FieldVector {
    float x = 0;
    float y = 0;
};

/// The places of a field's LBA dipoles or HBA tiles.
const std::vector<FieldVector>& field_layout_m(Antenna antenna, StationKind kind);

/// The places of the 16 dipoles in an HBA tile.
const std::vector<FieldVector>& tile_layout_m();

}  // namespace verdet::demix
