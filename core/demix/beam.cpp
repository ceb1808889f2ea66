#include "core/demix/beam.h"

#include <algorithm>

#include "core/common/constants.h"
#include "core/common/random.h"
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

double ElementFaults::gain_variance() const {
    return std::exp(amplitude_error * amplitude_error + phase_error_rad * phase_error_rad) / (1 - dead_share) - 1;
}

std::vector<std::complex<float>> ElementFaults::draw_gains(std::size_t elements, Random& random) const {
    std::vector<std::complex<float>> gains(elements);
    std::complex<float> sum;
    for (std::complex<float>& gain : gains) {
        const double log_amplitude = random.normal(0, amplitude_error);
        const double phase_rad = random.normal(0, phase_error_rad);
        if (!random.chance(dead_share)) gain = std::exp(std::complex<float>(log_amplitude, phase_rad));
        sum += gain;
    }
    const std::complex<float> scale = static_cast<float>(elements) / sum;
    for (std::complex<float>& gain : gains) gain *= scale;
    return gains;
}

std::vector<std::complex<float>> station_beam(Antenna antenna, const Station& station, double freq_hz, Vec3 pointing,
                                              std::span<const Vec3> directions,
                                              std::span<const std::complex<float>> element_gains) {
    const Vec3 field_y = wavenumber_rad_m(freq_hz) * local_direction(station.rotation_deg, 0);
    const Vec3 field_x{field_y.y, -field_y.x, 0};
    std::vector<FieldVector> waves_rad_m;
    waves_rad_m.reserve(directions.size());
    for (const Vec3 direction : directions) {
        waves_rad_m.push_back({static_cast<float>(dot(field_x, direction - pointing)),
                               static_cast<float>(dot(field_y, direction - pointing))});
    }
    auto beam = mean_phasors(field_layout_m(antenna, station.kind), waves_rad_m, element_gains);
    if (antenna == Antenna::hba)
        std::ranges::transform(beam, mean_phasors(tile_layout_m(), waves_rad_m), beam.begin(), std::multiplies());
    for (std::size_t i = 0; i < beam.size(); ++i)
        beam[i] *= static_cast<float>(std::sqrt(element_power(antenna, freq_hz, directions[i].z)));
    return beam;
}

}  // namespace verdet::demix
