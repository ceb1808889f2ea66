#pragma once

#include "core/formats/spectra/reading.h"

namespace verdet::formats {

/// Spectra from a table with a row a channel: one, or several that names, positions, dates or the order of the rows
/// tell apart. Columns that are constant within each of several become extras. With `roles_guessed`, unused columns are
/// noted, and a column of names that changes with the frequency is taken to number the channels.
SourcePtr spectra_from_channel_rows(const Table& table, const std::vector<Heading>& headings, Reading& reading,
                                    bool roles_guessed = true);

}  // namespace verdet::formats
