#pragma once

#include <span>

#include "core/common/control.h"
#include "core/formats/error.h"

namespace verdet::formats {

struct ListedFile {
    std::string path;
    std::uint64_t bytes = 0;
    bool from_folder = false;
};

/// The files that paths stand for.
struct Listing {
    std::vector<ListedFile> files;
    std::vector<std::filesystem::path> passed_over;  ///< Named like a licence, a plot, a script and so on.
    std::vector<FormatError> problems;
};

/// Folders are searched to any depth, without following links to folders, and hidden entries are ignored.
Listing list_files(std::span<const std::filesystem::path> paths, const Control& control);

}  // namespace verdet::formats
