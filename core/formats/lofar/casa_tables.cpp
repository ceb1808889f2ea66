#include "core/formats/lofar/casa_tables.h"

#include <casacore/tables/Tables/ArrayColumn.h>
#include <casacore/tables/Tables/ScalarColumn.h>
#include <casacore/tables/Tables/TableLock.h>
#include <casacore/tables/Tables/TableRecord.h>

#include <algorithm>
#include <mutex>

namespace verdet::formats {
namespace {

casacore::Table open_table(const std::filesystem::path& folder) {
    return casacore::Table(folder.string(), casacore::TableLock(casacore::TableLock::NoLocking));
}

void read_main(const casacore::Table& main, CasaTables& values) {
    constexpr casacore::rownr_t block_rows = 1 << 20;
    const casacore::ScalarColumn<double> time(main, "TIME");
    const casacore::ScalarColumn<int> field(main, "FIELD_ID");
    values.interval_s = casacore::ScalarColumn<double>(main, "INTERVAL")(0);
    values.first_time_mjd_s = values.last_time_mjd_s = time(0);
    for (casacore::rownr_t row = 0; row < main.nrow(); row += block_rows) {
        const casacore::Slicer rows(casacore::Slice(row, std::min(block_rows, main.nrow() - row)));
        for (const double time_s : time.getColumnRange(rows)) {
            values.first_time_mjd_s = std::min(values.first_time_mjd_s, time_s);
            values.last_time_mjd_s = std::max(values.last_time_mjd_s, time_s);
        }
        for (const int id : field.getColumnRange(rows)) values.field_ids.insert(id);
    }
}

/// A column names one frame for all its rows, or another column that holds a code for each.
std::string direction_frame(const casacore::Table& table, const casacore::TableRecord& info, int row) {
    if (!info.isDefined("VarRefCol")) return info.asString("Ref");
    const auto code = static_cast<unsigned>(casacore::ScalarColumn<int>(table, info.asString("VarRefCol"))(row));
    const std::vector<unsigned> codes = info.asArrayuInt("TabRefCodes").tovector();
    const auto place = std::find(codes.begin(), codes.end(), code) - codes.begin();
    return info.asArrayString("TabRefTypes").tovector().at(place);
}

void read_field(const casacore::Table& fields, const casacore::Table& observations, CasaTables& values) {
    const int row = *values.field_ids.begin();

    if (row < 0 || static_cast<casacore::rownr_t>(row) >= fields.nrow()) throw std::out_of_range("FIELD_ID");
    const casacore::ArrayColumn<double> phase_centre(fields, "PHASE_DIR");
    values.phase_centre_rad = phase_centre(row).tovector();
    values.direction_frame = direction_frame(fields, phase_centre.keywordSet().subRecord("MEASINFO"), row);
    values.target_name = casacore::ScalarColumn<casacore::String>(fields, "NAME")(row);

    // LOFAR names the field BEAM_0, and keeps the target's name here.
    if (observations.nrow() == 0 || !observations.tableDesc().isColumn("LOFAR_TARGET")) return;
    const casacore::ArrayColumn<casacore::String> column(observations, "LOFAR_TARGET");
    if (!column.isDefined(0)) return;
    if (const auto targets = column(0).tovector(); !targets.empty()) values.target_name = targets.front();
}

}  // namespace

CasaTables read_casa_tables(const std::filesystem::path& measurement_set) {
    // Threads would share casacore's cached tables, which have no locks of their own.
    static std::mutex casacore_in_use;
    const std::scoped_lock lock(casacore_in_use);

    CasaTables values;
    const casacore::Table main = open_table(measurement_set);
    values.rows = main.nrow();
    if (values.rows == 0) return values;
    read_main(main, values);
    read_field(open_table(measurement_set / "FIELD"), open_table(measurement_set / "OBSERVATION"), values);

    const casacore::Table windows = open_table(measurement_set / "SPECTRAL_WINDOW");
    const casacore::ArrayColumn<double> channels(windows, "CHAN_FREQ");
    for (casacore::rownr_t row = 0; row < windows.nrow(); ++row)
        for (const double freq_hz : channels(row)) values.channels_hz.push_back(freq_hz);

    const casacore::Table antennas = open_table(measurement_set / "ANTENNA");
    const casacore::ScalarColumn<casacore::String> names(antennas, "NAME");
    const casacore::ArrayColumn<double> positions(antennas, "POSITION");
    for (casacore::rownr_t row = 0; row < antennas.nrow(); ++row) {
        values.antenna_names.push_back(names(row));
        values.antenna_positions_m.push_back(positions(row).tovector());
    }
    return values;
}

}  // namespace verdet::formats
