#include "core/formats/text/journal_table.h"

#include <QRegularExpression>
#include <algorithm>

#include "core/common/constants.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/dialect.h"

namespace verdet::formats {
namespace {

struct FixedField {
    std::size_t first, bytes;
    Column column;
};

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
    }
    return lines;
}

bool is_section_rule(std::string_view line) { return line.starts_with("--------") && is_rule(line); }

std::vector<FixedField> described_fields(std::span<const std::string_view> lines, const InputFile& file) {
    static const QRegularExpression entry(
        QStringLiteral(R"(^\s*([1-9]\d{0,5})(?:\s*-\s*(\d{1,6}))?\s+([AIFE])\d[\d.]*\s+(\S+)\s+(\S+)\s*(.*)$)"));
    std::vector<FixedField> fields;
    for (const std::string_view line : lines) {
        if (is_section_rule(line) && !fields.empty()) break;
        const auto match = entry.match(QString::fromUtf8(line.data(), line.size()));
        if (!match.hasMatch()) {
            if (!fields.empty()) fields.back().column.description += " " + valid_utf8(trimmed(line));
            continue;
        }
        const std::size_t first = match.captured(1).toULong();
        const std::size_t last = std::max<std::size_t>(first, match.captured(2).toULong());
        const auto type = match.captured(3) == u'A'   ? Column::Type::text
                          : match.captured(3) == u'I' ? Column::Type::integer
                                                      : Column::Type::real64;
        const std::string unit = match.captured(4) == u"---" ? "" : match.captured(4).toStdString();
        fields.push_back({first - 1,
                          last - first + 1,
                          {match.captured(5).toStdString(), unit, match.captured(6).trimmed().toStdString(), type}});
        check_column_limit(file.path(), fields.size());
    }
    return fields;
}

/// The value that a description such as "?=-99 Flux" declares to be missing.
double declared_null(const std::string& description) {
    static const QRegularExpression declared(QStringLiteral(R"(^\*?(?:[\[\]]\S*[\[\]])?\s*\?=(\S+))"));
    return parse_number(declared.match(QString::fromStdString(description)).captured(1).toStdString())
        .value_or(undefined);
}

}  // namespace

StoredTable read_journal_table(const InputFile& file) {
    const std::string text = file.text();
    const std::vector<std::string_view> lines = lines_of(text);
    std::vector<FixedField> fields = described_fields(lines, file);
    const std::size_t first_row = lines.rend() - std::find_if(lines.rbegin(), lines.rend(), is_section_rule);
    std::vector<std::size_t> rows;
    for (std::size_t k = first_row; k < lines.size(); ++k) {
        if (!trimmed(lines[k]).empty() && !lines[k].starts_with("====") && !lines[k].starts_with("(End)"))
            rows.push_back(k);
    }
    if (fields.empty() || first_row == 0 || rows.empty())
        throw FormatError(FormatError::Kind::not_spectra, file.path(), Text::tr("The file holds no table."));
    check_loaded_limit(file.path(), rows.size() * fields.size() * sizeof(std::string));

    StoredTable table{.scalars = {rows.size()}};
    for (auto& [first, bytes, column] : fields) {
        const double null = declared_null(column.description);
        std::vector<std::string> texts;
        std::vector<double> numbers;
        for (const std::size_t k : rows) {
            const std::string_view cell = trimmed(lines[k].substr(std::min(first, lines[k].size()), bytes));
            if (column.type == Column::Type::text) {
                texts.push_back(valid_utf8(cell));
                continue;
            }
            const auto value = parse_number(cell);
            if (!value && !is_missing(cell)) fail_not_a_number(file.path(), cell, column.name, {.line = k + 1});
            numbers.push_back(value == null ? undefined : value.value_or(undefined));
        }
        if (column.type == Column::Type::text) {
            column.text = text_column({}, std::move(texts)).text;
        } else {
            column.number = number_column({}, std::move(numbers)).number;
        }
        table.scalars.columns.push_back(std::move(column));
    }
    return table;
}

}  // namespace verdet::formats
