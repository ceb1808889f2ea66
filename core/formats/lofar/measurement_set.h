#pragma once

#include "core/formats/lofar/stations.h"

namespace verdet::formats {

/// Where, when and with what a Measurement Set was observed.
struct MeasurementSetSummary {
    std::string target_name;
    double ra_deg = 0;  ///< The phase centre, J2000, from 0 to 360.
    double dec_deg = 0;
    double start_unix_s = 0;  ///< Of the rows that it holds, which may be a small part of their observation.
    double duration_s = 0;
    bool rows_read = true;  ///< Not in a raw one, which needs LofarStMan. The times are then the whole observation's.
    double lowest_hz = 0;   ///< Channel centres.
    double highest_hz = 0;
    std::vector<StationEntry> stations;  ///< All that it lists, with or without data.
};

bool is_measurement_set(const std::filesystem::path& path);

/// Reads no visibilities, takes no lock and changes nothing. Throws FormatError.
MeasurementSetSummary read_measurement_set(const std::filesystem::path& path);

}  // namespace verdet::formats
