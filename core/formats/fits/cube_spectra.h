#pragma once

#include "core/formats/spectra/open_file.h"

namespace verdet::formats {

/// Whether a FITS file has an image of three or more dimensions.
/// Throws FormatError for a cube that would crash wcslib.
bool is_fits_cube(const InputPtr& file);

/// Sorts cubes into fields, each with Q, U and perhaps I and V on one grid, and gives each field a source for every
/// position that it covers. What goes wrong joins `problems`.
std::vector<OpenedFile> open_cubes(std::span<const VersionPtr> cubes, const std::filesystem::path& positions,
                                   std::vector<FormatError>& problems);

}  // namespace verdet::formats
