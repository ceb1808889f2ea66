#include "core/formats/fits/cube.h"

#include <erfa.h>
#include <wcs.h>
#include <wcsfix.h>
#include <wcshdr.h>

#include <QScopeGuard>
#include <algorithm>
#include <cmath>

namespace verdet::formats {
namespace {

constexpr int most_cube_axes = 6;

/// Some axes of a coordinate system, counted from 1. Null if they cannot be set apart.
std::shared_ptr<wcsprm> sub_system(const wcsprm& wcs, std::vector<int> axes) {
    const std::shared_ptr<wcsprm> part(new wcsprm{.flag = -1}, [](wcsprm* owned) {
        const std::unique_ptr<wcsprm> owner(owned);
        wcsfree(owned);
    });
    int count = static_cast<int>(axes.size());
    return wcssub(1, &wcs, &count, axes.data(), part.get()) == 0 && wcsset(part.get()) == 0 ? part : nullptr;
}

bool nearly_equal(double a, double b) { return std::abs(a - b) <= 1e-7 * std::max(std::abs(a), std::abs(b)); }

}  // namespace

bool find_cube(FitsFile& fits) {
    do {
        int axes = 0;
        if (fits.hdu_type() == IMAGE_HDU) fits.call(fits_get_img_dim, &axes);
        if (axes >= 3) return true;
    } while (fits.next_hdu());
    return false;
}

Cube::Cube(InputPtr file) : file_(std::move(file)) {
    const FitsFile fits = open();
    int axes = 0;
    fits.call(fits_get_img_dim, &axes);
    if (axes > most_cube_axes) fail(Text::tr("The cube has axes other than the sky, frequency and Stokes."));
    extents_.resize(axes);
    fits.call(fits_get_img_size, axes, extents_.data());
    unit_ = fits.text_key("BUNIT").value_or("");

    char* header = nullptr;
    int cards = 0;
    fits.call(fits_convert_hdr2str, 1, nullptr, 0, &header, &cards);
    const std::unique_ptr<char, void (*)(void*)> header_owner(header, std::free);
    wcsprm* systems = nullptr;
    int count = 0;
    int rejected = 0;
    const int status = wcspih(header, cards, WCSHDR_all, 0, &rejected, &count, &systems);
    const auto free_systems = qScopeGuard([&] { wcsvfree(&count, &systems); });
    if (status != 0 || count == 0) fail(Text::tr("The cube has no usable sky coordinates."));
    read_axes(*systems);

    const double* matrix = sky_->lin.piximg;
    const double pixel_deg = std::sqrt(std::abs(sky_->lin.unity != 0 ? sky_->cdelt[0] * sky_->cdelt[1]
                                                                     : matrix[0] * matrix[3] - matrix[1] * matrix[2]));
    const double beam_pixels = fits.number_key("BMAJ").value_or(0) / pixel_deg;
    if (beam_pixels > 0) beam_pixels_ = std::clamp(beam_pixels, 1.0, 30.0);
}

void Cube::read_axes(wcsprm& wcs) {
    std::array<int, NWCSFIX> repairs{};
    // The library mends the usual departures from the standard, such as "HZ" and AIPS's spectral types.
    wcsfix(0, nullptr, &wcs, repairs.data());
    const int axes = static_cast<int>(extents_.size());
    if (wcsset(&wcs) == 0 && wcs.lng >= 0 && wcs.lat >= 0 && std::max(wcs.lng, wcs.lat) < axes) {
        sky_axes_ = {std::min(wcs.lng, wcs.lat), std::max(wcs.lng, wcs.lat)};
        sky_ = sub_system(wcs, {sky_axes_[0] + 1, sky_axes_[1] + 1});
    }
    if (!sky_) fail(Text::tr("The cube has no usable sky coordinates."));
    const std::string_view longitude = sky_->lngtyp;
    if ((longitude != "RA" && longitude != "GLON") || std::string_view(sky_->radesys).starts_with("FK4")) {
        fail(Text::tr("The cube's sky coordinates are not ICRS, J2000 or Galactic."));
    }
    if (wcs.spec < 0 || wcs.spec >= axes) fail(Text::tr("The cube has no frequency axis."));
    spectral_axis_ = wcs.spec;
    for (int axis = 0; axis < axes; ++axis) {
        if (axis == sky_axes_[0] || axis == sky_axes_[1] || axis == spectral_axis_) continue;
        if (axis < wcs.naxis && std::string_view(wcs.ctype[axis]) == "STOKES") {
            stokes_axis_ = axis;
        } else if (extents_[axis] != 1) {
            fail(Text::tr("The cube has axes other than the sky, frequency and Stokes."));
        }
    }
    freq_hz_ = axis_values(wcs, spectral_axis_, true);
    if (stokes_axis_ < 0) return;
    for (const double code : axis_values(wcs, stokes_axis_, false)) {
        constexpr std::array roles = {Role::i, Role::q, Role::u, Role::v};
        stokes_.push_back(code > 0.5 && code < 4.5 ? roles[std::lround(code) - 1] : Role::skip);
    }
}

std::vector<double> Cube::axis_values(const wcsprm& wcs, int axis, bool as_frequency) const {
    check_channel_limit(file_->path(), extents_[axis]);
    const auto line = sub_system(wcs, {axis + 1});
    bool usable = line != nullptr && extents_[axis] > 0;
    if (usable && as_frequency && !std::string_view(line->ctype[0]).starts_with("FREQ")) {
        int index = 0;
        std::array<char, 9> type = {'F', 'R', 'E', 'Q', '-', '?', '?', '?', '\0'};
        usable = wcssptr(line.get(), &index, type.data()) == 0;
    }
    std::vector<double> values(extents_[axis]);
    for (std::size_t k = 0; usable && k < values.size(); ++k) {
        const double pixel = static_cast<double>(k) + 1;
        double intermediate = 0;
        double phi = 0;
        double theta = 0;
        int invalid = 0;
        usable = wcsp2s(line.get(), 1, 1, &pixel, &intermediate, &phi, &theta, &values[k], &invalid) == 0;
    }
    if (!usable)
        fail(as_frequency ? Text::tr("The cube has no frequency axis.")
                          : Text::tr("The cube's Stokes axis cannot be read."));
    return values;
}

void Cube::fail(const QString& cause) const {
    throw FormatError(FormatError::Kind::malformed, file_->path(), cause,
                      Text::tr("Check the CTYPE, CRVAL, CRPIX and CDELT keys of its header."));
}

bool Cube::has_grid_of(const Cube& other) const {
    for (std::size_t k = 0; k < 2; ++k) {
        if (extents_[sky_axes_[k]] != other.extents_[other.sky_axes_[k]] ||
            !nearly_equal(sky_->crval[k], other.sky_->crval[k]) ||
            !nearly_equal(sky_->crpix[k], other.sky_->crpix[k]) ||
            !nearly_equal(sky_->cdelt[k], other.sky_->cdelt[k])) {
            return false;
        }
    }
    return std::ranges::equal(std::span(sky_->pc, 4), std::span(other.sky_->pc, 4), nearly_equal) &&
           std::ranges::equal(freq_hz_, other.freq_hz_, nearly_equal);
}

std::optional<Cube::Pixel> Cube::pixel_at(SkyPosition position) const {
    if (!std::isfinite(position.ra_deg) || !(std::abs(position.dec_deg) <= 90)) return {};
    std::array<double, 2> world{};
    world[sky_->lng] = position.ra_deg;
    world[sky_->lat] = position.dec_deg;
    if (std::string_view(sky_->lngtyp) == "GLON") {
        eraIcrs2g(position.ra_deg * rad_per_deg, position.dec_deg * rad_per_deg, &world[sky_->lng], &world[sky_->lat]);
        for (double& angle : world) angle /= rad_per_deg;
    }
    std::array<double, 2> intermediate{};
    std::array<double, 2> exact{};
    double phi = 0;
    double theta = 0;
    int invalid = 0;
    if (wcss2p(sky_.get(), 1, 2, world.data(), &phi, &theta, intermediate.data(), exact.data(), &invalid) != 0)
        return {};
    for (std::size_t k = 0; k < 2; ++k) {
        const bool inside = exact[k] >= 0.5 && exact[k] < static_cast<double>(extents_[sky_axes_[k]]) + 0.5;
        if (!inside) return {};
    }
    return Pixel{std::lround(exact[0]), std::lround(exact[1])};
}

Cube::Box Cube::box_around(Pixel centre, long radius) const {
    Box box{};
    for (std::size_t k = 0; k < 2; ++k) {
        box.low[k] = std::max(1L, centre[k] - radius);
        box.high[k] = std::min(extents_[sky_axes_[k]], centre[k] + radius);
    }
    return box;
}

FitsFile Cube::open() const {
    file_->version()->check();
    FitsFile fits(file_);
    if (!find_cube(fits)) fail_changed(file_->path());
    return fits;
}

void Cube::read_box(const FitsFile& fits, const Box& box, std::size_t channel, std::size_t stokes_plane,
                    std::vector<float>& values) const {
    std::array<long, most_cube_axes> low{};
    low.fill(1);
    std::array<long, most_cube_axes> step = low;
    low[spectral_axis_] = static_cast<long>(channel) + 1;
    if (stokes_axis_ >= 0) low[stokes_axis_] = static_cast<long>(stokes_plane) + 1;
    std::array<long, most_cube_axes> high = low;
    for (std::size_t k = 0; k < 2; ++k) {
        low[sky_axes_[k]] = box.low[k];
        high[sky_axes_[k]] = box.high[k];
    }
    values.resize(box.width() * box.height());
    float blank = undefined;
    int any_blank = 0;
    fits.call(fits_read_subset, TFLOAT, low.data(), high.data(), step.data(), &blank, values.data(), &any_blank);
}

}  // namespace verdet::formats
