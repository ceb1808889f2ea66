#pragma once

#include <filesystem>

#include "core/spectra/table.h"

namespace verdet::formats {

/// Names the columns of text without a header, if they can only be "ra dec" or "name ra dec".
void name_bare_positions(Table& table);

/// A table in any format with a sky position on every row. Throws FormatError.
Table read_position_list(const std::filesystem::path& path);

}  // namespace verdet::formats
