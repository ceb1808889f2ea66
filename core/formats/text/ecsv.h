#pragma once

#include "core/formats/input_file.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// Astropy's description of a table's columns, in YAML. It heads an ECSV file, and stands beside a table in HDF5.
struct AstropyHeader {
    struct Field {
        std::string name, unit, datatype, description;
    };
    std::vector<Field> fields;
    char delimiter = ' ';
    Provenance meta;
};

AstropyHeader parse_astropy_header(std::string_view yaml, const InputFile& file);
std::vector<std::string> astropy_header_lines(const std::vector<Column>& columns);

/// The type of column that holds one of NumPy's types.
Column::Type type_of_datatype(std::string_view datatype);

StoredTable read_ecsv(const InputFile& file);

}  // namespace verdet::formats
