#pragma once

#include "core/formats/spectra/reading.h"

namespace verdet::formats {

/// Spectra from a table with a row a channel: one, or one for each value of a column of names. Columns that are
/// constant within each source of such a long table become extras. With `roles_guessed`, unused columns are noted, and
/// a column of names that never repeats is taken to number the channels.
SourcePtr spectra_from_channel_rows(const Table& table, const std::vector<Heading>& headings, Reading& reading,
                                    bool roles_guessed = true);

}  // namespace verdet::formats
