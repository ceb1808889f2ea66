#include "core/formats/text/table.h"

#include <algorithm>
#include <cmath>

#include "core/common/constants.h"
#include "core/formats/encoding.h"

#include "core/formats/spectra/observation.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/dialect.h"
#include "core/formats/text/header.h"
#include "core/formats/text/numbered_names.h"

namespace verdet::formats {
namespace {

/// Apostrophes are looked through, so that text which starts with one comes back as it was.
bool looks_like_formula(std::string_view text) {
    const std::size_t start = text.find_first_not_of("' ");
    return start != std::string_view::npos && std::string_view("=+-@\t\r").contains(text[start]);
}

void append_text_cell(std::string& bytes, std::string_view text, char delimiter) {
    const auto is_special = [&](char c) { return c == delimiter || c == '"' || c == '\n' || c == '\r' || c == '\t'; };
    const bool quoted =
        std::ranges::any_of(text, is_special) || text.starts_with('#') || trimmed(text).size() != text.size();
    if (quoted) bytes += '"';
    if (looks_like_formula(text)) bytes += '\'';
    if (!quoted) {
        bytes += text;
        return;
    }
    for (const char c : text) bytes.append(c == '"' ? 2 : 1, c);
    bytes += '"';
}

std::string text_of_field(std::string_view field) {
    return valid_utf8(field.starts_with('\'') && looks_like_formula(field) ? field.substr(1) : field);
}

/// For a row without numbers, under the header.
bool are_units(std::span<const std::string_view> fields) {
    const auto is_marked = [](std::string_view field) { return field == "-" || field.find_first_of("([") == 0; };
    return std::ranges::any_of(fields, is_unit) || std::ranges::count_if(fields, is_marked) > 1;
}

/// Learns a column's type from its cells.
class NumberGuess {
public:
    void add(std::string_view cell, bool decimal_comma) {
        if (is_text_) return;
        cell = trimmed(cell);
        const auto value = parse_number(cell, decimal_comma);
        const bool whole = value && cell.find_first_not_of("+-0123456789") == std::string_view::npos;
        is_text_ = value ? whole && cell.size() > 1 && cell[0] == '0' : !is_missing(cell);
        any_whole_ |= whole;
        any_word_ |= !value && !cell.empty();
        any_real_ |= value && (!whole || (*value == 0 && std::signbit(*value)));
        values_.push_back(value.value_or(undefined));
        if (is_text_) values_ = {};
    }

    /// A column of nothing but "None" is words, and one of very long integers is identifiers.
    bool is_text() const { return is_text_ || (!any_real_ && (any_whole_ ? loses_digits(values_) : any_word_)); }

    Column take(std::string name) {
        return number_column(std::move(name), std::move(values_),
                             any_whole_ && !any_real_ ? Column::Type::integer : Column::Type::real64);
    }

private:
    std::vector<double> values_;
    bool is_text_ = false;
    bool any_whole_ = false;
    bool any_real_ = false;
    bool any_word_ = false;
};

class TextTableReader {
public:
    explicit TextTableReader(const InputFile& file)
        : path_(file.path()), text_(with_numbered_names_quoted(file.text())), dialect_(detect_dialect(text_, path_)) {
        find_names();
    }

    /// The first pass finds the numbers. Only the columns that turn out to be text are then kept as strings.
    StoredTable read(std::span<const std::string> text_columns) const {
        std::vector<NumberGuess> guesses(names_.size());
        Table table;
        each_row([&](const auto& fields) {
            for (std::size_t k = 0; k < guesses.size(); ++k) guesses[k].add(fields[k], dialect_.decimal_comma);
            ++table.rows;
        });
        std::vector<std::size_t> wanted;
        for (std::size_t k = 0; k < names_.size(); ++k) {
            const auto is_called = [&](std::string_view name) { return same_column_name(name, names_[k]); };
            if (guesses[k].is_text() || is_called("name") || is_called("cat_id") ||
                std::ranges::any_of(text_columns, is_called))
                wanted.push_back(k);
            table.columns.push_back(guesses[k].take(names_[k]));
        }
        std::vector<std::vector<std::string>> texts(wanted.size());
        each_row([&](const auto& fields) {
            for (std::size_t k = 0; k < wanted.size(); ++k) texts[k].push_back(text_of_field(fields[wanted[k]]));
        });
        for (std::size_t k = 0; k < wanted.size(); ++k)
            table.columns[wanted[k]] = text_column(names_[wanted[k]], std::move(texts[k]));
        for (std::size_t k = 0; k < units_.size(); ++k) table.columns[k].unit = units_[k];
        // Margins and trailing delimiters make columns without a name.
        std::erase_if(table.columns, [](const Column& column) { return column.name.empty(); });
        return {.scalars = std::move(table), .header = facts_};
    }

private:
    bool has_number(const DelimitedReader& reader) const {
        return std::ranges::any_of(reader.fields(), [&](std::string_view field) {
            return parse_number(field, dialect_.decimal_comma) || !std::isnan(parse_angle_deg(field, false));
        });
    }

    /// The header is the fullest of the lines above the first row with a number, and the first of equals.
    void find_names() {
        DelimitedReader reader(text_, dialect_.delimiter, path_);
        std::vector<std::string> comments;
        std::ptrdiff_t most_filled = 0;
        while (reader.next()) {
            if (reader.is_comment()) read_comment_fact(reader.record(), facts_);
            if (reader.is_comment() && names_.empty()) comments.emplace_back(reader.record());
            if (!has_columns(reader, dialect_.columns) || reader.is_comment() || is_rule(reader.record())) continue;
            const auto fields = std::span(reader.fields()).first(dialect_.columns);
            const auto filled = std::ssize(fields) - std::ranges::count(fields, std::string_view());
            const bool is_full = 2 * most_filled > std::ssize(fields);
            if (has_number(reader) && (is_full || 2 * filled > std::ssize(fields))) {
                if (!is_full) name_from_comments(comments, reader.line());
                return;
            }
            if (is_full && are_units(fields)) {
                for (const std::string_view unit : fields) units_.push_back(valid_utf8(unit));
                first_row_line_ = reader.line() + 1;
            }
            // A row that groups the columns may stand above their names.
            const auto names_sources = [](std::string_view field) { return parse_heading(field).role == Role::name; };
            if (is_full && (filled <= most_filled || std::ranges::none_of(fields, names_sources))) return;
            if (filled <= most_filled) continue;
            most_filled = filled;
            names_.clear();
            for (const std::string_view field : fields) names_.push_back(text_of_field(trimmed(field)));
            header_ = reader.record();
            first_row_line_ = reader.line() + 1;
        }
        if (names_.empty())
            throw FormatError(FormatError::Kind::malformed, path_, Text::tr("The file holds no table."));
    }

    void name_from_comments(const std::vector<std::string>& comments, std::size_t line) {
        first_row_line_ = line;
        names_.clear();
        for (std::size_t k = 1; k <= dialect_.columns; ++k) names_.push_back("col" + std::to_string(k));
        for (const std::string& comment : comments) {
            for (const auto& names : name_lists(valid_utf8(comment), dialect_.delimiter)) {
                if (names.size() != dialect_.columns) continue;
                names_ = names;
                break;
            }
        }
    }

    template <class Visit>
    void each_row(const Visit& visit) const {
        DelimitedReader reader(text_, dialect_.delimiter, path_);
        while (reader.next()) {
            if (reader.line() < first_row_line_ || reader.is_comment() || is_rule(reader.record())) continue;
            if (reader.record() == header_) continue;
            check_columns(reader, dialect_.columns, path_);
            visit(reader.fields());
        }
    }

    std::filesystem::path path_;
    std::string text_;
    Dialect dialect_;
    std::vector<std::string> names_, units_;
    std::string_view header_;
    Provenance facts_;
    std::size_t first_row_line_ = 0;
};

}  // namespace

Column infer_column(std::string name, std::vector<std::string> cells, bool decimal_comma) {
    NumberGuess guess;
    for (const std::string& cell : cells) guess.add(cell, decimal_comma);
    return guess.is_text() ? text_column(std::move(name), std::move(cells)) : guess.take(std::move(name));
}

StoredTable read_text_table(const InputFile& file, std::span<const std::string> text_columns) {
    return TextTableReader(file).read(text_columns);
}

void write_delimited(const RowWriter& rows, char delimiter, const RowWriter::Sink& sink) {
    const std::vector<Column>& columns = rows.columns();
    if (columns.empty()) return;
    std::string header;
    for (const Column& column : columns) {
        append_text_cell(header, column.name, delimiter);
        header += delimiter;
    }
    header.back() = '\n';
    sink(header);

    const auto encode = [&](std::size_t row, std::string& bytes) {
        const std::size_t start = bytes.size();
        for (const Column& column : columns) {
            if (column.type == Column::Type::text) {
                append_text_cell(bytes, column.text(row), delimiter);
            } else {
                append_number(bytes, column.number(row), column.type);
            }
            bytes += delimiter;
        }
        bytes.back() = '\n';
        // Readers pass over a row that is nothing but delimiters.
        if (bytes.size() - start == columns.size()) bytes.insert(start, "\"\"");
    };
    rows.write(encode, sink);
}

}  // namespace verdet::formats
