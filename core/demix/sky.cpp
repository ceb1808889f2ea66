#include "core/demix/sky.h"

#include <erfa.h>
#include <erfam.h>

#include "core/common/constants.h"

namespace verdet::demix {
namespace {

constexpr double unix_epoch_jd = 2440587.5;

/// East, north and up at the site, in a frame whose z is the pole and in which the site lies at this longitude.
std::array<Vec3, 3> site_axes(double longitude_rad) {
    const Vec3 pole = local_pole();
    const Vec3 outward{std::cos(longitude_rad), std::sin(longitude_rad), 0};
    const Vec3 spin{0, 0, 1};
    return {cross(spin, outward), pole.y * spin - pole.z * outward, pole.z * spin + pole.y * outward};
}

Vec3 along(const std::array<Vec3, 3>& axes, Vec3 vector) {
    return {dot(axes[0], vector), dot(axes[1], vector), dot(axes[2], vector)};
}

}  // namespace

// The short IAU 2000B series and the planetary ephemeris agree with eraAtco13 to an arcsecond in a twentieth of its
// time. TT only enters the slow terms, so UTC stands in for it.
LocalSky::LocalSky(double unix_time_s) {
    const double days = unix_time_s / ERFA_DAYSEC;
    double nutation_rad = 0;
    double obliquity_nutation_rad = 0;
    double obliquity_rad = 0;
    double partial[4][3][3];
    double to_date[3][3];
    eraPn00b(unix_epoch_jd, days, &nutation_rad, &obliquity_nutation_rad, &obliquity_rad, partial[0], partial[1],
             partial[2], partial[3], to_date);
    const double sidereal_rad =
        eraGmst00(unix_epoch_jd, days, unix_epoch_jd, days) + nutation_rad * std::cos(obliquity_rad);

    axes_ = site_axes(sidereal_rad + site_longitude_deg * rad_per_deg);
    for (Vec3& axis : axes_) {
        double of_date[3] = {axis.x, axis.y, axis.z};
        double icrs[3];
        eraTrxp(to_date, of_date, icrs);
        axis = {icrs[0], icrs[1], icrs[2]};
    }

    constexpr int earth_moon_barycentre = 3;
    double orbit[2][3];
    eraPlan94(unix_epoch_jd, days, earth_moon_barycentre, orbit);
    velocity_c_ = (1 / ERFA_DC) * Vec3{orbit[1][0], orbit[1][1], orbit[1][2]};
}

Vec3 LocalSky::direction(Vec3 icrs) const { return along(axes_, unit(icrs + velocity_c_)); }

SkyPosition LocalSky::position(Vec3 local) const {
    const Vec3 icrs = local.x * axes_[0] + local.y * axes_[1] + local.z * axes_[2] - velocity_c_;
    return {eraAnp(std::atan2(icrs.y, icrs.x)) / rad_per_deg, elevation_deg(icrs)};
}

Vec3 icrs_vector(SkyPosition position) {
    double vector[3];
    eraS2c(position.ra_deg * rad_per_deg, position.dec_deg * rad_per_deg, vector);
    return {vector[0], vector[1], vector[2]};
}

Vec3 local_pole() { return {0, std::cos(site_latitude_deg * rad_per_deg), std::sin(site_latitude_deg * rad_per_deg)}; }

Vec3 turned(Vec3 local, double seconds) {
    const Vec3 pole = local_pole();
    const Vec3 fixed = dot(pole, local) * pole;
    const double angle_rad = earth_rotation_rad_s * seconds;
    return fixed + std::cos(angle_rad) * (local - fixed) + std::sin(angle_rad) * cross(local, pole);
}

Vec3 tangent(Vec3 direction, double position_angle_deg) {
    const Vec3 east = unit(cross(local_pole(), direction) + Vec3{1e-12, 0, 0});  // Defined at the pole too.
    const double angle_rad = position_angle_deg * rad_per_deg;
    return std::cos(angle_rad) * cross(direction, east) + std::sin(angle_rad) * east;
}

std::vector<Vec3> circle_around(Vec3 centre, double radius_deg) {
    const double radius_rad = radius_deg * rad_per_deg;
    std::vector<Vec3> ring;
    for (int angle_deg = 0; angle_deg <= 360; angle_deg += 3)
        ring.push_back(std::cos(radius_rad) * centre + std::sin(radius_rad) * tangent(centre, angle_deg));
    return ring;
}

Vec3 local_position_m(Vec3 geocentric_m) {
    const double longitude_rad = site_longitude_deg * rad_per_deg;
    double site_m[3];
    eraGd2gc(ERFA_WGS84, longitude_rad, site_latitude_deg * rad_per_deg, site_height_m, site_m);
    return along(site_axes(longitude_rad), geocentric_m - Vec3{site_m[0], site_m[1], site_m[2]});
}

Vec3 local_direction(double azimuth_deg, double elevation_deg) {
    return icrs_vector({90 - azimuth_deg, elevation_deg});
}

double azimuth_deg(Vec3 local) {
    const double signed_deg = std::atan2(local.x, local.y) / rad_per_deg;
    return signed_deg < 0 ? signed_deg + 360 : signed_deg;
}

double elevation_deg(Vec3 local) {
    return std::atan2(local.z, std::sqrt(local.x * local.x + local.y * local.y)) / rad_per_deg;
}

double angle_between_deg(Vec3 a, Vec3 b) { return std::atan2(length(cross(a, b)), dot(a, b)) / rad_per_deg; }

}  // namespace verdet::demix
