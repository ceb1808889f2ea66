#pragma once

#include "core/formats/cube/sky_field.h"

namespace verdet::formats {

/// What a set of cubes and images turned out to be.
struct SortedCubes {
    std::vector<std::shared_ptr<const SkyField>> fields;
    std::vector<std::filesystem::path> frequency_lists;  ///< Those that were found beside a cube, and used.
    std::vector<Note> notes;
    std::vector<FormatError> problems;
};

/// Sorts files into fields. `frequencies`, unless empty, names a list that overrides every header.
SortedCubes sort_cubes(std::span<const VersionPtr> files, const std::filesystem::path& frequencies,
                       const Control& control);

}  // namespace verdet::formats
