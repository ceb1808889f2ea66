#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace verdet::formats {

/// One of LOFAR's antenna fields, as a file lists it.
struct StationEntry {
    std::string name;                    ///< Such as CS002HBA0.
    std::array<double, 3> position_m{};  ///< Geocentric.
    std::optional<double> rotation_deg;
    std::string band;  ///< Empty where the file leaves it to the name.
};

/// A table with the columns name, x_m, y_m and z_m, and perhaps band and hba_rotation_deg. Given `set_columns`, only
/// the rows with 1 in one of them are read. Throws FormatError.
std::vector<StationEntry> read_station_table(const std::filesystem::path& path,
                                             std::span<const std::string> set_columns = {});

}  // namespace verdet::formats
