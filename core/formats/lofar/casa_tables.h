#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

// casacore 3.5's headers do not compile as C++20, so this file and its source keep to C++17.
namespace verdet::formats {

/// The values of a Measurement Set that describe its observation, as they are stored.
struct CasaTables {
    std::size_t rows = 0;  ///< Of the main table. With none, nothing else is read.
    double first_time_mjd_s = 0;
    double last_time_mjd_s = 0;
    double interval_s = 0;
    std::set<int> field_ids;

    // Of the first field that has data.
    std::string target_name;
    std::string direction_frame;
    std::vector<double> phase_centre_rad;

    std::vector<double> channels_hz;
    std::vector<std::string> antenna_names;
    std::vector<std::vector<double>> antenna_positions_m;
};

/// Throws a std::exception with casacore's own message.
CasaTables read_casa_tables(const std::filesystem::path& measurement_set);

}  // namespace verdet::formats
