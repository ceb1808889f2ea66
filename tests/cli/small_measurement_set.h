#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace verdet::test {

/// The few columns that advice needs, for two hours on a target 8 degrees from CasA. It has a row at each end, and its
/// OBSERVATION table adds an hour.
struct SmallMeasurementSet {
    std::string frame = "J2000";
    std::vector<int> fields = {0, 0};
    double freq_hz = 150e6;
    double last_row_offset_hz = 0;  ///< Each row has a spectral window of its own.
    double dec_deg = 53;
    double first_y_m = 461022;
    bool raw = false;  ///< Its rows are said to be stored by LofarStMan.

    /// `selection`, if given, becomes a reference table to the last row, as TaQL makes them.
    void write(const std::filesystem::path& path, const std::filesystem::path& selection = {}) const;
};

}  // namespace verdet::test
