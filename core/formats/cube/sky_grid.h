#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "core/formats/spectra_source.h"
#include "core/image/geometry.h"

struct wcsprm;

namespace verdet::formats {

/// A beam as headers give it. Its angle runs from the north of the grid's own frame through east.
struct SkyBeam {
    double major_deg = undefined, minor_deg = undefined, angle_deg = 0;

    /// CASA and fitscube give a blank plane a beam of next to nothing.
    bool known() const { return minor_deg > 1e-12 && major_deg >= minor_deg && major_deg < 180; }
    double area_sr() const { return pi / (4 * std::numbers::ln2) * major_deg * minor_deg * rad_per_deg * rad_per_deg; }
};

/// Some axes of a coordinate system, counted from 1. Null if they cannot be set apart.
std::shared_ptr<wcsprm> sub_system(const wcsprm& wcs, std::vector<int> axes);

/// The pixels of an image, and where on the sky they lie. Safe from several threads.
class SkyGrid {
public:
    enum class Frame { icrs, fk5, fk4, galactic, ecliptic };

    /// From the two sky axes of a system. Nothing if they are in no frame above, or put no pixel on the sky.
    static std::optional<SkyGrid> of(std::shared_ptr<wcsprm> sky, image::Pixel size);
    /// North up and east left, in the projection of an interferometer.
    static SkyGrid centred_on(SkyPosition centre, image::Pixel size, double pixel_arcsec);

    const image::Box& box() const { return box_; }
    Frame frame() const { return frame_; }
    double pixel_arcsec() const;
    bool operator==(const SkyGrid& other) const;

    /// In ICRS, and undefined off the sky.
    SkyPosition position_at(image::Point point) const { return to_icrs(own_position_at(point)); }
    /// Longitude and latitude in the grid's own frame.
    SkyPosition own_position_at(image::Point point) const;
    /// Nothing unless the grid covers the position.
    std::optional<image::Point> point_at(SkyPosition icrs) const;

    /// The position angle, in ICRS, of the north of the grid's own frame.
    double north_angle_rad(image::Point point) const;
    /// The step among the pixels that leads one pixel's length toward a position angle in ICRS.
    image::Point step_toward(image::Point point, double angle_rad) const;
    image::Beam in_pixels(const SkyBeam& beam) const;

    /// The cards that describe the grid in a header, of 80 characters each.
    std::string header_cards() const;

private:
    SkyPosition to_icrs(SkyPosition own) const;
    SkyPosition from_icrs(SkyPosition icrs) const;

    std::shared_ptr<wcsprm> sky_;
    std::shared_ptr<std::mutex> mutex_ = std::make_shared<std::mutex>();
    image::Box box_;
    Frame frame_ = Frame::icrs;
    double equinox_ = 2000;
    image::Point east_deg_, north_deg_;  ///< How far one pixel along x and along y leads that way, at the middle.
};

}  // namespace verdet::formats
