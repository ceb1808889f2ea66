#pragma once

#include "core/formats/spectra/reading.h"

namespace verdet::formats {

/// Text with a row a channel. `roles` says what the columns are; when it is empty, the file must.
SourcePtr read_text_spectra(Reading& reading, const std::vector<Role>& roles);

}  // namespace verdet::formats
