#pragma once

#include "core/formats/input_file.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// The first table of a FITS file that is `wanted`. Only headers are read until cells are asked for.
std::optional<StoredTable> open_fits_table(const InputPtr& file, const std::function<bool(const StoredTable&)>& wanted);

}  // namespace verdet::formats
