#pragma once

#include "core/formats/output_file.h"
#include "core/formats/row_writer.h"

namespace verdet::formats {

/// A binary table in the first extension. Provenance goes in its header, as PROVn = 'key=value'.
void write_fits_table(const RowWriter& rows, OutputFile& output);

}  // namespace verdet::formats
