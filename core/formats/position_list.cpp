#include "core/formats/position_list.h"

#include <cmath>

#include "core/formats/error.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/table_io.h"

namespace verdet::formats {

void name_bare_positions(Table& table) {
    auto& columns = table.columns;
    if (table.rows == 0 || columns.empty() || columns[0].name != "col1") return;
    const bool starts_with_name =
        columns.size() % 2 == 1 &&
        (columns.size() == 7 || (columns[0].text && std::isnan(parse_angle_deg(columns[0].text(0), true))));
    std::vector<const char*> names = {"ra", "dec"};
    if (columns.size() >= 6) names = {"RAh", "RAm", "RAs", "DEd", "DEm", "DEs"};
    if (starts_with_name) names.insert(names.begin(), "name");
    if (names.size() != columns.size()) return;
    for (std::size_t k = 0; k < names.size(); ++k) columns[k].name = names[k];
}

Table read_position_list(const std::filesystem::path& path) {
    Table table = read_table(path).table;
    name_bare_positions(table);
    const RowLabels labels(table);
    if (!labels.has_positions() || table.rows == 0) {
        throw FormatError(FormatError::Kind::malformed, path, Text::tr("The table holds no sky positions."),
                          Text::tr("Name two columns ra and dec."));
    }
    for (std::size_t row = 0; row < table.rows; ++row) {
        const SkyPosition position = labels.position(row);
        if (std::abs(position.ra_deg) <= 360 && std::abs(position.dec_deg) <= 90) continue;
        throw FormatError(FormatError::Kind::malformed, path, Text::tr("This row has no valid position."),
                          Text::tr("Give degrees, or hh:mm:ss and dd:mm:ss."), {.row = row + 1});
    }
    return table;
}

}  // namespace verdet::formats
