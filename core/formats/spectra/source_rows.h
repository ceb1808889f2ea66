#pragma once

#include "core/formats/spectra/reading.h"
#include "core/formats/spectra/sky_columns.h"

namespace verdet::formats {

using RowGroup = std::vector<std::uint32_t>;

/// Whether a row repeats another's cell, or leaves it blank, as under a merged cell.
bool repeats_cell(const Column& column, std::size_t earlier, std::size_t row);

/// The rows for each value of the columns, in order of first appearance. A blank row belongs with the one above it.
std::vector<RowGroup> group_rows(std::span<const Column> keys, const RowGroup& rows);

/// Finds the spectra among rows that no name tells apart.
class SpectrumSplitter {
public:
    /// `others` are the columns that hold no channel's numbers. `freq_hz` has a value for each of their rows.
    SpectrumSplitter(const Table& others, std::span<const double> freq_hz, Reading& reading);

    /// Splits by position, by date, where the frequencies start again, or by any column that explains why they repeat.
    /// Leaves out the rows with a stray frequency. Throws FormatError if frequencies repeat and nothing says why.
    void split(RowGroup rows, std::vector<RowGroup>& spectra);

private:
    std::vector<RowGroup> by_position(const RowGroup& rows) const;
    std::vector<RowGroup> by_date(const RowGroup& rows) const;
    std::vector<RowGroup> by_restart(const RowGroup& rows) const;
    std::vector<RowGroup> by_any_column(const RowGroup& rows) const;
    std::vector<double> frequencies(const RowGroup& rows) const;
    void drop_strays(RowGroup& rows);
    void note(const QString& text);

    const Table& others_;
    std::span<const double> freq_hz_;
    Reading& reading_;
    SkyColumns sky_;
    const Column* date_;
};

}  // namespace verdet::formats
