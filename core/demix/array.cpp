#include "core/demix/array.h"

#include <charconv>
#include <numbers>

#include "core/common/constants.h"
#include "core/common/random.h"

// The dimensions are those of van Haarlem et al. (2013).
namespace verdet::demix {
namespace {

constexpr double golden_angle_deg = 360 / (std::numbers::phi * std::numbers::phi);
constexpr double earth_radius_m = 6.371e6;
constexpr double tile_pitch_m = 5.15;
constexpr double dipole_pitch_m = 1.25;

/// LOFAR turns each station differently, so that their grating lobes fall in different places.
double spread_rotation_deg(std::size_t station) { return std::fmod(station * 90 / std::numbers::phi, 90); }

Vec3 on_ground_m(double distance_m, double azimuth_deg) {
    return distance_m * local_direction(azimuth_deg, -0.5 * distance_m / earth_radius_m / rad_per_deg);
}

std::vector<Station> station_sites(Antenna antenna) {
    std::vector<Station> sites;
    const auto add = [&](StationKind kind, Vec3 position_m) {
        sites.push_back({kind, position_m, spread_rotation_deg(sites.size())});
    };
    const auto add_spiral = [&](StationKind kind, int count, double nearest_m, double farthest_m) {
        for (int i = 0; i < count; ++i) {
            const double distance_m = nearest_m * std::pow(farthest_m / nearest_m, i / (count - 1.0));
            add(kind, on_ground_m(distance_m, sites.size() * golden_angle_deg));
        }
    };
    add(StationKind::core, {});
    for (int i = 0; i < 5; ++i) add(StationKind::core, on_ground_m(125, 72 * i));  // The Superterp.
    add_spiral(StationKind::core, 18, 300, 1900);
    add_spiral(StationKind::remote, 14, 4e3, 70e3);
    if (antenna == Antenna::lba) add_spiral(StationKind::international, 8, 220e3, 700e3);
    return sites;
}

Array make_array(Antenna antenna) {
    constexpr std::size_t superterp_stations = 6;
    Array array{antenna, {}};
    const std::vector<Station> sites = station_sites(antenna);
    for (std::size_t i = 0; i < sites.size(); ++i) {
        const Station& site = sites[i];
        if (antenna == Antenna::lba || site.kind != StationKind::core) {
            array.stations.push_back(site);
            continue;
        }
        // On the crowded Superterp a station's two fields stand closer and are turned differently.
        const bool crowded = i < superterp_stations;
        const Vec3 arm_m = on_ground_m(crowded ? 30 : 64.5, crowded ? 72.0 * i + 18 : i * 2 * golden_angle_deg);
        const double second_rotation_deg = crowded ? spread_rotation_deg(sites.size() + i) : site.rotation_deg;
        array.stations.push_back({site.kind, site.position_m + arm_m, site.rotation_deg});
        array.stations.push_back({site.kind, site.position_m - arm_m, second_rotation_deg});
    }
    return array;
}

/// Centred rows of a square grid. A grid with a middle cell leaves it empty, as international stations do.
std::vector<FieldVector> grid_layout_m(const std::vector<int>& row_lengths, double pitch_m) {
    std::vector<FieldVector> layout;
    for (std::size_t row = 0; row < row_lengths.size(); ++row) {
        for (int column = 0; column < row_lengths[row]; ++column) {
            const double x = column - (row_lengths[row] - 1) / 2.0;
            const double y = row - (row_lengths.size() - 1) / 2.0;
            if (x != 0 || y != 0) layout.push_back({static_cast<float>(x * pitch_m), static_cast<float>(y * pitch_m)});
        }
    }
    return layout;
}

/// Dipoles spread evenly over a ring, and shaken so that they make no grating lobes.
std::vector<FieldVector> scattered_layout_m(int count, double inner_m, double outer_m) {
    Random random(count);
    std::vector<FieldVector> layout;
    for (int i = 0; i < count; ++i) {
        const double radius_m = std::lerp(inner_m, outer_m, (i + 0.5) / count);
        const Vec3 place_m = radius_m * local_direction(i * golden_angle_deg + random.uniform(-10, 10), 0);
        layout.push_back({static_cast<float>(place_m.x), static_cast<float>(place_m.y)});
    }
    return layout;
}

}  // namespace

const Array& built_in_array(Antenna antenna) {
    static const std::array arrays{make_array(Antenna::lba), make_array(Antenna::hba)};
    return arrays[static_cast<std::size_t>(antenna)];
}

Station named_station(std::string_view name, Vec3 geocentric_m, std::optional<double> rotation_deg) {
    const StationKind kind = name.starts_with("CS")   ? StationKind::core
                             : name.starts_with("RS") ? StationKind::remote
                                                      : StationKind::international;
    std::size_t number = 0;
    if (name.size() > 2) std::from_chars(name.data() + 2, name.data() + name.size(), number);
    return {kind, local_position_m(geocentric_m), rotation_deg.value_or(spread_rotation_deg(number))};
}

const std::vector<FieldVector>& field_layout_m(Antenna antenna, StationKind kind) {
    static const std::array<std::vector<FieldVector>, station_kind_count> dipoles{
        scattered_layout_m(48, 17, 42), scattered_layout_m(48, 17, 42), scattered_layout_m(96, 2, 33)};
    static const std::array<std::vector<FieldVector>, station_kind_count> tiles{
        grid_layout_m({2, 4, 6, 6, 4, 2}, tile_pitch_m), grid_layout_m({4, 4, 8, 8, 8, 8, 4, 4}, tile_pitch_m),
        grid_layout_m({5, 7, 9, 11, 11, 11, 11, 11, 9, 7, 5}, tile_pitch_m)};
    return (antenna == Antenna::lba ? dipoles : tiles)[static_cast<std::size_t>(kind)];
}

const std::vector<FieldVector>& tile_layout_m() {
    static const std::vector<FieldVector> layout = grid_layout_m({4, 4, 4, 4}, dipole_pitch_m);
    return layout;
}

}  // namespace verdet::demix
