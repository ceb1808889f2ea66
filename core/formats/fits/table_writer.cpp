#include "core/formats/fits/table_writer.h"

#include <fmt/format.h>

#include <limits>

#include "core/formats/fits/file.h"

namespace verdet::formats {
namespace {

constexpr std::size_t card_bytes = 80;

std::size_t padding(std::size_t bytes) { return (fits_block_bytes - bytes % fits_block_bytes) % fits_block_bytes; }

std::string form_of(const RecordField& field) {
    if (field.type == Column::Type::text) return std::to_string(field.width) + "A";
    if (field.type == Column::Type::integer) return field.width == 4 ? "J" : "K";
    return field.width == 4 ? "E" : "D";
}

/// CFITSIO makes the headers in memory. The rows are packed on all threads and never pass through it.
class FitsHeaders {
public:
    FitsHeaders() {
        fitsfile* created = nullptr;
        fits_create_file(&created, "mem://", &status_);
        file_.reset(created);
    }

    std::string primary() {
        fits_create_img(file_.get(), BYTE_IMG, 0, nullptr, &status_);
        return current();
    }

    std::string table(const RowWriter& rows, const std::vector<RecordField>& fields,
                      const std::vector<ColumnSummary>& summaries) {
        fits_create_tbl(file_.get(), BINARY_TBL, 0, 0, nullptr, nullptr, nullptr, nullptr, &status_);
        for (std::size_t k = 0; k < fields.size(); ++k) {
            const Column& column = rows.columns()[k];
            const std::string number = std::to_string(k + 1);
            fits_insert_col(file_.get(), static_cast<int>(k) + 1, to_header_text(column.name).data(),
                            form_of(fields[k]).data(), &status_);
            if (!column.unit.empty()) put_text("TUNIT" + number, column.unit);
            if (!column.description.empty()) put_text("TCOMM" + number, column.description);
            if (!summaries[k].has_undefined) continue;
            const LONGLONG null =
                fields[k].width == 4 ? std::numeric_limits<std::int32_t>::min() : std::numeric_limits<LONGLONG>::min();
            fits_write_key_lng(file_.get(), ("TNULL" + number).c_str(), null, nullptr, &status_);
        }
        fits_write_key_longwarn(file_.get(), &status_);
        fits_write_key_lng(file_.get(), fits_version_key, format_version, "version of Verdet's table format", &status_);
        int number = 0;
        for (const auto& [key, value] : rows.provenance())
            put_text(fits_provenance_key + std::to_string(++number), fmt::format("{}={}", key, value));

        // The row count goes in last, or the library would make room for the rows.
        std::string header = current();
        constexpr std::size_t naxis2_card = 4;
        if (status_ == 0)
            header.replace(naxis2_card * card_bytes, card_bytes,
                           fmt::format("{:80}", fmt::format("NAXIS2  = {:20}", rows.rows())));
        return header;
    }

    int status() const { return status_; }

private:
    void put_text(const std::string& key, std::string_view value) {
        fits_write_key_longstr(file_.get(), key.c_str(), to_header_text(value).c_str(), nullptr, &status_);
    }

    std::string current() {
        char* cards = nullptr;
        int count = 0;
        fits_hdr2str(file_.get(), 0, nullptr, 0, &cards, &count, &status_);
        const std::unique_ptr<char, void (*)(void*)> owner(cards, std::free);
        std::string header = status_ == 0 ? cards : "";
        return header.append(padding(header.size()), ' ');
    }

    int status_ = 0;
    FitsHandle file_;
};

}  // namespace

void write_fits_table(const RowWriter& rows, OutputFile& output) {
    const std::vector<ColumnSummary> summaries = rows.summarise();
    std::vector<RecordField> fields;
    fields.reserve(summaries.size());
    for (std::size_t k = 0; k < summaries.size(); ++k) fields.push_back(record_field(rows.columns()[k], summaries[k]));

    FitsHeaders headers;
    std::string start = headers.primary();
    start += headers.table(rows, fields, summaries);
    if (headers.status() != 0) {
        throw FormatError(FormatError::Kind::unwritable, output.path(),
                          Text::tr("FITS cannot describe this table (%1).").arg(fits_status_text(headers.status())),
                          Text::tr("Choose another format."));
    }
    output.write(start);
    std::size_t written = 0;
    rows.write(record_encoder(rows.columns(), fields, std::endian::big), [&](std::string_view bytes) {
        output.write(bytes);
        written += bytes.size();
    });
    output.write(std::string(padding(written), '\0'));
}

}  // namespace verdet::formats
