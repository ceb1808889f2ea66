#pragma once

#include "core/formats/spectra/reading.h"
#include "core/formats/spectra_set.h"

namespace verdet::formats {

struct OpenedFile {
    VersionPtr version;
    SourcePtr source;  ///< Null for a cube, which needs the other cubes.
    std::vector<QString> notes;
    std::uint64_t held_bytes = 0;
    bool is_in_memory = false;
};

/// Opens spectra in any format. Throws FormatError or Cancelled.
OpenedFile open_spectra_file(const VersionPtr& version, const ReadOptions& options, const Control& control = {});

}  // namespace verdet::formats
