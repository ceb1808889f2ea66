#include "core/formats/fits/table_reader.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/common/constants.h"
#include "core/formats/fits/binary_rows.h"
#include "core/formats/fits/file.h"
#include "core/formats/pages.h"
#include "core/formats/probe.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {
namespace {

using Field = BinaryRows::Field;

/// A page is the scalar bytes of its rows, so one pass over the file serves all columns.
using RecordPages = Pages<std::vector<char>>;

std::string text_of_cell(std::string_view cell) {
    cell = cell.substr(0, cell.find('\0'));
    return valid_utf8(cell.substr(0, cell.find_last_not_of(' ') + 1));
}

std::optional<Encoding::Type> encoding_type(int code) {
    switch (code) {
    case TBYTE: return Encoding::Type::uint8;
    case TSHORT: return Encoding::Type::int16;
    case TLONG: return Encoding::Type::int32;
    case TLONGLONG: return Encoding::Type::int64;
    case TFLOAT: return Encoding::Type::real32;
    case TDOUBLE: return Encoding::Type::real64;
    default: return {};
    }
}

Column::Type column_type(const Encoding& encoding) {
    if (encoding.scale != 1 || encoding.zero != std::trunc(encoding.zero)) return Column::Type::real64;
    if (encoding.is_integer()) return Column::Type::integer;
    return encoding.type == Encoding::Type::real32 && encoding.zero == 0 ? Column::Type::real32 : Column::Type::real64;
}

/// Reads the header of the current table.
class TableHeader {
public:
    explicit TableHeader(const FitsFile& fits) : fits_(fits), is_ours_(fits.text_key(fits_version_key).has_value()) {
        LONGLONG rows = 0;
        fits.call(fits_get_num_rowsll, &rows);
        fits.call(fits_get_num_cols, &columns_);
        check_row_limit(fits.input().path(), rows);
        check_version(fits.input().path(), fits.text_key(fits_version_key).value_or(""));
        rows_ = rows;
    }

    std::size_t rows() const { return rows_; }
    int columns() const { return columns_; }

    std::string text(const char* key, int number) const {
        const std::string value = fits_.text_key(key + std::to_string(number)).value_or("");
        return is_ours_ ? from_header_text(value) : value;
    }

    Column describe(int number) const {
        Column column{text("TTYPE", number), text("TUNIT", number), text("TCOMM", number)};
        if (column.name.empty()) column.name = "col" + std::to_string(number);
        return column;
    }

    Provenance provenance() const {
        Provenance found;
        while (is_ours_) {
            const std::string entry = text(fits_provenance_key, static_cast<int>(found.size()) + 1);
            const std::size_t equals = entry.find('=');
            if (equals == std::string::npos) break;
            found.emplace_back(entry.substr(0, equals), entry.substr(equals + 1));
        }
        return found;
    }

private:
    const FitsFile& fits_;
    bool is_ours_;
    std::size_t rows_ = 0;
    int columns_ = 0;
};

class BinaryTable {
public:
    BinaryTable(const FitsFile& fits, const InputPtr& file)
        : fits_(fits), header_(fits), rows_{file, fits.data_start()} {
        const double row_bytes = fits.number_key("NAXIS1").value_or(0);
        const double table_bytes = row_bytes * static_cast<double>(header_.rows());
        const double data_bytes = table_bytes + fits.number_key("PCOUNT").value_or(0);
        const double heap_offset = fits.number_key("THEAP").value_or(table_bytes);
        const auto file_bytes = static_cast<double>(file->size());
        if (static_cast<double>(rows_.data_start) + data_bytes > file_bytes) file->fail_truncated();
        const bool sizes_agree =
            row_bytes >= 0 && row_bytes < 0x1p53 && heap_offset >= table_bytes && heap_offset <= data_bytes;
        if (!sizes_agree) fail_layout();
        rows_.row_bytes = static_cast<std::uint64_t>(row_bytes);
        rows_.heap_start = rows_.data_start + static_cast<std::uint64_t>(heap_offset);
        rows_.heap_bytes = static_cast<std::uint64_t>(data_bytes - heap_offset);
    }

    StoredTable open() {
        table_ = {.scalars = {header_.rows()}, .provenance = header_.provenance()};
        for (int number = 1; number <= header_.columns(); ++number) add_column(number);
        const auto pages =
            std::make_shared<RecordPages>(header_.rows(), std::bind_front(load_records, rows_, stretches_));
        for (const Scalar& scalar : scalars_) attach(scalar, pages);
        table_.load_scalars = [pages, heap_texts = heap_texts_] {
            pages->load_all();
            for (const auto& texts : heap_texts) texts->load_all();
        };
        table_.read_arrays = [rows = rows_, arrays = arrays_](std::span<const std::size_t> columns, std::size_t first,
                                                              std::size_t count, ArrayCells& out) {
            std::vector<Field> fields;
            for (const std::size_t column : columns) fields.push_back(arrays[column]);
            rows.read(fields, first, count, out);
        };
        return std::move(table_);
    }

private:
    struct Scalar {
        std::size_t column;
        int code;
        std::size_t offset, bytes;  ///< Within a record.
        Encoding encoding;
    };

    [[noreturn]] void fail_layout() const {
        rows_.file->fail_damaged(Text::tr("The sizes in the table's header disagree."));
    }

    static std::vector<char> load_records(const BinaryRows& rows, const std::vector<Field>& stretches,
                                          std::size_t first, std::size_t count) {
        ArrayCells out;
        rows.read(stretches, first, count, out);
        std::size_t bytes = 0;
        for (const Field& stretch : stretches) bytes += stretch.bytes * count;
        std::vector<char> records;
        records.reserve(bytes);
        for (std::size_t row = 0; row < count; ++row) {
            for (std::size_t k = 0; k < stretches.size(); ++k) {
                records.insert(records.end(), out.cells[k * count + row].begin(), out.cells[k * count + row].end());
            }
        }
        return records;
    }

    Encoding encoding_of(int number, Encoding::Type type) const {
        Encoding encoding{type};
        const std::string suffix = std::to_string(number);
        encoding.scale = fits_.number_key("TSCAL" + suffix).value_or(1);
        encoding.zero = fits_.number_key("TZERO" + suffix).value_or(0);
        LONGLONG null = 0;
        int status = 0;
        if (fits_read_key_lnglng(fits_.get(), ("TNULL" + suffix).c_str(), &null, nullptr, &status) == 0)
            encoding.null = null;
        return encoding;
    }

    void add_column(int number) {
        std::string form = header_.text("TFORM", number);
        int code = 0;
        LONGLONG repeat = 0;
        long width = 0;
        int status = 0;
        if (fits_binary_tformll(form.data(), &code, &repeat, &width, &status) != 0 || repeat < 0 ||
            static_cast<std::uint64_t>(repeat) > 8 * rows_.row_bytes) {
            fail_layout();
        }
        Field field{.offset = next_offset_, .in_heap = code < 0};
        code = std::abs(code);
        field.value_bytes = code == TSTRING || code == TBIT ? 1 : width;
        field.bytes = code == TBIT ? (repeat + 7) / 8 : repeat * field.value_bytes;
        if (field.in_heap) field.bytes = repeat * (form.find_first_of("Qq") != std::string::npos ? 16 : 8);
        next_offset_ += field.bytes;
        if (next_offset_ > rows_.row_bytes || (field.in_heap && repeat > 1)) fail_layout();
        if (repeat == 0) return;

        Column column = header_.describe(number);
        const auto type = encoding_type(code);
        if (type && (field.in_heap || repeat > 1)) {
            table_.arrays.push_back(
                {column.name, column.unit, column.description, encoding_of(number, *type), form.ends_with("(1)")});
            arrays_.push_back(field);
        } else if (code == TSTRING && field.in_heap) {
            add_heap_text(std::move(column), field);
        } else if (!field.in_heap && (type || code == TSTRING || (code == TLOGICAL && repeat == 1))) {
            check_string_limit(rows_.file->path(), field.bytes);
            scalars_.push_back({table_.scalars.columns.size(), code, record_bytes_, field.bytes,
                                type ? encoding_of(number, *type) : Encoding()});
            table_.scalars.columns.push_back(std::move(column));
            record_bytes_ += field.bytes;
            if (stretches_.empty() || stretches_.back().offset + stretches_.back().bytes != field.offset)
                stretches_.push_back({field.offset});
            stretches_.back().bytes += field.bytes;
        }
    }

    void add_heap_text(Column column, const Field& field) {
        const auto load = [rows = rows_, field](std::size_t first, std::size_t count) {
            ArrayCells out;
            rows.read({&field, 1}, first, count, out);
            std::vector<std::string> texts;
            for (const std::string_view cell : out.cells) {
                check_string_limit(rows.file->path(), cell.size());
                texts.push_back(text_of_cell(cell));
            }
            return texts;
        };
        heap_texts_.push_back(std::make_shared<Pages<std::vector<std::string>>>(header_.rows(), load));
        column.type = Column::Type::text;
        column.text = paged_cells<std::string>(heap_texts_.back());
        table_.scalars.columns.push_back(std::move(column));
    }

    void attach(const Scalar& scalar, const std::shared_ptr<const RecordPages>& pages) {
        const auto cell = [pages, offset = scalar.offset, stride = record_bytes_](std::size_t row) {
            return pages->holding(row).data() + row % page_rows * stride + offset;
        };
        Column& column = table_.scalars.columns[scalar.column];
        if (scalar.code == TSTRING) {
            column.type = Column::Type::text;
            column.text = [cell, bytes = scalar.bytes](std::size_t row) { return text_of_cell({cell(row), bytes}); };
            return;
        }
        column.type = scalar.code == TLOGICAL ? Column::Type::integer : column_type(scalar.encoding);
        column.number = [cell, encoding = scalar.encoding,
                         is_logical = scalar.code == TLOGICAL](std::size_t row) -> double {
            const char* at = cell(row);
            if (is_logical && *at == 0) return undefined;
            return is_logical ? static_cast<double>(*at == 'T') : encoding.decode(at);
        };
        if (scalar.code != TLONGLONG || scalar.encoding.zero != 0 || column.type != Column::Type::integer) return;
        for (std::size_t row = 0; row < std::min(header_.rows(), page_rows); ++row) {
            if (!(std::abs(column.number(row)) >= largest_exact_integer)) continue;
            column.type = Column::Type::text;
            column.number = nullptr;
            column.text = [cell, encoding = scalar.encoding](std::size_t k) {
                const auto whole = encoding.raw_integer(cell(k));
                return whole == encoding.null ? std::string() : std::to_string(whole);
            };
            return;
        }
    }

    const FitsFile& fits_;
    TableHeader header_;
    BinaryRows rows_;
    StoredTable table_;
    std::size_t next_offset_ = 0;
    std::size_t record_bytes_ = 0;
    std::vector<Field> arrays_;
    std::vector<Field> stretches_;  ///< Of a row, which together make a record.
    std::vector<Scalar> scalars_;
    std::vector<std::shared_ptr<Pages<std::vector<std::string>>>> heap_texts_;
};

StoredTable read_ascii_table(const FitsFile& fits) {
    const TableHeader header(fits);
    if (header.rows() > fits.input().size()) fits.input().fail_truncated();
    StoredTable table{.scalars = {header.rows()}};
    for (int number = 1; number <= header.columns(); ++number) {
        int code = 0;
        LONGLONG width = 0;
        fits.call(fits_get_eqcoltypell, number, &code, nullptr, &width);
        check_string_limit(fits.input().path(), width);
        Column column = header.describe(number);
        int any_null = 0;
        if (code == TSTRING) {
            std::vector<std::string> texts(header.rows());
            std::string cell(width + 1, '\0');
            char* target = cell.data();
            for (std::size_t row = 0; row < texts.size(); ++row) {
                fits.call(fits_read_col_str, number, row + 1, 1, 1, nullptr, &target, &any_null);
                texts[row] = text_of_cell(cell);
            }
            column.type = Column::Type::text;
            column.text = text_column({}, std::move(texts)).text;
        } else {
            std::vector<double> values(header.rows());
            for (std::size_t row = 0; row < values.size(); ++row) {
                int status = 0;
                fits_read_col_dbl(fits.get(), number, row + 1, 1, 1, undefined, &values[row], &any_null, &status);
                // Astropy writes NAN, which the standard lacks.
                if (status == BAD_C2D) values[row] = undefined;
                if (status != BAD_C2D) fits.check(status);
            }
            column.type = code == TFLOAT || code == TDOUBLE ? Column::Type::real64 : Column::Type::integer;
            column.number = number_column({}, std::move(values)).number;
        }
        table.scalars.columns.push_back(std::move(column));
    }
    return table;
}

void read_every_header(const std::filesystem::path& path) {
    for (FitsFile fits(std::make_shared<const InputFile>(path)); fits.next_hdu();) fits.hdu_type();
}

}  // namespace

std::optional<StoredTable> open_fits_table(const InputPtr& file,
                                           const std::function<bool(const StoredTable&)>& wanted) {
    probe(read_every_header, *file);
    FitsFile fits(file);
    const Provenance primary = fits.observation_keys();
    while (fits.next_hdu()) {
        if (fits.hdu_type() == IMAGE_HDU) continue;
        StoredTable table = fits.hdu_type() == BINARY_TBL ? BinaryTable(fits, file).open() : read_ascii_table(fits);
        if (!wanted(table)) continue;
        table.header = primary;
        std::ranges::copy(fits.observation_keys(), std::back_inserter(table.header));
        return table;
    }
    return {};
}

}  // namespace verdet::formats
