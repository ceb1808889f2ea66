#pragma once

#include <optional>

#include "core/formats/error.h"

namespace verdet::formats {

/// The frequency of each plane of a cube, in a text file with one number a line, as RM-Tools and fitscube have it.
struct FrequencyList {
    std::filesystem::path path;
    std::vector<double> freq_hz;
    std::vector<QString> notes;

    /// Throws FormatError.
    explicit FrequencyList(std::filesystem::path file);
};

/// Whether a file has the name of such a list, and is one.
bool is_frequency_list(const std::filesystem::path& path);

/// The list of so many channels in a cube's folder: the one that is named after the cube, or else one named after no
/// other. Throws FormatError if several could be meant, and they differ.
std::optional<FrequencyList> list_beside(const std::filesystem::path& cube, std::size_t channels);

}  // namespace verdet::formats
