#pragma once

#include "core/formats/input_file.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// The first table with data, as TABLEDATA, BINARY or BINARY2. Entities and links to other files are refused.
StoredTable read_votable(const InputFile& file, const Control& control = {});

}  // namespace verdet::formats
