#include <erfa.h>
#include <gtest/gtest.h>

#include <ctime>

#include "core/common/constants.h"
#include "core/common/random.h"
#include "tests/core/demix/samples.h"

namespace verdet::demix {
namespace {

Vec3 rigorous_direction(SkyPosition position, double unix_time_s) {
    double azimuth = 0;
    double zenith_distance = 0;
    double unused = 0;
    eraAtco13(position.ra_deg * rad_per_deg, position.dec_deg * rad_per_deg, 0, 0, 0, 0, 2440587.5, unix_time_s / 86400,
              0, site_longitude_deg * rad_per_deg, site_latitude_deg * rad_per_deg, site_height_m, 0, 0, 0, 0, 0, 0,
              &azimuth, &zenith_distance, &unused, &unused, &unused, &unused);
    return local_direction(azimuth / rad_per_deg, 90 - zenith_distance / rad_per_deg);
}

TEST(LocalSky, AgreesWithErfasFullModelAndInvertsItself) {
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const SkyPosition position{random.uniform(0, 360), random.uniform(-90, 90)};
        const double unix_time_s = random.uniform(1e9, 4e9);
        const LocalSky sky(unix_time_s);
        const Vec3 local = sky.direction(icrs_vector(position));
        EXPECT_LT(3600 * angle_between_deg(local, rigorous_direction(position, unix_time_s)), 1);
        EXPECT_LT(3600 * angle_between_deg(icrs_vector(sky.position(local)), icrs_vector(position)), 0.01);
    }
}

TEST(LocalSky, TurningMatchesALaterSky) {
    const Vec3 source = icrs_vector({120, 20});
    const Vec3 later = turned(LocalSky(1.7e9).direction(source), 3600);
    EXPECT_LT(3600 * angle_between_deg(later, LocalSky(1.7e9 + 3600).direction(source)), 0.1);
}

TEST(LocalSky, PlacesAGeocentricPositionEastNorthAndUp) {
    double above_m[3];
    eraGd2gc(1, (site_longitude_deg + 0.01) * rad_per_deg, (site_latitude_deg + 0.001) * rad_per_deg, 59, above_m);
    const Vec3 local_m = local_position_m({above_m[0], above_m[1], above_m[2]});
    EXPECT_NEAR(local_m.x, 672.7, 0.5);
    EXPECT_NEAR(local_m.y, 111.3, 0.5);
    EXPECT_NEAR(local_m.z, 10, 0.1);
}

TEST(GeometrySamples, MatchesAstropy) {
    const auto rows = lofar_sample_rows("geometry_reference.csv");
    if (rows.empty()) GTEST_SKIP() << "no sample data";
    Geometry geometry;
    double worst_deg = 0;
    for (const auto& row : rows) {
        std::size_t k = 0;
        while (k < outlier_count && outliers()[k].name != row[2]) ++k;
        if (k == target_direction) {
            std::tm time{};
            const double fraction_s = std::strtod(strptime(row[1].c_str(), "%Y-%m-%dT%H:%M:%S", &time), nullptr);
            geometry = geometry_of({{std::stod(row[3]), std::stod(row[4])}, timegm(&time) + fraction_s});
        }
        const Bearing& found = geometry.bearings[k];
        worst_deg = std::max({worst_deg, std::abs(found.azimuth_deg - std::stod(row[5])),
                              std::abs(found.elevation_deg - std::stod(row[6])),
                              std::abs(found.separation_deg - std::stod(row[7]))});
    }
    RecordProperty("worst_deg", std::to_string(worst_deg));
    EXPECT_LT(worst_deg, 0.02);
}

TEST(Geometry, KnowsWhatHasSet) { EXPECT_EQ(geometry_of(near_casa(150e6)).up, casa | cyga | taua); }

TEST(Outliers, HaveTheirPublishedFluxes) {
    const PerOutlier<double> at_150_mhz_jy{9857, 10709, 1368, 1210, 407};
    for (std::size_t k = 0; k < outlier_count; ++k) {
        EXPECT_NEAR(outliers()[k].flux_jy(150e6), at_150_mhz_jy[k], 1);
        EXPECT_EQ(outliers()[k].never_sets(), k < 2);
    }
}

}  // namespace
}  // namespace verdet::demix
