#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace verdet::test {

/// The few columns that advice needs, for two hours on a target 8 degrees from CasA.
struct SmallMeasurementSet {
    std::string frame = "J2000";
    std::vector<int> fields = {0, 0};
    double freq_hz = 150e6;
    double dec_deg = 53;
    double first_y_m = 461022;

    void write(const std::filesystem::path& path) const;
};

}  // namespace verdet::test
