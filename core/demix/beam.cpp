#include "core/demix/beam.h"

#include "core/common/constants.h"
#include "core/demix/predict.h"

namespace verdet::demix {

double wavenumber_rad_m(double freq_hz) { return 2 * pi * freq_hz / speed_of_light_m_s; }

// The heights are fitted to LOFAR's Hamaker model. The LBA's arms slope, so it lacks a horizontal dipole's factor.
double element_power(Antenna antenna, double freq_hz, double sin_elevation) {
    if (sin_elevation <= 0) return 0;
    const double height_rad = wavenumber_rad_m(freq_hz) * (antenna == Antenna::lba ? 1.05 : 0.45);
    const double ground = std::sin(height_rad * sin_elevation) / std::sin(height_rad);
    return ground * ground * (antenna == Antenna::lba ? 1 : (1 + sin_elevation * sin_elevation) / 2);
}

std::vector<std::complex<float>> array_factors(Antenna antenna, StationKind kind,
                                               std::span<const FieldVector> waves_rad_m) {
    auto factors = mean_phasors(field_layout_m(antenna, kind), waves_rad_m);
    if (antenna == Antenna::hba) {
        const auto tile = mean_phasors(tile_layout_m(), waves_rad_m);
        for (std::size_t i = 0; i < factors.size(); ++i) factors[i] *= tile[i];
    }
    return factors;
}

std::vector<std::complex<float>> station_beam(Antenna antenna, const Station& station, double freq_hz, Vec3 pointing,
                                              std::span<const Vec3> directions) {
    const Vec3 field_y = wavenumber_rad_m(freq_hz) * local_direction(station.rotation_deg, 0);
    const Vec3 field_x{field_y.y, -field_y.x, 0};
    std::vector<FieldVector> waves_rad_m;
    waves_rad_m.reserve(directions.size());
    for (const Vec3 direction : directions) {
        waves_rad_m.push_back({static_cast<float>(dot(field_x, direction - pointing)),
                               static_cast<float>(dot(field_y, direction - pointing))});
    }
    auto beam = array_factors(antenna, station.kind, waves_rad_m);
    for (std::size_t i = 0; i < beam.size(); ++i)
        beam[i] *= static_cast<float>(std::sqrt(element_power(antenna, freq_hz, directions[i].z)));
    return beam;
}

}  // namespace verdet::demix
