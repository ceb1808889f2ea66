#include "core/formats/spectra/open_file.h"

#include "core/formats/cube/cube_file.h"
#include "core/formats/fits/table_reader.h"
#include "core/formats/hdf5/spectra_reader.h"
#include "core/formats/spectra/array_rows.h"
#include "core/formats/text/ecsv.h"
#include "core/formats/text/journal_table.h"
#include "core/formats/text/spectra_reader.h"
#include "core/formats/votable/reader.h"

namespace verdet::formats {
namespace {

SourcePtr open_source(Reading& reading, const ReadOptions& options) {
    const InputFile& file = *reading.file;
    switch (const auto format = file.format()) {
    case InputFile::Format::text: {
        const auto own = options.columns_by_file.find(file.path());
        return read_text_spectra(reading, own != options.columns_by_file.end() ? own->second : options.columns);
    }
    case InputFile::Format::journal: return spectra_from_table(read_journal_table(file), reading);
    case InputFile::Format::ecsv:
    case InputFile::Format::votable:
        reading.held_bytes = file.size();
        return spectra_from_table(
            format == InputFile::Format::ecsv ? read_ecsv(file) : read_votable(file, reading.control), reading);
    case InputFile::Format::hdf5: return open_hdf5_spectra(reading);
    case InputFile::Format::fits: break;
    }
    auto table = open_fits_table(reading.file, holds_spectra);
    if (!table && is_fits_cube(reading.file)) return nullptr;
    return spectra_from_table(std::move(table).value_or(StoredTable()), reading);
}

}  // namespace

OpenedFile open_spectra_file(const VersionPtr& version, const ReadOptions& options, const Control& control) {
    try {
        Reading reading{std::make_shared<const InputFile>(version, control), control};
        SourcePtr source = open_source(reading, options);
        return {version, std::move(source), std::move(reading.notes), reading.held_bytes, reading.is_in_memory};
    } catch (const std::bad_alloc&) {
        throw FormatError(FormatError::Kind::over_limit, version->path(),
                          Text::tr("There is not enough memory to read the file."),
                          Text::tr("Split it, or convert it to HDF5 or FITS, which are read a part at a time."));
    }
}

}  // namespace verdet::formats
