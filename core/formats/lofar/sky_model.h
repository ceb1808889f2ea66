#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace verdet::formats {

struct SkyPatch {
    std::string name;
    std::optional<double> ra_deg;  ///< From the first of its lines that gives a position.
    std::optional<double> dec_deg;
};

/// The patches of a text sky model in the format of makesourcedb and DP3, in the order of the file. Throws FormatError.
std::vector<SkyPatch> read_sky_patches(const std::filesystem::path& path);

}  // namespace verdet::formats
