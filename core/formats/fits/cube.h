#pragma once

#include <array>

#include "core/formats/fits/file.h"
#include "core/formats/spectra/reading.h"

struct wcsprm;

namespace verdet::formats {

/// Moves to the first image of three or more dimensions, and returns false if there is none.
bool find_cube(FitsFile& fits);

/// The axes of a FITS cube, in any order: two of the sky, one spectral, and perhaps one of Stokes parameters.
class Cube {
public:
    using Pixel = std::array<long, 2>;  ///< Counted from 1.

    /// The part of a plane between two corners, which are both in it.
    struct Box {
        Pixel low, high;
        long width() const { return high[0] - low[0] + 1; }
        long height() const { return high[1] - low[1] + 1; }
    };

    /// Throws FormatError.
    explicit Cube(InputPtr file);

    const InputPtr& file() const { return file_; }
    const std::vector<double>& freq_hz() const { return freq_hz_; }

    /// What each plane of the Stokes axis holds, or Role::skip. It is empty when there is no such axis.
    const std::vector<Role>& stokes() const { return stokes_; }
    const std::string& unit() const { return unit_; }

    /// The width of the beam, or a usual one if the header has none.
    double beam_pixels() const { return beam_pixels_; }

    bool has_grid_of(const Cube& other) const;

    /// The nearest pixel, if the cube covers the position. Not for several threads at once.
    std::optional<Pixel> pixel_at(SkyPosition position) const;

    Box box_around(Pixel centre, long radius) const;

    /// A handle for read_box(), for one thread.
    FitsFile open() const;

    /// Row after row. Both indices are counted from 0.
    void read_box(const FitsFile& fits, const Box& box, std::size_t channel, std::size_t stokes_plane,
                  std::vector<float>& values) const;

private:
    void read_axes(wcsprm& wcs);
    std::vector<double> axis_values(const wcsprm& wcs, int axis, bool as_frequency) const;
    [[noreturn]] void fail(const QString& cause) const;

    InputPtr file_;
    std::vector<long> extents_;
    std::array<int, 2> sky_axes_{};
    int spectral_axis_ = -1;
    int stokes_axis_ = -1;
    std::shared_ptr<wcsprm> sky_;
    std::vector<double> freq_hz_;
    std::vector<Role> stokes_;
    std::string unit_;
    double beam_pixels_ = 3;
};

}  // namespace verdet::formats
