#include "core/formats/votable/writer.h"

#include <fmt/format.h>

#include <cmath>

#include "core/formats/input_file.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {
namespace {

/// QXmlStreamWriter would do, but it cannot format blocks of rows on several threads.
void append_xml_text(std::string& xml, std::string_view utf8) {
    for (const char c : utf8) {
        if (c == '<' || c == '>' || c == '&' || c == '"' || c == '\t' || c == '\n' || c == '\r') {
            xml += fmt::format("&#{};", static_cast<int>(c));
        } else if (static_cast<unsigned char>(c) < ' ') {
            xml += "\uFFFD";  // XML has no way to write other control characters.
        } else {
            xml += c;
        }
    }
}

std::string xml_text(std::string_view text) {
    std::string xml;
    append_xml_text(xml, valid_utf8(text));
    return xml;
}

std::string parameter(std::string_view name, std::string_view value) {
    return fmt::format("<PARAM name=\"{}\" datatype=\"unicodeChar\" arraysize=\"*\" value=\"{}\"/>\n", xml_text(name),
                       xml_text(value));
}

std::string_view votable_type(const Column& column, const ColumnSummary& summary) {
    switch (column.type) {
    case Column::Type::real32: return "float";
    case Column::Type::real64: return "double";
    case Column::Type::integer: return summary.fits_32_bits ? "int" : "long";
    case Column::Type::text: break;
    }
    return summary.is_ascii ? "char" : "unicodeChar";
}

std::string field_element(const Column& column, const ColumnSummary& summary) {
    std::string xml =
        fmt::format(R"(<FIELD name="{}" datatype="{}")", xml_text(column.name), votable_type(column, summary));
    if (column.type == Column::Type::text) xml += R"( arraysize="*")";
    if (!column.unit.empty()) xml += fmt::format(R"( unit="{}")", xml_text(column.unit));
    // These let TOPCAT and Aladin place the rows on the sky.
    if (column.name == "ra" || column.name == "dec")
        xml += fmt::format(R"( ucd="pos.eq.{};meta.main" ref="icrs")", column.name);
    if (column.description.empty()) return xml + "/>\n";
    return xml + fmt::format("><DESCRIPTION>{}</DESCRIPTION></FIELD>\n", xml_text(column.description));
}

}  // namespace

void write_votable(const RowWriter& rows, const RowWriter::Sink& sink) {
    const std::vector<Column>& columns = rows.columns();
    const std::vector<ColumnSummary> summaries = rows.summarise();
    std::string start = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<VOTABLE version="1.4" xmlns="http://www.ivoa.net/xml/VOTable/v1.3">
<RESOURCE type="results">
<COOSYS ID="icrs" system="ICRS"/>
<TABLE nrows="{}">
)",
                                    rows.rows());
    start += parameter(format_version_key, std::to_string(format_version));
    for (const auto& [key, value] : rows.provenance()) start += parameter(key, value);
    for (std::size_t k = 0; k < columns.size(); ++k) start += field_element(columns[k], summaries[k]);
    sink(start + "<DATA><TABLEDATA>\n");

    const auto encode = [&](std::size_t row, std::string& xml) {
        xml += "<TR>";
        for (std::size_t k = 0; k < columns.size(); ++k) {
            const Column& column = columns[k];
            xml += "<TD>";
            if (column.type == Column::Type::text) {
                append_xml_text(xml, summaries[k].is_ascii ? column.text(row) : valid_utf8(column.text(row)));
            } else if (const double value = column.number(row); !std::isinf(value)) {
                append_number(xml, value, column.type);
            } else if (column.type != Column::Type::integer) {
                xml += value > 0 ? "+Inf" : "-Inf";
            }
            xml += "</TD>";
        }
        xml += "</TR>\n";
    };
    rows.write(encode, sink);
    sink("</TABLEDATA></DATA>\n</TABLE>\n</RESOURCE>\n</VOTABLE>\n");
}

}  // namespace verdet::formats
