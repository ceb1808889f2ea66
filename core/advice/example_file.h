#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/demix/search.h"
#include "core/formats/table_io.h"

namespace verdet {

inline constexpr std::size_t most_demix_examples = 1'000'000;

/// The file is HDF5. Both throw formats::FormatError.
void write_demix_examples(const std::filesystem::path& path, std::span<const demix::Example> examples,
                          const formats::Provenance& provenance);
std::vector<demix::Example> read_demix_examples(const std::filesystem::path& path);

}  // namespace verdet
