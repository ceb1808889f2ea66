#include "core/formats/row_writer.h"

#include <QtEndian>
#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>

#include "core/common/parallel.h"

namespace verdet::formats {
namespace {

constexpr std::size_t rows_a_block = 256;

template <class T>
void put_number(T value, std::endian order, char* bytes) {
    order == std::endian::big ? qToBigEndian(value, bytes) : qToLittleEndian(value, bytes);
}

template <class T>
bool holds_integer(double value) {
    return std::abs(value) < -static_cast<double>(std::numeric_limits<T>::min());
}

template <class T>
T integer_or_null(double value) {
    return holds_integer<T>(value) ? static_cast<T>(value) : std::numeric_limits<T>::min();
}

void summarise_cell(const Column& column, std::size_t row, ColumnSummary& summary) {
    if (column.type == Column::Type::text) {
        const std::string text = column.text(row);
        summary.longest_text = std::max(summary.longest_text, text.size());
        summary.is_ascii &= std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    } else if (column.type == Column::Type::integer) {
        const double value = column.number(row);
        const bool defined = holds_integer<qint64>(value);
        summary.has_undefined |= !defined;
        summary.fits_32_bits &= !defined || holds_integer<qint32>(value);
    }
}

}  // namespace

std::vector<ColumnSummary> RowWriter::summarise() const {
    std::vector<ColumnSummary> whole(columns().size());
    std::mutex mutex;
    parallel_blocks(rows(), 16 * rows_a_block, [&](std::size_t first, std::size_t last) {
        control_.check();
        std::vector<ColumnSummary> part(whole.size());
        for (std::size_t k = first; k < last; ++k) {
            for (std::size_t c = 0; c < part.size(); ++c) summarise_cell(columns()[c], table_row(k), part[c]);
        }
        const std::scoped_lock lock(mutex);
        for (std::size_t c = 0; c < part.size(); ++c) {
            whole[c].longest_text = std::max(whole[c].longest_text, part[c].longest_text);
            whole[c].is_ascii &= part[c].is_ascii;
            whole[c].has_undefined |= part[c].has_undefined;
            whole[c].fits_32_bits &= part[c].fits_32_bits;
        }
    });
    return whole;
}

void RowWriter::write(const Encode& encode, const Sink& sink) const {
    // While one wave of blocks is encoded, the first task of the wave writes the one before.
    const std::size_t blocks_a_wave = 16 * static_cast<std::size_t>(thread_limit());
    const std::size_t wave_rows = blocks_a_wave * rows_a_block;
    std::vector<std::string> encoding(blocks_a_wave);
    std::vector<std::string> encoded(blocks_a_wave);
    for (std::size_t start = 0; start < rows() + wave_rows; start += wave_rows) {
        parallel_blocks(blocks_a_wave + 1, 1, [&](std::size_t task, std::size_t) {
            if (task == 0) {
                for (const std::string& bytes : encoded) {
                    if (!bytes.empty()) sink(bytes);
                }
                return;
            }
            // A local string keeps threads from writing to one cache line.
            std::string bytes = std::move(encoding[task - 1]);
            bytes.clear();
            const std::size_t first = start + (task - 1) * rows_a_block;
            for (std::size_t k = first; k < std::min(rows(), first + rows_a_block); ++k) encode(table_row(k), bytes);
            encoding[task - 1] = std::move(bytes);
        });
        encoding.swap(encoded);
        control_.report(start < rows() ? static_cast<double>(start) / static_cast<double>(rows()) : 1);
    }
}

RecordField record_field(const Column& column, const ColumnSummary& summary) {
    if (column.type == Column::Type::text) return {column.type, summary.longest_text};
    const bool narrow =
        column.type == Column::Type::real32 || (column.type == Column::Type::integer && summary.fits_32_bits);
    return {column.type, narrow ? 4U : 8U};
}

RowWriter::Encode record_encoder(const std::vector<Column>& columns, std::vector<RecordField> fields,
                                 std::endian order) {
    std::size_t record_bytes = 0;
    for (const RecordField& field : fields) record_bytes += field.width;
    return [&columns, fields = std::move(fields), order, record_bytes](std::size_t row, std::string& bytes) {
        bytes.append(record_bytes, '\0');
        char* at = bytes.data() + bytes.size() - record_bytes;
        for (std::size_t c = 0; c < fields.size(); at += fields[c++].width) {
            const auto [type, width] = fields[c];
            if (type == Column::Type::text) {
                columns[c].text(row).copy(at, width);
                continue;
            }
            const double value = columns[c].number(row);
            if (type == Column::Type::real32) {
                put_number(static_cast<float>(value), order, at);
            } else if (type == Column::Type::real64) {
                put_number(value, order, at);
            } else if (width == sizeof(qint32)) {
                put_number(integer_or_null<qint32>(value), order, at);
            } else {
                put_number(integer_or_null<qint64>(value), order, at);
            }
        }
    };
}

}  // namespace verdet::formats
