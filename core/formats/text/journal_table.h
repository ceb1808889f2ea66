#pragma once

#include "core/formats/input_file.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// A machine-readable table of the AAS journals: a description of the columns byte by byte, then rows of fixed width.
StoredTable read_journal_table(const InputFile& file);

}  // namespace verdet::formats
