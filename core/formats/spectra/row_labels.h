#pragma once

#include <optional>

#include "core/formats/spectra/sky_columns.h"

namespace verdet::formats {

/// Finds the names and sky positions among a table's columns, whatever they are called there.
class RowLabels {
public:
    explicit RowLabels(const Table& table);

    bool has_names() const { return name_.has_value(); }
    bool has_positions() const { return static_cast<bool>(position_); }

    /// Empty when the row has none. A column that only numbers the rows gives "`stem`_7".
    std::string name(std::size_t row, std::string_view stem) const;
    SkyPosition position(std::size_t row) const { return position_ ? position_(row) : SkyPosition{}; }

    /// All the other columns.
    const Table& others() const { return others_; }

private:
    std::optional<Column> name_;
    bool is_numbering_ = false;
    std::function<SkyPosition(std::size_t)> position_;
    Table others_;
};

/// A source whose names, positions and extras are a table's. Rows without a name are named after the file.
class LabelledSource : public SpectraSource {
public:
    LabelledSource(const Table& table, std::string stem) : labels_(table), stem_(std::move(stem)) {}

    std::size_t size() const final { return labels_.others().rows; }
    std::string name(std::size_t row) const final;
    SkyPosition position(std::size_t row) const final { return labels_.position(row); }
    Table extras() const final;

protected:
    /// Spectra with a name and a position, and nothing else yet.
    std::vector<Spectrum> labelled(std::size_t first, std::size_t count) const;

private:
    RowLabels labels_;
    std::string stem_;
};

}  // namespace verdet::formats
