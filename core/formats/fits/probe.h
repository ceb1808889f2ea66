#pragma once

#include "core/formats/input_file.h"

namespace verdet::formats {

/// These throw FormatError if the file's headers would crash CFITSIO, or the cube's would crash wcslib.
void try_fits_apart(const InputFile& file);
void try_cube_apart(const InputFile& file);

}  // namespace verdet::formats
