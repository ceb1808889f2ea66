#pragma once

#include <filesystem>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

// casacore 3.5's headers do not compile as C++20 or later, so this file and its source keep to C++17.
namespace verdet::formats {

/// The values of a Measurement Set that describe its observation, as they are stored.
struct CasaTables {
    bool rows_read = true;  ///< False without the main table's storage manager. Subtables then stand in for its rows.
    double start_mjd_s = 0;
    double end_mjd_s = 0;
    std::set<int> field_ids;  ///< With none, nothing else is read.

    // Of the first field that has data.
    std::string target_name;
    std::string direction_frame;
    std::vector<double> phase_centre_rad;

    std::vector<double> channels_hz;  ///< Of the spectral windows that have data.
    std::vector<std::string> antenna_names;
    std::vector<std::vector<double>> antenna_positions_m;
};

/// The table selects rows from another, whose storage manager is not installed.
struct UnreadableSelection : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws that, or another std::exception, with casacore's own message.
CasaTables read_casa_tables(const std::filesystem::path& measurement_set);

}  // namespace verdet::formats
