#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/demix/array.h"

namespace verdet::formats {
struct StationEntry;
}

namespace verdet {

/// The LBA and the HBA array, whichever are there, of a Measurement Set or a table of stations. `set_columns` choose
/// among a table's rows. Throws formats::FormatError.
std::vector<demix::Array> read_arrays(const std::filesystem::path& path, std::span<const std::string> set_columns = {});

/// Whether a station stands in Europe, as all of LOFAR's do.
bool is_near_lofar(const formats::StationEntry& station);

}  // namespace verdet
