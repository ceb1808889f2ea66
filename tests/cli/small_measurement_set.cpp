#include "tests/cli/small_measurement_set.h"

#include <casacore/tables/DataMan/StManAipsIO.h>
#include <casacore/tables/Tables/ArrColDesc.h>
#include <casacore/tables/Tables/ArrayColumn.h>
#include <casacore/tables/Tables/ScaColDesc.h>
#include <casacore/tables/Tables/ScalarColumn.h>
#include <casacore/tables/Tables/SetupNewTab.h>
#include <casacore/tables/Tables/TableRecord.h>

namespace verdet::test {
namespace {

struct UninstalledManager : casacore::StManAipsIO {
    casacore::DataManager* clone() const override { return new UninstalledManager; }
    casacore::String dataManagerType() const override { return "LofarStMan"; }
};

casacore::Table make_table(const std::filesystem::path& path, int rows) {
    casacore::SetupNewTable setup(path.string(), casacore::TableDesc(), casacore::Table::New);
    return casacore::Table(setup, rows);
}

template <typename T>
void put(casacore::Table& table, const char* name, const std::vector<T>& values) {
    table.addColumn(casacore::ScalarColumnDesc<T>(name));
    for (std::size_t row = 0; row < values.size(); ++row) casacore::ScalarColumn<T>(table, name).put(row, values[row]);
}

void put_arrays(casacore::Table& table, const char* name, const std::vector<std::vector<double>>& values) {
    table.addColumn(casacore::ArrayColumnDesc<double>(name));
    for (std::size_t row = 0; row < values.size(); ++row)
        casacore::ArrayColumn<double>(table, name).put(row, casacore::Vector<double>(values[row]));
}

}  // namespace

void SmallMeasurementSet::write(const std::filesystem::path& path, const std::filesystem::path& selection) const {
    casacore::Table main = make_table(path, 2);
    put<double>(main, "TIME", {4931250070, 4931257260});
    put<double>(main, "INTERVAL", {10, 10});
    put<int>(main, "FIELD_ID", fields);
    put<int>(main, "DATA_DESC_ID", {1, 0});
    if (raw) main.addColumn(casacore::ScalarColumnDesc<int>("ANTENNA1"), UninstalledManager());
    const auto make_subtable = [&](const char* name, int rows) {
        casacore::Table table = make_table(path / name, rows);
        main.rwKeywordSet().defineTable(name, table);
        return table;
    };

    casacore::Table field = make_subtable("FIELD", 1);
    put<casacore::String>(field, "NAME", {"<b>field"});
    put_arrays(field, "PHASE_DIR", {{-19.25 * M_PI / 180, dec_deg * M_PI / 180}});
    casacore::TableRecord info;
    info.define("Ref", frame);
    casacore::TableColumn(field, "PHASE_DIR").rwKeywordSet().defineRecord("MEASINFO", info);

    casacore::Table window = make_subtable("SPECTRAL_WINDOW", 2);
    const double last_hz = freq_hz + last_row_offset_hz;
    put_arrays(window, "CHAN_FREQ", {{freq_hz - 1e5, freq_hz + 1e5}, {last_hz - 1e5, last_hz + 1e5}});
    casacore::Table description = make_subtable("DATA_DESCRIPTION", 2);
    put<int>(description, "SPECTRAL_WINDOW_ID", {1, 0});
    casacore::Table observation = make_subtable("OBSERVATION", 1);
    put<casacore::String>(observation, "TELESCOPE_NAME", {"LOFAR"});
    put_arrays(observation, "TIME_RANGE", {{4931250065, 4931260865}});

    casacore::Table antenna = make_subtable("ANTENNA", 5);
    put<casacore::String>(antenna, "NAME", {"CS002HBA0", "CS002HBA1", "CS003HBA0", "CS003HBA1", "RS106HBA"});
    std::vector<std::vector<double>> positions_m;
    for (const double east_m : {0, 60, 200, 330, 8000}) positions_m.push_back({3826577, first_y_m + east_m, 5064892});
    put_arrays(antenna, "POSITION", positions_m);

    if (!selection.empty())
        main(casacore::RowNumbers(std::vector<casacore::rownr_t>{1})).rename(selection.string(), casacore::Table::New);
}

}  // namespace verdet::test
