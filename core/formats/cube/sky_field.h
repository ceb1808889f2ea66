#pragma once

#include <map>

#include "core/formats/cube/cube_file.h"
#include "core/image/tiling.h"

namespace verdet::formats {

/// The channels of one or more Stokes parameters: a cube, or a series of images with one channel each.
struct Stack {
    std::vector<std::shared_ptr<const CubeFile>> files;
    std::vector<double> freq_hz;

    bool is_series() const { return files.front()->channels() == 1; }
};

/// Stokes Q and U, and perhaps I and V, on one grid, whatever files they are in. They come in Jy per beam, with angles
/// that run from the north of ICRS through east. Safe from several threads.
class SkyField {
public:
    struct Parameter {
        std::shared_ptr<const Stack> stack;
        std::size_t stokes_plane = 0;
    };

    /// `parameters` has Q and U. Throws FormatError.
    explicit SkyField(const std::map<image::Stokes, Parameter>& parameters);

    /// The first file of Stokes Q.
    const CubeFile& file() const { return *file_; }
    const SkyGrid& grid() const { return file_->grid(); }
    const BandPtr& band() const { return band_; }
    const image::Beams& beams() const { return beams_; }
    /// That of the median channel. Unknown when no header has one, and then beams() are three pixels wide.
    const SkyBeam& sky_beam() const { return sky_beam_; }
    const image::Tiling& tiling() const { return tiling_; }
    const std::vector<QString>& notes() const { return notes_; }

    enum class WithV { no, yes };
    /// Throws FormatError or Cancelled.
    image::Block read(const image::Box& box, WithV with_v, const Control& control = {}) const;

private:
    struct Layer {
        std::shared_ptr<const CubeFile> file;  ///< Null where a series lacks the channel.
        std::size_t channel = 0, stokes_plane = 0;
        double factor = 1;
    };

    void choose_beams();
    void choose_factors();

    std::shared_ptr<const CubeFile> file_;
    std::map<image::Stokes, std::vector<Layer>> layers_;
    BandPtr band_;
    image::Beams beams_;
    SkyBeam sky_beam_;
    image::Tiling tiling_;
    std::vector<QString> notes_;
};

}  // namespace verdet::formats
