#include "core/formats/fits/probe.h"

#include "core/formats/fits/cube.h"
#include "core/formats/probe.h"

namespace verdet::formats {
namespace {

void read_every_header(const std::filesystem::path& path) {
    for (FitsFile fits(std::make_shared<const InputFile>(path)); fits.next_hdu();) fits.hdu_type();
}

void read_cube_corner(const std::filesystem::path& path) {
    const Cube cube(std::make_shared<const InputFile>(path));
    cube.pixel_at({0, 0});
    std::vector<float> values;
    cube.read_box(cube.open(), cube.box_around({1, 1}, 1), 0, 0, values);
}

}  // namespace

void try_fits_apart(const InputFile& file) { try_apart(read_every_header, file); }

void try_cube_apart(const InputFile& file) { try_apart(read_cube_corner, file); }

}  // namespace verdet::formats
