#include "core/formats/table_tools.h"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <memory>

#include "core/common/constants.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

using Type = Column::Type;

Column without_cells(const Column& column) { return {column.name, column.unit, column.description, column.type}; }

Type common_type(Type a, Type b) {
    if (a == b) return a;
    return a == Type::text || b == Type::text ? Type::text : Type::real64;
}

/// One column of concatenated tables.
struct ColumnPieces {
    struct Piece {
        std::size_t first;
        std::size_t rows;
        Column column;
    };
    std::vector<Piece> pieces;

    const Piece* at(std::size_t row) const {
        const auto after = std::ranges::upper_bound(pieces, row, {}, &Piece::first);
        if (after == pieces.begin()) return nullptr;
        const Piece& piece = *std::prev(after);
        return row - piece.first < piece.rows ? &piece : nullptr;
    }
};

template <class T>
std::function<T(std::size_t)> owning(std::vector<T> values) {
    return
        [cells = std::make_shared<const std::vector<T>>(std::move(values))](std::size_t row) { return (*cells)[row]; };
}

template <class T>
std::function<T(std::size_t)> copied(const std::function<T(std::size_t)>& cell, std::size_t rows) {
    std::vector<T> values(rows);
    for (std::size_t row = 0; row < rows; ++row) values[row] = cell(row);
    return owning(std::move(values));
}

}  // namespace

Column number_column(std::string name, std::vector<double> values, Type type) {
    return {.name = std::move(name), .type = type, .number = owning(std::move(values))};
}

Column text_column(std::string name, std::vector<std::string> values) {
    return {.name = std::move(name), .type = Type::text, .text = owning(std::move(values))};
}

Table copy_cells(const Table& table) {
    Table copy{table.rows};
    for (const Column& column : table.columns) {
        Column& own = copy.columns.emplace_back(without_cells(column));
        if (column.type == Type::text) {
            own.text = copied(column.text, table.rows);
        } else {
            own.number = copied(column.number, table.rows);
        }
    }
    return copy;
}

Table with_failures_caught(Table table, const std::function<void(const FormatError&)>& failed) {
    const auto wrap = [&]<class T>(std::function<T(std::size_t)>& cell, const T& blank) {
        if (!cell) return;
        cell = [read = std::move(cell), failed, blank](std::size_t row) -> T {
            try {
                return read(row);
            } catch (const FormatError& error) {
                if (failed) failed(error);
                return blank;
            }
        };
    };
    for (Column& column : table.columns) {
        wrap(column.number, double{undefined});
        wrap(column.text, std::string());
    }
    return table;
}

void append_number(std::string& text, double value, Type type) {
    if (std::isnan(value)) return;
    std::array<char, 32> digits;
    char* end = nullptr;
    if (type == Type::real32) {
        end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), static_cast<float>(value));
    } else if (type == Type::integer && std::abs(value) < 0x1p63) {
        end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), static_cast<std::int64_t>(value));
    } else {
        end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), value);
    }
    text.append(digits.data(), end - digits.data());
}

std::string cell_text(const Column& column, std::size_t row) {
    if (column.type == Type::text) return column.text(row);
    std::string text;
    append_number(text, column.number(row), column.type);
    return text;
}

double cell_number(const Column& column, std::size_t row) {
    return column.type == Type::text ? parse_number(trimmed(column.text(row))).value_or(undefined) : column.number(row);
}

bool same_column_name(std::string_view a, std::string_view b) {
    return std::ranges::equal(lower_case(a), lower_case(b),
                              [](char x, char y) { return (x == ' ' ? '_' : x) == (y == ' ' ? '_' : y); });
}

const Column* find_column(const Table& table, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (const Column* exact = table.find(name)) return exact;
        const auto found = std::ranges::find_if(
            table.columns, [&](const Column& column) { return same_column_name(column.name, name); });
        if (found != table.columns.end()) return &*found;
    }
    return nullptr;
}

Table concatenate(std::span<const Table> tables) {
    if (tables.size() == 1) return tables.front();
    Table whole;
    std::vector<std::shared_ptr<ColumnPieces>> parts;
    std::map<std::string, std::size_t> index;
    for (const Table& table : tables) {
        for (const Column& column : table.columns) {
            const auto [entry, is_new] = index.try_emplace(column.name, parts.size());
            if (is_new) {
                whole.columns.push_back(without_cells(column));
                parts.push_back(std::make_shared<ColumnPieces>());
            }
            if (table.rows == 0) continue;
            auto& pieces = parts[entry->second]->pieces;
            Type& type = whole.columns[entry->second].type;
            type = pieces.empty() ? column.type : common_type(type, column.type);
            pieces.push_back(
                {whole.rows, table.rows, {.type = column.type, .number = column.number, .text = column.text}});
        }
        whole.rows += table.rows;
    }
    for (std::size_t k = 0; k < parts.size(); ++k) {
        if (whole.columns[k].type == Type::text) {
            whole.columns[k].text = [part = parts[k]](std::size_t row) {
                const auto* piece = part->at(row);
                return piece != nullptr ? cell_text(piece->column, row - piece->first) : std::string();
            };
        } else {
            whole.columns[k].number = [part = parts[k]](std::size_t row) {
                const auto* piece = part->at(row);
                return piece != nullptr ? piece->column.number(row - piece->first) : undefined;
            };
        }
    }
    return whole;
}

Table select_rows(const Table& table, std::vector<std::uint32_t> rows) {
    Table view{rows.size()};
    const auto chosen = std::make_shared<const std::vector<std::uint32_t>>(std::move(rows));
    const auto through = [&]<class T>(const std::function<T(std::size_t)>& cell, const T& absent) {
        return [chosen, cell, absent](std::size_t row) {
            return (*chosen)[row] == no_row ? absent : cell((*chosen)[row]);
        };
    };
    for (const Column& column : table.columns) {
        Column& selected = view.columns.emplace_back(without_cells(column));
        if (column.type == Type::text) {
            selected.text = through(column.text, std::string());
        } else {
            selected.number = through(column.number, double{undefined});
        }
    }
    return view;
}

}  // namespace verdet::formats
