#pragma once

#include "core/formats/input_file.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// The cells of a binary table, read straight from the file: CFITSIO would read them one at a time, on one thread.
struct BinaryRows {
    /// Where a column's cells are in a row.
    struct Field {
        std::size_t offset = 0;
        std::size_t bytes = 0;
        std::size_t value_bytes = 1;
        bool in_heap = false;  ///< The row holds a P or Q descriptor.
    };

    InputPtr file;
    std::uint64_t data_start = 0;
    std::uint64_t row_bytes = 0;
    std::uint64_t heap_start = 0;
    std::uint64_t heap_bytes = 0;

    /// The cells of some rows, field after field.
    void read(std::span<const Field> fields, std::size_t first, std::size_t count, ArrayCells& out) const;
};

}  // namespace verdet::formats
