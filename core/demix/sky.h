#pragma once

#include <array>
#include <cmath>
#include <vector>

namespace verdet::demix {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(double scale, Vec3 a) { return {scale * a.x, scale * a.y, scale * a.z}; }
    friend double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
    friend double length(Vec3 a) { return std::sqrt(dot(a, a)); }
    friend Vec3 unit(Vec3 a) { return (1 / length(a)) * a; }
};

/// ICRS (J2000).
struct SkyPosition {
    double ra_deg = 0;
    double dec_deg = 0;

    bool operator==(const SkyPosition&) const = default;
};

/// Station CS002, the middle of LOFAR. The local frame has x east, y north and z up there.
inline constexpr double site_longitude_deg = 6.869833;
inline constexpr double site_latitude_deg = 52.915119;
inline constexpr double site_height_m = 49;

inline constexpr double earth_rotation_rad_s = 7.292115e-5;

/// The sky over the site at one moment: precession, nutation, aberration and Earth rotation, without refraction.
/// UT1 is taken as UTC, which is good to 14 arcseconds.
class LocalSky {
public:
    explicit LocalSky(double unix_time_s);

    /// The local unit vector towards a unit vector in the ICRS.
    Vec3 direction(Vec3 icrs) const;

    /// Where a local direction points; the inverse of direction().
    SkyPosition position(Vec3 local) const;

private:
    std::array<Vec3, 3> axes_;  // East, north and up, in the ICRS.
    Vec3 velocity_c_;           // The Earth's, as a fraction of the speed of light.
};

Vec3 icrs_vector(SkyPosition position);

/// The local unit vector towards the north celestial pole.
Vec3 local_pole();

/// A local vector fixed to the sky, after the Earth has turned for some seconds.
Vec3 turned(Vec3 local, double seconds);

/// The local unit vector on the sky at a position angle, from north through east, from a direction.
Vec3 tangent(Vec3 direction, double position_angle_deg);

/// A geocentric (ITRF) position in the local frame.
Vec3 local_position_m(Vec3 geocentric_m);

Vec3 local_direction(double azimuth_deg, double elevation_deg);
double azimuth_deg(Vec3 local);  ///< 0 to 360, from north through east.
double elevation_deg(Vec3 local);
double angle_between_deg(Vec3 a, Vec3 b);

/// A closed ring of directions at one angle from the centre.
std::vector<Vec3> circle_around(Vec3 centre, double radius_deg);

}  // namespace verdet::demix
