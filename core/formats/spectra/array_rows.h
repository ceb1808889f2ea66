#pragma once

#include "core/formats/spectra/reading.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// Whether a table has frequency, Q and U: as arrays with a row a source, as in PolSpectra, or with a row a channel.
bool holds_spectra(const StoredTable& table);

/// The spectra of a table of either kind. Throws FormatError if it holds none.
SourcePtr spectra_from_table(StoredTable table, Reading& reading);

}  // namespace verdet::formats
