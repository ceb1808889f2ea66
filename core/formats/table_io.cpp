#include "core/formats/table_io.h"

#include <map>
#include <ostream>

#include "core/formats/fits/table_reader.h"
#include "core/formats/fits/table_writer.h"
#include "core/formats/hdf5/table.h"
#include "core/formats/output_file.h"
#include "core/formats/spectra/observation.h"
#include "core/formats/text/delimited.h"
#include "core/formats/text/ecsv.h"
#include "core/formats/text/journal_table.h"
#include "core/formats/text/table.h"
#include "core/formats/votable/reader.h"
#include "core/formats/votable/writer.h"

namespace verdet::formats {
namespace {

struct StreamFailed : std::exception {};

StoredTable open_stored_table(const InputPtr& file, std::span<const std::string> text_columns) {
    switch (file->format()) {
    case InputFile::Format::text: return read_text_table(*file, text_columns);
    case InputFile::Format::journal: return read_journal_table(*file);
    case InputFile::Format::ecsv: return read_ecsv(*file);
    case InputFile::Format::votable: return read_votable(*file);
    case InputFile::Format::hdf5: return read_hdf5_table(*file);
    case InputFile::Format::fits: break;
    }
    auto table = open_fits_table(file, [](const StoredTable&) { return true; });
    if (!table) throw FormatError(FormatError::Kind::malformed, file->path(), Text::tr("The file holds no table."));
    return std::move(*table);
}

}  // namespace

std::optional<TableFormat> table_format(const std::filesystem::path& path) {
    using enum TableFormat;
    const std::map<std::string, TableFormat> formats = {{".csv", csv},  {".tsv", tsv},     {".fits", fits},
                                                        {".fit", fits}, {".xml", votable}, {".vot", votable},
                                                        {".h5", hdf5},  {".hdf5", hdf5}};
    const auto found = formats.find(lower_case(path.extension().native()));
    if (found == formats.end()) return {};
    return found->second;
}

void write_table(const std::filesystem::path& path, const Table& table, const WriteOptions& options,
                 const Control& control) {
    const auto format = table_format(path);
    if (!format) {
        throw FormatError(FormatError::Kind::unwritable, path, Text::tr("The extension names no table format."),
                          Text::tr("Use .csv, .tsv, .fits, .xml or .h5."));
    }
    OutputFile output(path);
    const RowWriter rows(table, options, control);
    const auto sink = [&](std::string_view bytes) { output.write(bytes); };
    switch (*format) {
    case TableFormat::csv: write_delimited(rows, ',', sink); break;
    case TableFormat::tsv: write_delimited(rows, '\t', sink); break;
    case TableFormat::votable: write_votable(rows, sink); break;
    case TableFormat::fits: write_fits_table(rows, output); break;
    case TableFormat::hdf5: write_hdf5_table(rows, output); break;
    }
    output.commit();
}

void write_csv(std::ostream& out, const Table& table, const WriteOptions& options, const Control& control) {
    try {
        write_delimited(RowWriter(table, options, control), ',', [&](std::string_view bytes) {
            if (!out.write(bytes.data(), bytes.size())) throw StreamFailed();
        });
    } catch (const StreamFailed&) {
        return;
    }
}

TableFile read_table(const std::filesystem::path& path, std::span<const std::string> text_columns) {
    StoredTable stored = open_stored_table(std::make_shared<const InputFile>(path), text_columns);
    if (stored.load_scalars) stored.load_scalars();
    add_header_frame(stored.scalars, stored.header);
    return {std::move(stored.scalars), std::move(stored.provenance)};
}

}  // namespace verdet::formats
