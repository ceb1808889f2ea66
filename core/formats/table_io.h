#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/common/control.h"
#include "core/spectra/table.h"

namespace verdet::formats {

/// What made a file, as keys (letters, digits and underscores) and values.
using Provenance = std::vector<std::pair<std::string, std::string>>;

enum class TableFormat { csv, tsv, fits, votable, hdf5 };

/// From the extension, in any case: .csv .tsv .fits .fit .xml .vot .h5 .hdf5.
std::optional<TableFormat> table_format(const std::filesystem::path& path);

struct WriteOptions {
    /// The rows to write, in order. All of them when absent.
    std::optional<std::span<const std::uint32_t>> rows;
    /// CSV and TSV hold only the header and the rows, so that any program reads them: there, use columns instead.
    Provenance provenance;
};

/// Replaces `path` atomically, in the format of its extension. Throws FormatError or Cancelled.
void write_table(const std::filesystem::path& path, const Table& table, const WriteOptions& options = {},
                 const Control& control = {});

/// Stops at the stream's first failure, which the caller checks.
void write_csv(std::ostream& out, const Table& table, const WriteOptions& options = {}, const Control& control = {});

struct TableFile {
    Table table;
    Provenance provenance;
};

/// The scalar columns of delimited text, ECSV, or the first table of a FITS, VOTable or HDF5 file, held in memory.
/// A table from write_table comes back with the same cells. Text states no types or units, so its columns come back as
/// integer, real64 or text, whichever fits, and those in `text_columns` as text. Throws FormatError.
TableFile read_table(const std::filesystem::path& path, std::span<const std::string> text_columns = {});

}  // namespace verdet::formats
