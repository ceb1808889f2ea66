#pragma once

#include "core/formats/row_writer.h"

namespace verdet::formats {

/// VOTable 1.4 with TABLEDATA. Provenance goes in the table's PARAM elements.
void write_votable(const RowWriter& rows, const RowWriter::Sink& sink);

}  // namespace verdet::formats
