#pragma once

#include <bit>

#include "core/formats/table_io.h"

namespace verdet::formats {

/// What a column's written cells need of a binary format.
struct ColumnSummary {
    std::size_t longest_text = 1;
    bool is_ascii = true;
    bool has_undefined = false;  ///< This and the next are for integers.
    bool fits_32_bits = true;
};

/// The chosen rows of a table, on their way to a file.
class RowWriter {
public:
    using Encode = std::function<void(std::size_t row, std::string& bytes)>;
    using Sink = std::function<void(std::string_view bytes)>;

    RowWriter(const Table& table, const WriteOptions& options, const Control& control)
        : table_(table), options_(options), control_(control) {}

    const std::vector<Column>& columns() const { return table_.columns; }
    const Provenance& provenance() const { return options_.provenance; }
    std::size_t rows() const { return options_.rows ? options_.rows->size() : table_.rows; }

    std::vector<ColumnSummary> summarise() const;

    /// Encodes blocks of rows on all threads, and hands them to the sink in order.
    void write(const Encode& encode, const Sink& sink) const;

private:
    std::size_t table_row(std::size_t k) const { return options_.rows ? (*options_.rows)[k] : k; }

    const Table& table_;
    const WriteOptions& options_;
    const Control& control_;
};

/// One field of a record of fixed width. An undefined integer is its type's lowest value.
struct RecordField {
    Column::Type type;
    std::size_t width;
};
RecordField record_field(const Column& column, const ColumnSummary& summary);

/// Packs rows into records, for FITS and HDF5.
RowWriter::Encode record_encoder(const std::vector<Column>& columns, std::vector<RecordField> fields,
                                 std::endian order);

}  // namespace verdet::formats
