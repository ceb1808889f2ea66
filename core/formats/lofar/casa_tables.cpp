#include "core/formats/lofar/casa_tables.h"

#include <casacore/casa/Exceptions/Error.h>
#include <casacore/tables/Tables/ArrayColumn.h>
#include <casacore/tables/Tables/ScalarColumn.h>
#include <casacore/tables/Tables/TableLock.h>
#include <casacore/tables/Tables/TableRecord.h>

#include <algorithm>
#include <mutex>

namespace verdet::formats {
namespace {

/// A main table, if it can be opened, and the way to its subtables.
class MainTable {
public:
    explicit MainTable(const std::filesystem::path& folder) : folder_(folder) {
        try {
            table_ = casacore::Table(folder.string(), no_lock_);
        } catch (const casacore::AipsError& error) {
            // casacore looks for an unknown storage manager as a plug-in, and has no exception type for not finding it.
            if (!error.getMesg().startsWith("Shared library ")) throw;
            if (!std::filesystem::exists(folder / "OBSERVATION")) throw UnreadableSelection(error.what());
        }
    }

    const casacore::Table& table() const { return table_; }

    /// A selection has no subtables in its folder: its keywords lead to those of the set that it was made from.
    casacore::Table subtable(const char* name) const {
        if (!table_.isNull() && table_.keywordSet().isDefined(name)) return table_.keywordSet().asTable(name, no_lock_);
        return casacore::Table((folder_ / name).string(), no_lock_);
    }

private:
    std::filesystem::path folder_;
    casacore::TableLock no_lock_{casacore::TableLock::NoLocking};
    casacore::Table table_;
};

template <typename T, typename Visit>
void visit_column(const casacore::Table& table, const char* name, const Visit& visit) {
    constexpr casacore::rownr_t block_rows = 1 << 20;
    const casacore::ScalarColumn<T> column(table, name);
    for (casacore::rownr_t row = 0; row < table.nrow(); row += block_rows) {
        const casacore::Slicer rows(casacore::Slice(row, std::min(block_rows, table.nrow() - row)));
        for (const T value : column.getColumnRange(rows)) visit(value);
    }
}

/// The rows of a subtable that a column of the main table refers to. All of them, where there is no such column.
std::set<int> used_rows(const casacore::Table& main, const char* column, const casacore::Table& subtable) {
    std::set<int> rows;
    if (main.isNull() || !main.tableDesc().isColumn(column)) {
        for (casacore::rownr_t row = 0; row < subtable.nrow(); ++row) rows.insert(static_cast<int>(row));
    } else {
        visit_column<int>(main, column, [&](int row) { rows.insert(row); });
    }
    return rows;
}

/// casacore checks row numbers only in its debug builds.
casacore::rownr_t checked_row(const casacore::Table& table, int row, const char* column) {
    if (row < 0 || static_cast<casacore::rownr_t>(row) >= table.nrow()) throw std::out_of_range(column);
    return row;
}

void read_times(const casacore::Table& main, const casacore::Table& observations, CasaTables& values) {
    if (main.isNull()) {
        const casacore::ArrayColumn<double> ranges(observations, "TIME_RANGE");
        const std::vector<double> range_s = ranges(checked_row(observations, 0, "TIME_RANGE")).tovector();
        values.start_mjd_s = range_s.at(0);
        values.end_mjd_s = range_s.at(1);
        return;
    }
    // TIME is the middle of a sample.
    const double half_interval_s = casacore::ScalarColumn<double>(main, "INTERVAL")(0) / 2;
    values.start_mjd_s = values.end_mjd_s = casacore::ScalarColumn<double>(main, "TIME")(0);
    visit_column<double>(main, "TIME", [&](double time_s) {
        values.start_mjd_s = std::min(values.start_mjd_s, time_s - half_interval_s);
        values.end_mjd_s = std::max(values.end_mjd_s, time_s + half_interval_s);
    });
}

void read_channels(const MainTable& main, CasaTables& values) {
    const casacore::Table windows = main.subtable("SPECTRAL_WINDOW");
    std::set<int> used{0};
    if (windows.nrow() > 1) {
        used.clear();
        const casacore::Table descriptions = main.subtable("DATA_DESCRIPTION");
        const casacore::ScalarColumn<int> window(descriptions, "SPECTRAL_WINDOW_ID");
        for (const int row : used_rows(main.table(), "DATA_DESC_ID", descriptions))
            used.insert(window(checked_row(descriptions, row, "DATA_DESC_ID")));
    }
    const casacore::ArrayColumn<double> channels(windows, "CHAN_FREQ");
    for (const int row : used)
        for (const double freq_hz : channels(checked_row(windows, row, "SPECTRAL_WINDOW_ID")))
            values.channels_hz.push_back(freq_hz);
}

/// A column names one frame for all its rows, or another column that holds a code for each.
std::string direction_frame(const casacore::Table& table, const casacore::TableRecord& info, casacore::rownr_t row) {
    if (!info.isDefined("VarRefCol")) return info.asString("Ref");
    const auto code = static_cast<unsigned>(casacore::ScalarColumn<int>(table, info.asString("VarRefCol"))(row));
    const std::vector<unsigned> codes = info.asArrayuInt("TabRefCodes").tovector();
    const auto place = std::find(codes.begin(), codes.end(), code) - codes.begin();
    return info.asArrayString("TabRefTypes").tovector().at(place);
}

void read_field(const casacore::Table& fields, const casacore::Table& observations, CasaTables& values) {
    const casacore::rownr_t row = checked_row(fields, *values.field_ids.begin(), "FIELD_ID");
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
    const MainTable main(measurement_set);
    values.rows_read = !main.table().isNull();
    if (values.rows_read && main.table().nrow() == 0) return values;
    const casacore::Table fields = main.subtable("FIELD");
    values.field_ids = used_rows(main.table(), "FIELD_ID", fields);
    if (values.field_ids.empty()) return values;
    const casacore::Table observations = main.subtable("OBSERVATION");
    read_times(main.table(), observations, values);
    read_field(fields, observations, values);
    read_channels(main, values);

    const casacore::Table antennas = main.subtable("ANTENNA");
    const casacore::ScalarColumn<casacore::String> names(antennas, "NAME");
    const casacore::ArrayColumn<double> positions(antennas, "POSITION");
    for (casacore::rownr_t row = 0; row < antennas.nrow(); ++row) {
        values.antenna_names.push_back(names(row));
        values.antenna_positions_m.push_back(positions(row).tovector());
    }
    return values;
}

}  // namespace verdet::formats
