#include "core/formats/text/ecsv.h"

#include <yaml.h>

#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <algorithm>
#include <cmath>

#include "core/common/constants.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/dialect.h"
#include "core/formats/text/numbered_names.h"

namespace verdet::formats {
namespace {

/// Follows YAML's events, and keeps `delimiter` and the entries of `datatype` and `meta`.
class HeaderEvents {
public:
    AstropyHeader header;

    std::size_t depth() const { return levels_.size(); }

    void open(bool is_mapping) {
        levels_.push_back({is_mapping});
        if (in_field()) header.fields.emplace_back();
    }

    void close() {
        levels_.pop_back();
        value({});
    }

    void value(std::string text) {
        if (levels_.empty() || !levels_.back().is_mapping) return;
        std::optional<std::string>& key = levels_.back().key;
        if (!key) {
            key = std::move(text);
            return;
        }
        if (depth() == 1 && key == "delimiter" && text == ",") header.delimiter = ',';
        if (depth() > 1 && levels_[0].key == "meta" && !text.empty()) header.meta.emplace_back(*key, text);
        if (in_field()) {
            auto& field = header.fields.back();
            if (key == "name") field.name = text;
            if (key == "unit") field.unit = text;
            if (key == "datatype") field.datatype = text;
            if (key == "description") field.description = text;
        }
        key.reset();
    }

private:
    struct Level {
        bool is_mapping;
        std::optional<std::string> key;
    };

    bool in_field() const { return depth() == 3 && levels_[0].key == "datatype"; }

    std::vector<Level> levels_;
};

struct EcsvCells {
    Column::Type type;
    std::vector<double> numbers;
    std::vector<std::string> texts;  ///< Also for integers, in case they are too long for a double.
};

/// As FITS and VOTable give them.
std::string_view with_logicals_as_digits(std::string_view cell, const AstropyHeader::Field& field) {
    if (field.datatype != "bool") return cell;
    if (cell == "True") return "1";
    return cell == "False" ? "0" : cell;
}

Column ecsv_column(const AstropyHeader::Field& field, EcsvCells cells) {
    const bool too_long = cells.type == Column::Type::integer && loses_digits(cells.numbers);
    Column column = cells.type == Column::Type::text || too_long
                        ? text_column(field.name, std::move(cells.texts))
                        : number_column(field.name, std::move(cells.numbers), cells.type);
    column.unit = field.unit;
    column.description = field.description;
    return column;
}

}  // namespace

AstropyHeader parse_astropy_header(std::string_view yaml, const InputFile& file) {
    yaml_parser_t parser;
    if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
    const auto free_parser = qScopeGuard([&] { yaml_parser_delete(&parser); });
    const std::string text = valid_utf8(yaml);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.c_str()), text.size());

    HeaderEvents events;
    while (true) {
        yaml_event_t event;
        if (yaml_parser_parse(&parser, &event) == 0) {
            file.fail_damaged(Text::tr("The description of the columns is not valid YAML (%1).")
                                  .arg(QString::fromUtf8(parser.problem)),
                              {.line = parser.problem_mark.line + 1});
        }
        const auto free_event = qScopeGuard([&] { yaml_event_delete(&event); });
        switch (event.type) {
        case YAML_STREAM_END_EVENT: return std::move(events.header);
        case YAML_MAPPING_START_EVENT:
        case YAML_SEQUENCE_START_EVENT: events.open(event.type == YAML_MAPPING_START_EVENT); break;
        case YAML_MAPPING_END_EVENT:
        case YAML_SEQUENCE_END_EVENT: events.close(); break;
        case YAML_SCALAR_EVENT:
            events.value({reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length});
            break;
        case YAML_ALIAS_EVENT: events.value({}); break;
        default: break;
        }
        check_nesting_limit(file.path(), events.depth());
        check_column_limit(file.path(), events.header.fields.size());
    }
}

std::vector<std::string> astropy_header_lines(const std::vector<Column>& columns) {
    constexpr std::array datatypes = {"float32", "float64", "int64", "string"};
    std::vector<std::string> lines = {"datatype:"};
    for (const Column& column : columns) {
        // JSON is a subset of YAML.
        QJsonObject entry{
            {QStringLiteral("name"), QString::fromStdString(column.name)},
            {QStringLiteral("datatype"), QLatin1String(datatypes[static_cast<std::size_t>(column.type)])}};
        if (!column.unit.empty()) entry[u"unit"] = QString::fromStdString(column.unit);
        if (!column.description.empty()) entry[u"description"] = QString::fromStdString(column.description);
        lines.push_back("- " + QJsonDocument(entry).toJson(QJsonDocument::Compact).toStdString());
    }
    return lines;
}

Column::Type type_of_datatype(std::string_view datatype) {
    if (datatype == "float32" || datatype == "float16") return Column::Type::real32;
    if (datatype.starts_with("float")) return Column::Type::real64;
    if (datatype == "bool") return Column::Type::integer;
    return datatype.starts_with("int") || datatype.starts_with("uint") ? Column::Type::integer : Column::Type::text;
}

StoredTable read_ecsv(const InputFile& file) {
    const std::string text = with_numbered_names_quoted(file.text());
    std::string yaml;
    for (DelimitedReader lines(text, '\n', file.path()); lines.next() && lines.is_comment();) {
        // Line for line, so that errors name the right one. "%ECSV" is no directive of YAML's, and "##" is a comment.
        const std::string_view line = lines.record();
        if (line.starts_with("# ") && !line.starts_with("# %")) yaml += line.substr(2);
        yaml += '\n';
    }
    const AstropyHeader header = parse_astropy_header(yaml, file);
    if (header.fields.empty()) file.fail_damaged(Text::tr("The ECSV header describes no columns."));

    std::vector<EcsvCells> cells;
    cells.reserve(header.fields.size());
    for (const auto& field : header.fields) cells.push_back({type_of_datatype(field.datatype)});
    StoredTable table{.header = header.meta};
    bool past_names = false;
    for (DelimitedReader reader(text, header.delimiter, file.path()); reader.next();) {
        if (reader.is_comment()) continue;
        check_columns(reader, cells.size(), file.path());
        if (!std::exchange(past_names, true)) {
            if (std::ranges::equal(header.fields, std::span(reader.fields()).first(cells.size()), {},
                                   &AstropyHeader::Field::name))
                continue;
            file.fail_damaged(Text::tr("The column names differ from those in the ECSV header."),
                              {.line = reader.line()});
        }
        ++table.scalars.rows;
        for (std::size_t k = 0; k < cells.size(); ++k) {
            const std::string_view cell = with_logicals_as_digits(reader.fields()[k], header.fields[k]);
            const Column::Type type = cells[k].type;
            if (type == Column::Type::text || type == Column::Type::integer) cells[k].texts.push_back(valid_utf8(cell));
            if (type == Column::Type::text) continue;
            const auto value = parse_number(cell);
            if (!value && !is_missing(cell))
                fail_not_a_number(file.path(), cell, header.fields[k].name, {.line = reader.line()});
            cells[k].numbers.push_back(value.value_or(undefined));
        }
    }
    for (std::size_t k = 0; k < cells.size(); ++k)
        table.scalars.columns.push_back(ecsv_column(header.fields[k], std::move(cells[k])));
    adopt_arrays(table, {}, true);
    return table;
}

}  // namespace verdet::formats
