#pragma once

#include "core/formats/encoding.h"
#include "core/formats/table_io.h"

namespace verdet::formats {

/// A column whose cells are arrays of numbers.
struct ArrayColumn {
    std::string name;
    std::string unit;
    std::string description;
    Encoding encoding;
    bool single = false;  ///< No cell has more than one value.
};

/// Undecoded cells, column after column. Reusing one saves allocating its buffer.
struct ArrayCells {
    std::vector<std::string_view> cells;
    std::vector<char> buffer;
};

/// A table as any of the formats holds it.
struct StoredTable {
    Table scalars;
    std::vector<ArrayColumn> arrays;
    Provenance provenance;
    std::function<void(std::span<const std::size_t> arrays, std::size_t first, std::size_t count, ArrayCells&)>
        read_arrays;

    /// Where scalars load on first use, this loads them all, throws on failure, and lets go of the file.
    std::function<void()> load_scalars;

    Provenance header;  ///< Keywords that may say how it was observed, or in which frame its positions are.
};

/// The cells of an array column, parsed into memory.
struct ParsedArrays {
    std::vector<double> values;
    std::vector<std::size_t> starts{0};

    /// Appends numbers with spaces or commas between them, perhaps in brackets. False if the text holds anything else.
    bool append_text(std::string_view text);
    void end_cell() { starts.push_back(values.size()); }
};

/// Gives a table array columns that are held in memory. `with_lists`, text columns that hold only lists such as
/// "[0.01]" join them: Astropy writes arrays so in ECSV, and at times in VOTable.
void adopt_arrays(StoredTable& table, std::vector<std::pair<ArrayColumn, ParsedArrays>> arrays, bool with_lists);

}  // namespace verdet::formats
