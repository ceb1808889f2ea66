#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "core/formats/error.h"
#include "core/spectra/table.h"

namespace verdet::formats {

/// Columns that own their cells.
Column number_column(std::string name, std::vector<double> values, Column::Type type = Column::Type::real64);
Column text_column(std::string name, std::vector<std::string> values);

/// The same cells, copied out of wherever they live.
Table copy_cells(const Table& table);

/// The same table, but a cell that cannot be read calls `failed`, and is blank unless that throws. Without `failed`, it
/// is for painting alone.
Table with_failures_caught(Table table, const std::function<void(const FormatError&)>& failed = {});

/// Appends a number as cell_text gives it.
void append_number(std::string& text, double value, Column::Type type);

/// A cell of any type as CSV shows it: the shortest digits that read back exactly, and nothing when it is undefined.
std::string cell_text(const Column& column, std::size_t row);

/// A cell of any type as a number, undefined for text that is not one.
double cell_number(const Column& column, std::size_t row);

/// Whether two columns' names differ only in letter case, or in a space for an underscore.
bool same_column_name(std::string_view a, std::string_view b);

/// The first of `names` that the table has, spelt in any of those ways, or null.
const Column* find_column(const Table& table, std::initializer_list<std::string_view> names);

/// The rows of each table in turn, under the union of their columns. No cell is copied.
Table concatenate(std::span<const Table> tables);

/// Stands for a row of undefined cells in select_rows.
inline constexpr std::uint32_t no_row = UINT32_MAX;

/// A view of some rows, in the order given.
Table select_rows(const Table& table, std::vector<std::uint32_t> rows);

}  // namespace verdet::formats
