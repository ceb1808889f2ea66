#include "core/formats/cube/sky_grid.h"

#include <erfa.h>
#include <wcs.h>
#include <wcshdr.h>

#include <array>
#include <cstring>
#include <span>

namespace verdet::formats {
namespace {

struct Radians {
    double longitude = 0, latitude = 0;

    static Radians of(SkyPosition at) { return {at.ra_deg * rad_per_deg, at.dec_deg * rad_per_deg}; }
    SkyPosition degrees() const { return {eraAnp(longitude) / rad_per_deg, latitude / rad_per_deg}; }
};

std::shared_ptr<wcsprm> empty_system() {
    return {new wcsprm{.flag = -1}, [](wcsprm* owned) {
                const std::unique_ptr<wcsprm> owner(owned);
                wcsfree(owned);
            }};
}

Radians precessed(Radians at, double from_year, double to_year) {
    double from_day = 0;
    double from_rest = 0;
    double to_day = 0;
    double to_rest = 0;
    eraEpj2jd(from_year, &from_day, &from_rest);
    eraEpj2jd(to_year, &to_day, &to_rest);
    double matrix[3][3];
    std::array<double, 3> vector{};
    eraS2c(at.longitude, at.latitude, vector.data());
    eraPmat76(from_day, from_rest, matrix);
    eraTrxp(matrix, vector.data(), vector.data());
    eraPmat76(to_day, to_rest, matrix);
    eraRxp(matrix, vector.data(), vector.data());
    eraC2s(vector.data(), &at.longitude, &at.latitude);
    return at;
}

/// How far `to` lies east and north of `from`, in degrees.
image::Point east_and_north(SkyPosition from, SkyPosition to) {
    const Radians a = Radians::of(from);
    const Radians b = Radians::of(to);
    const double distance_deg = eraSeps(a.longitude, a.latitude, b.longitude, b.latitude) / rad_per_deg;
    const double angle_rad = eraPas(a.longitude, a.latitude, b.longitude, b.latitude);
    return {distance_deg * std::sin(angle_rad), distance_deg * std::cos(angle_rad)};
}

bool nearly_same(double a, double b) { return std::abs(a - b) <= 1e-7 * std::max(std::abs(a), std::abs(b)); }

constexpr double j2000_day = 2451545;
constexpr double days_a_year = 365.25;

}  // namespace

std::shared_ptr<wcsprm> sub_system(const wcsprm& wcs, std::vector<int> axes) {
    const auto part = empty_system();
    int count = static_cast<int>(axes.size());
    return wcssub(1, &wcs, &count, axes.data(), part.get()) == 0 && wcsset(part.get()) == 0 ? part : nullptr;
}

std::optional<SkyGrid> SkyGrid::of(std::shared_ptr<wcsprm> sky, image::Pixel size) {
    SkyGrid grid;
    grid.box_ = {{}, size};
    const std::string_view longitude = sky->lngtyp;
    const std::string_view system = sky->radesys;
    if (sky->equinox > 1000 && sky->equinox < 3000) grid.equinox_ = sky->equinox;
    if (longitude == "GLON") {
        grid.frame_ = Frame::galactic;
    } else if (longitude == "ELON") {
        grid.frame_ = Frame::ecliptic;
    } else if (longitude != "RA" || system == "GAPPT") {
        return {};
    } else if (system.starts_with("FK4")) {
        grid.frame_ = Frame::fk4;
    } else if (grid.equinox_ != 2000) {
        grid.frame_ = Frame::fk5;
    }
    const image::Point reference{sky->crpix[0] - 1, sky->crpix[1] - 1};
    grid.sky_ = std::move(sky);
    for (const image::Point at : {image::Pixel{size.x / 2, size.y / 2}.centre(), reference}) {
        const SkyPosition middle = grid.own_position_at(at);
        const image::Point along_x = east_and_north(middle, grid.own_position_at({at.x + 1, at.y}));
        const image::Point along_y = east_and_north(middle, grid.own_position_at({at.x, at.y + 1}));
        grid.east_deg_ = {along_x.x, along_y.x};
        grid.north_deg_ = {along_x.y, along_y.y};
        if (grid.pixel_arcsec() > 0) return grid;
    }
    return {};
}

SkyGrid SkyGrid::centred_on(SkyPosition centre, image::Pixel size, double pixel_arcsec) {
    const auto sky = empty_system();
    wcsini(1, 2, sky.get());
    const auto describe = [&](int axis, const char* type, double value_deg, long extent, double step_arcsec) {
        std::strncpy(sky->ctype[axis], type, sizeof sky->ctype[axis] - 1);
        sky->crval[axis] = value_deg;
        sky->crpix[axis] = std::floor(static_cast<double>(extent) / 2) + 1;
        sky->cdelt[axis] = step_arcsec / 3600;
    };
    describe(0, "RA---SIN", centre.ra_deg, size.x, -pixel_arcsec);
    describe(1, "DEC--SIN", centre.dec_deg, size.y, pixel_arcsec);
    wcsset(sky.get());
    return of(sky, size).value();
}

double SkyGrid::pixel_arcsec() const {
    return 3600 * std::sqrt(std::abs(east_deg_.x * north_deg_.y - east_deg_.y * north_deg_.x));
}

bool SkyGrid::operator==(const SkyGrid& other) const {
    const auto same = [&](double* wcsprm::* values, std::size_t count) {
        return std::ranges::equal(std::span(*sky_.*values, count), std::span(*other.sky_.*values, count), nearly_same);
    };
    return box_ == other.box_ && frame_ == other.frame_ && same(&wcsprm::crval, 2) && same(&wcsprm::crpix, 2) &&
           same(&wcsprm::cdelt, 2) && same(&wcsprm::pc, 4);
}

SkyPosition SkyGrid::to_icrs(SkyPosition own) const {
    Radians at = Radians::of(own);
    switch (frame_) {
    case Frame::icrs: break;
    case Frame::fk5: at = precessed(at, equinox_, 2000); break;
    case Frame::fk4:
        at = precessed(at, equinox_, 1950);
        eraFk45z(at.longitude, at.latitude, 1950, &at.longitude, &at.latitude);
        break;
    case Frame::galactic: eraG2icrs(at.longitude, at.latitude, &at.longitude, &at.latitude); break;
    case Frame::ecliptic:
        eraEceq06(j2000_day, (equinox_ - 2000) * days_a_year, at.longitude, at.latitude, &at.longitude, &at.latitude);
    }
    return at.degrees();
}

SkyPosition SkyGrid::from_icrs(SkyPosition icrs) const {
    Radians at = Radians::of(icrs);
    double motion = 0;
    switch (frame_) {
    case Frame::icrs: break;
    case Frame::fk5: at = precessed(at, 2000, equinox_); break;
    case Frame::fk4:
        eraFk54z(at.longitude, at.latitude, 1950, &at.longitude, &at.latitude, &motion, &motion);
        at = precessed(at, 1950, equinox_);
        break;
    case Frame::galactic: eraIcrs2g(at.longitude, at.latitude, &at.longitude, &at.latitude); break;
    case Frame::ecliptic:
        eraEqec06(j2000_day, (equinox_ - 2000) * days_a_year, at.longitude, at.latitude, &at.longitude, &at.latitude);
    }
    return at.degrees();
}

SkyPosition SkyGrid::own_position_at(image::Point point) const {
    const std::array pixel{point.x + 1, point.y + 1};
    std::array<double, 2> intermediate{};
    std::array<double, 2> world{};
    double phi = 0;
    double theta = 0;
    int invalid = 0;
    const std::scoped_lock lock(*mutex_);
    if (wcsp2s(sky_.get(), 1, 2, pixel.data(), intermediate.data(), &phi, &theta, world.data(), &invalid) != 0)
        return {};
    return Radians::of({world[sky_->lng], world[sky_->lat]}).degrees();
}

std::optional<image::Point> SkyGrid::point_at(SkyPosition icrs) const {
    if (!std::isfinite(icrs.ra_deg) || !(std::abs(icrs.dec_deg) <= 90)) return {};
    const SkyPosition own = from_icrs(icrs);
    std::array<double, 2> world{};
    world[sky_->lng] = own.ra_deg;
    world[sky_->lat] = own.dec_deg;
    std::array<double, 2> intermediate{};
    std::array<double, 2> pixel{};
    double phi = 0;
    double theta = 0;
    int invalid = 0;
    const std::scoped_lock lock(*mutex_);
    if (wcss2p(sky_.get(), 1, 2, world.data(), &phi, &theta, intermediate.data(), pixel.data(), &invalid) != 0)
        return {};
    const image::Point point{pixel[0] - 1, pixel[1] - 1};
    if (!(std::abs(point.x) + std::abs(point.y) < 1e12) || !box_.contains(image::Pixel::at(point))) return {};
    return point;
}

double SkyGrid::north_angle_rad(image::Point point) const {
    constexpr double step_deg = 1e-4;
    const SkyPosition own = own_position_at(point);
    const image::Point north = east_and_north(to_icrs(own), to_icrs({own.ra_deg, own.dec_deg + step_deg}));
    return std::atan2(north.x, north.y);
}

image::Point SkyGrid::step_toward(image::Point point, double angle_rad) const {
    const SkyPosition at = position_at(point);
    const image::Point along_x = east_and_north(at, position_at({point.x + 1, point.y}));
    const image::Point along_y = east_and_north(at, position_at({point.x, point.y + 1}));
    const double east = std::sin(angle_rad);
    const double north = std::cos(angle_rad);
    const image::Point step{east * along_y.y - north * along_y.x, north * along_x.x - east * along_x.y};
    const double length = std::copysign(std::hypot(step.x, step.y), along_x.x * along_y.y - along_y.x * along_x.y);
    return {step.x / length, step.y / length};
}

image::Beam SkyGrid::in_pixels(const SkyBeam& beam) const {
    const double sine = std::sin(beam.angle_deg * rad_per_deg);
    const double cosine = std::cos(beam.angle_deg * rad_per_deg);
    const auto widths_a_pixel = [&](double east, double north, double width_deg) {
        return image::Point{(east * east_deg_.x + north * north_deg_.x) / width_deg,
                            (east * east_deg_.y + north * north_deg_.y) / width_deg};
    };
    const image::Point along = widths_a_pixel(sine, cosine, beam.major_deg);
    const image::Point across = widths_a_pixel(cosine, -sine, beam.minor_deg);
    return {along.x * along.x + across.x * across.x, along.x * along.y + across.x * across.y,
            along.y * along.y + across.y * across.y};
}

std::string SkyGrid::header_cards() const {
    char* cards = nullptr;
    int count = 0;
    const std::scoped_lock lock(*mutex_);
    wcshdo(WCSHDO_safe | WCSHDO_P17, sky_.get(), &count, &cards);
    const std::unique_ptr<char, void (*)(void*)> owner(cards, std::free);
    return cards == nullptr ? "" : std::string(cards, 80 * static_cast<std::size_t>(count));
}

}  // namespace verdet::formats
