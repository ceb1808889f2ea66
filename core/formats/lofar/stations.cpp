#include "core/formats/lofar/stations.h"

#include <algorithm>
#include <cmath>

#include "core/formats/error.h"
#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {

std::vector<StationEntry> read_station_table(const std::filesystem::path& path,
                                             std::span<const std::string> set_columns) {
    const Table table = read_table(path).table;
    const auto column = [&](std::string_view name, const QString& remedy) {
        if (const Column* found = find_column(table, {name})) return found;
        throw FormatError(FormatError::Kind::malformed, path, Text::tr("There is no column %1.").arg(excerpt(name)),
                          remedy);
    };
    const auto number = [&](const Column* from, std::size_t row) {
        if (const double value = cell_number(*from, row); std::isfinite(value)) return value;
        throw FormatError(FormatError::Kind::malformed, path,
                          Text::tr("The value \"%1\" of %2 is not a number.")
                              .arg(excerpt(cell_text(*from, row)), excerpt(from->name)),
                          Text::tr("Correct it, or remove the row."), {.row = row + 1});
    };

    const QString needed = Text::tr("A table of stations needs the columns name, x_m, y_m and z_m.");
    const Column* name = column("name", needed);
    const std::array axes{column("x_m", needed), column("y_m", needed), column("z_m", needed)};
    const Column* band = find_column(table, {"band"});
    const Column* rotation = find_column(table, {"hba_rotation_deg"});
    std::vector<const Column*> sets;
    for (const std::string& set : set_columns)
        sets.push_back(column(set, Text::tr("A set of stations is a column that holds 1 for each of its members.")));

    std::vector<StationEntry> stations;
    for (std::size_t row = 0; row < table.rows; ++row) {
        const auto holds_row = [&](const Column* set) {
            return !cell_text(*set, row).empty() && number(set, row) == 1;
        };
        if (!sets.empty() && std::ranges::none_of(sets, holds_row)) continue;
        StationEntry station{cell_text(*name, row), {number(axes[0], row), number(axes[1], row), number(axes[2], row)}};
        if (rotation && !cell_text(*rotation, row).empty()) station.rotation_deg = number(rotation, row);
        if (band) station.band = cell_text(*band, row);
        stations.push_back(std::move(station));
    }
    return stations;
}

}  // namespace verdet::formats
