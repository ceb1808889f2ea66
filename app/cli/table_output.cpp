#include "app/cli/table_output.h"

#include <iostream>

#include "app/cli/console.h"
#include "core/analysis/export.h"
#include "core/formats/error.h"
#include "core/formats/output_file.h"

namespace verdet::cli {

void TableOutput::add_to(Command& command) {
    command.add("-o,--output", "OUT",
                Text::tr("Write a .csv, .tsv, .fits, .xml or .h5 file instead of CSV on standard output."),
                [this](const std::string& text) {
                    path = text;
                    if (formats::table_format(path)) return;
                    throw UsageError(Text::tr("The name must end in .csv, .tsv, .fits, .xml or .h5."));
                });
    command.add("--keep", "LIST", Text::tr("Write only these columns, such as name,verdict,p_complex."),
                [this](const std::string& list) { kept_columns = split(list); });
}

Table TableOutput::kept(const Table& table) const {
    if (kept_columns.empty()) return table;
    Table result{table.rows};
    for (const std::string& name : kept_columns) {
        const Column* column = table.find(name);
        if (!column) throw UsageError(Text::tr("--keep: there is no column “%1”.").arg(formats::excerpt(name)));
        if (!result.find(name)) result.columns.push_back(*column);
    }
    return result;
}

void TableOutput::check(const Table& table) const {
    kept(table);
    if (!path.empty()) formats::check_output(path);
}

void TableOutput::write(const Table& table, const formats::WriteOptions& options) const {
    const Progress progress(Text::tr("Writing"));
    // A percentage would be written over the rows.
    if (path.empty()) return formats::write_csv(std::cout, kept(table), options, {progress.control().stop});
    formats::write_table(path, kept(table), options, progress.control());

    const formats::TableFormat format = *formats::table_format(path);
    if (format == formats::TableFormat::csv || format == formats::TableFormat::hdf5 || !kept_columns.empty()) return;
    if (const QString note = missing_positions_note(table, options.rows); !note.isEmpty()) tell(note);
}

}  // namespace verdet::cli
