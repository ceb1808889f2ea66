#pragma once

#include "core/formats/cube/sky_grid.h"
#include "core/formats/output_file.h"
#include "core/formats/table_io.h"
#include "core/image/block.h"

namespace verdet::formats {

struct ImageHeader {
    std::string unit, description;
    SkyBeam beam;
    Provenance provenance;
    BandPtr band;  ///< With one, the image is a cube of one Stokes parameter. Its channels are even.
    image::Stokes stokes = image::stokes_i;
};

/// A FITS image or cube of floats, written a part at a time, from any thread. Every call throws FormatError.
class ImageWriter {
public:
    ImageWriter(const std::filesystem::path& path, const SkyGrid& grid, const ImageHeader& header);
    ImageWriter(const ImageWriter&) = delete;
    ImageWriter& operator=(const ImageWriter&) = delete;
    ~ImageWriter();

    void write(const image::Picture& part, std::size_t channel = 0);
    void commit();

private:
    struct Handle;
    void check(int status) const;

    OutputFile output_;
    std::mutex mutex_;
    std::unique_ptr<Handle> handle_;
};

}  // namespace verdet::formats
