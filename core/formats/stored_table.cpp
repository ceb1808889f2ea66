#include "core/formats/stored_table.h"

#include <algorithm>
#include <memory>

#include "core/common/constants.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

std::optional<ParsedArrays> bracketed_lists(const Column& column, std::size_t rows) {
    if (column.type != Column::Type::text) return {};
    ParsedArrays lists;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::string cell = column.text(row);
        const std::string_view text = trimmed(cell);
        if (!text.empty() && !(text.starts_with('[') && text.ends_with(']') && lists.append_text(text))) return {};
        lists.end_cell();
    }
    if (lists.values.empty()) return {};
    return lists;
}

}  // namespace

bool ParsedArrays::append_text(std::string_view text) {
    const auto separates = [](char c) {
        return static_cast<unsigned char>(c) <= ' ' || c == ',' || c == '[' || c == ']';
    };
    for (const auto* at = text.begin(); (at = std::find_if_not(at, text.end(), separates)) != text.end();) {
        const std::string_view word(at, std::find_if(at, text.end(), separates));
        const auto value = parse_number(word);
        if (!value && !is_missing(word)) return false;
        values.push_back(value.value_or(undefined));
        at = word.end();
    }
    return true;
}

void adopt_arrays(StoredTable& table, std::vector<std::pair<ArrayColumn, ParsedArrays>> arrays, bool with_lists) {
    std::erase_if(table.scalars.columns, [&](const Column& column) {
        auto lists = with_lists ? bracketed_lists(column, table.scalars.rows) : std::nullopt;
        if (lists) arrays.emplace_back(ArrayColumn{column.name, column.unit, column.description}, std::move(*lists));
        return lists.has_value();
    });
    const auto held = std::make_shared<std::vector<ParsedArrays>>();
    for (auto& [column, cells] : arrays) {
        const auto is_long = [](std::size_t start, std::size_t end) { return end - start > 1; };
        column.single = std::ranges::adjacent_find(cells.starts, is_long) == cells.starts.end();
        table.arrays.push_back(column);
        held->push_back(std::move(cells));
    }
    table.read_arrays = [held](std::span<const std::size_t> columns, std::size_t first, std::size_t count,
                               ArrayCells& out) {
        out.cells.clear();
        for (const std::size_t column : columns) {
            const auto& [values, starts] = (*held)[column];
            for (std::size_t row = first; row < first + count; ++row) {
                out.cells.emplace_back(reinterpret_cast<const char*>(values.data() + starts[row]),
                                       (starts[row + 1] - starts[row]) * sizeof(double));
            }
        }
    };
}

}  // namespace verdet::formats
