#pragma once

#include "core/formats/hdf5/file.h"
#include "core/formats/input_file.h"
#include "core/formats/row_writer.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// The dataset's attribute `unit` or `units`.
std::string unit_of(const Hdf5Dataset& dataset);

/// A dataset with one number or string a row, loaded on first use. Nothing for any other.
std::optional<Column> lazy_column(const Hdf5Dataset& dataset);

/// The first compound dataset, which is how Astropy stores a table; else the root's datasets of one dimension.
StoredTable read_hdf5_table(const InputFile& file);

/// The compound dataset "table", with units and descriptions where Astropy looks for them.
void write_hdf5_table(const RowWriter& rows, const OutputFile& output);

}  // namespace verdet::formats
