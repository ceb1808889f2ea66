#pragma once

#include "core/formats/cube/sky_grid.h"
#include "core/formats/input_file.h"
#include "core/formats/table_io.h"
#include "core/image/block.h"

namespace verdet::formats {

class FitsFile;

/// Whether a FITS file has an image of three or more dimensions. Throws FormatError for one that would crash wcslib.
bool is_fits_cube(const InputPtr& file);

/// The header of a FITS cube. Its axes are in any order: two of the sky, one of channels, and perhaps one of Stokes
/// parameters.
class CubeFile {
public:
    /// Throws FormatError, of the kind not_spectra for a sound cube of something else.
    explicit CubeFile(const InputPtr& file);

    const VersionPtr& version() const { return version_; }
    std::filesystem::path path() const { return version_->path(); }
    const SkyGrid& grid() const { return *grid_; }
    InputPtr open() const { return kept_open_ ? kept_open_ : std::make_shared<const InputFile>(version_); }

    std::size_t channels() const { return channel_axis_ < 0 ? 1 : extents_[channel_axis_]; }
    /// Empty when the header only numbers the channels.
    std::vector<double> freq_hz;
    /// What each plane of the Stokes axis holds. It is empty when there is no such axis.
    std::vector<std::optional<image::Stokes>> stokes;
    std::vector<SkyBeam> beams;  ///< One for each channel.
    std::string unit, type;      ///< BUNIT and BTYPE.
    bool has_cosmo_convention = false;
    Provenance observation;

    /// Reads planes on one thread.
    class Reader {
    public:
        explicit Reader(const CubeFile& cube);
        Reader(const Reader&) = delete;
        Reader& operator=(const Reader&) = delete;
        ~Reader();

        const CubeFile& cube() const { return cube_; }
        /// The rows point into `buffer`.
        void read(const image::Box& box, std::size_t channel, std::size_t stokes_plane, std::vector<char>& buffer,
                  image::Plane& plane);

    private:
        const CubeFile& cube_;
        InputPtr file_;
        std::unique_ptr<FitsFile> fits_;
        std::vector<InputFile::Range> ranges_;
    };

private:
    void read_axes(const FitsFile& fits, wcsprm& wcs);
    std::vector<double> axis_values(const wcsprm& wcs, int axis, bool as_frequency) const;
    void read_beams(FitsFile& fits);
    [[noreturn]] void fail(const QString& cause) const;
    [[noreturn]] void refuse(const QString& cause) const;

    VersionPtr version_;
    InputPtr kept_open_;  ///< Null for the image of one channel, of which there may be thousands.
    std::vector<long> extents_;
    std::array<int, 2> sky_axes_{};
    int channel_axis_ = -1, stokes_axis_ = -1;
    std::optional<SkyGrid> grid_;
    std::optional<std::uint64_t> plain_start_;  ///< Where the data start, if they are rows of unscaled floats.
};

}  // namespace verdet::formats
