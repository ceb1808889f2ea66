#include "core/demix/observation.h"

namespace verdet::demix {

std::optional<Antenna> antenna_for(double freq_hz) {
    for (const Antenna antenna : {Antenna::lba, Antenna::hba})
        if (receiver_range(antenna).contains(freq_hz)) return antenna;
    return std::nullopt;
}

Geometry geometry_of(const Observation& observation) {
    static const PerOutlier<Vec3> outlier_vectors = [] {
        PerOutlier<Vec3> vectors;
        for (std::size_t k = 0; k < outlier_count; ++k) vectors[k] = icrs_vector(outliers()[k].position);
        return vectors;
    }();
    const LocalSky sky(observation.unix_time_s);
    const Vec3 target = icrs_vector(observation.target);
    const auto bearing = [&](Vec3 icrs) {
        const Vec3 local = sky.direction(icrs);
        return Bearing{local, azimuth_deg(local), elevation_deg(local), angle_between_deg(icrs, target)};
    };

    Geometry geometry;
    geometry.bearings[target_direction] = bearing(target);
    for (std::size_t k = 0; k < outlier_count; ++k) {
        geometry.bearings[k] = bearing(outlier_vectors[k]);
        if (geometry.bearings[k].elevation_deg > horizon_deg) geometry.up |= only(k);
        if (geometry.bearings[k].separation_deg <= same_source_deg) geometry.aimed_at |= only(k);
    }
    return geometry;
}

}  // namespace verdet::demix
