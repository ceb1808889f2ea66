#pragma once

#include "core/formats/input_file.h"
#include "core/formats/row_writer.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// Integers or reals if every cell is one or is missing; text if not, or if digits would be lost, as in "007".
Column infer_column(std::string name, std::vector<std::string> cells, bool decimal_comma = false);

/// Delimited text with a header. Without one, the columns are named col1, col2 and so on.
StoredTable read_text_table(const InputFile& file, std::span<const std::string> text_columns);

/// Text that a spreadsheet would run as a formula gets an apostrophe before it, which read_text_table takes off.
void write_delimited(const RowWriter& rows, char delimiter, const RowWriter::Sink& sink);

}  // namespace verdet::formats
