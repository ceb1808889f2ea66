#pragma once

#include <filesystem>

#include "core/project/ledger.h"

namespace verdet {

/// Reads the labels and notes of another project, or of a table with the columns `name` and `label`, and finds their
/// sources. Throws formats::ProjectError or formats::FormatError.
///
/// A table that does not say which data were labelled is matched by name, and by position where names repeat.
Placed import_labels(const std::filesystem::path& path, const SourceIndex& index, const Control& control = {});

/// Also gives each stray to its namesake, for a colleague who labelled another reduction of the same sources.
void accept_namesakes(Placed& placed);

}  // namespace verdet
