#pragma once

#include "core/formats/error.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {

struct Dialect {
    char delimiter = ' ';
    bool decimal_comma = false;
    std::size_t columns = 0;  ///< What most records have; 0 when there are none.
};

/// The delimiter that splits the first records most evenly, and the decimal mark that their numbers use.
Dialect detect_dialect(std::string_view text, const std::filesystem::path& path);

/// Whether a record has the dialect's columns, apart from empty cells at its end.
bool has_columns(const DelimitedReader& reader, std::size_t columns);

/// Throws FormatError unless it has.
void check_columns(const DelimitedReader& reader, std::size_t columns, const std::filesystem::path& path);

/// A line of dashes or the like, drawn under a header or around a table.
bool is_rule(std::string_view record);

[[noreturn]] void fail_not_a_number(const std::filesystem::path& path, std::string_view cell, std::string_view column,
                                    FormatError::Place place);

}  // namespace verdet::formats
