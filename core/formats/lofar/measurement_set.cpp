#include "core/formats/lofar/measurement_set.h"

#include <algorithm>
#include <cmath>

#include "core/common/constants.h"
#include "core/formats/error.h"
#include "core/formats/lofar/casa_tables.h"
#include "core/formats/probe.h"

namespace verdet::formats {
namespace {

MeasurementSetSummary summarise_tables(const CasaTables& tables, const std::filesystem::path& path) {
    const auto refuse = [&](const QString& cause, const QString& remedy) {
        throw FormatError(FormatError::Kind::malformed, path, cause, remedy);
    };
    if (tables.channels_hz.empty())
        refuse(Text::tr("It holds no data."), Text::tr("Give the observation's coordinates instead."));
    if (tables.field_ids.size() > 1)
        refuse(Text::tr("It holds more than one field."),
               Text::tr("Split it by field, or give one field's coordinates."));
    if (tables.direction_frame != "J2000" && tables.direction_frame != "ICRS") {
        refuse(Text::tr("Its phase centre is in the frame %1, not J2000.").arg(excerpt(tables.direction_frame)),
               Text::tr("Give the target's J2000 coordinates instead."));
    }

    constexpr double mjd_of_unix_epoch_s = 40587.0 * 86400;
    const double ra_deg = std::fmod(tables.phase_centre_rad.at(0) / rad_per_deg, 360);
    MeasurementSetSummary summary{.target_name = tables.target_name,
                                  .ra_deg = ra_deg < 0 ? ra_deg + 360 : ra_deg,
                                  .dec_deg = tables.phase_centre_rad.at(1) / rad_per_deg,
                                  .start_unix_s = tables.start_mjd_s - mjd_of_unix_epoch_s,
                                  .duration_s = tables.end_mjd_s - tables.start_mjd_s,
                                  .rows_read = tables.rows_read,
                                  .lowest_hz = std::ranges::min(tables.channels_hz),
                                  .highest_hz = std::ranges::max(tables.channels_hz)};
    for (std::size_t i = 0; i < tables.antenna_names.size(); ++i) {
        const std::vector<double>& position_m = tables.antenna_positions_m[i];
        summary.stations.push_back({tables.antenna_names[i], {position_m.at(0), position_m.at(1), position_m.at(2)}});
    }
    return summary;
}

std::uint64_t bytes_in_files(const std::filesystem::path& folder) {
    std::uint64_t bytes = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        bytes += entry.is_regular_file() ? entry.file_size() : 0;
    return bytes;
}

}  // namespace

bool is_measurement_set(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path / "table.dat", ignored);
}

MeasurementSetSummary read_measurement_set(const std::filesystem::path& path) {
    if (!is_measurement_set(path)) {
        std::error_code ignored;
        throw FormatError(FormatError::Kind::unreadable, path,
                          std::filesystem::exists(path, ignored) ? Text::tr("This is not a Measurement Set.")
                                                                 : Text::tr("There is no such folder."),
                          Text::tr("A Measurement Set is a folder that holds table.dat. Unpack an archive first."));
    }
    // casacore would expand a variable here, and so perhaps open another folder.
    const std::filesystem::path folder = std::filesystem::canonical(path);
    if (folder.string().contains('$')) {
        throw FormatError(FormatError::Kind::unreadable, path, Text::tr("casacore cannot open a path that holds a $."),
                          Text::tr("Rename or move the Measurement Set."));
    }
    try {
        probe([](const std::filesystem::path& tried) { read_casa_tables(std::filesystem::canonical(tried)); }, path,
              bytes_in_files(folder));
        return summarise_tables(read_casa_tables(folder), path);
    } catch (const FormatError&) {
        throw;
    } catch (const UnreadableSelection&) {
        throw FormatError(
            FormatError::Kind::unreadable, path,
            Text::tr(
                "It is a selection of rows that need a storage manager, such as LofarStMan, which is not installed."),
            Text::tr("Give the Measurement Set that it was selected from."));
    } catch (const std::exception& error) {
        throw FormatError(
            FormatError::Kind::malformed, path,
            Text::tr("It cannot be read as a Measurement Set (%1).").arg(QString::fromUtf8(error.what())),
            Text::tr("Check that it was copied whole. A selection also needs the set that it was made from."));
    }
}

}  // namespace verdet::formats
