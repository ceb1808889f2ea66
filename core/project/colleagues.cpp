#include "core/project/colleagues.h"

#include <unordered_map>

#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"
#include "core/table/kinds.h"

namespace verdet {
namespace {

using formats::FormatError;
using formats::Label;
using formats::Record;

std::string typed_word(const std::string& cell) {
    return QString::fromStdString(cell).trimmed().toLower().toStdString();
}

/// People type the key that they would have pressed as often as the word. A kind stands for its label.
std::optional<Label> typed_label(const std::string& word) {
    if (const auto kind = source_kind_named(word)) return label_for(*kind);
    for (const Label label : {Label::simple, Label::complex, Label::unsure, Label::bad}) {
        if (word == name_of(label).substr(0, 1)) return label;
    }
    return formats::label_named(word);
}

struct LabelTable {
    std::vector<Record> records;
    bool identifies_data = false;
};

LabelTable read_label_table(const std::filesystem::path& path) {
    const std::array<std::string, 6> text_columns{"name", "cat_id", "label", "label_kind", "note", "spectrum_id"};
    const Table table = formats::read_table(path, text_columns).table;
    const Column* names = formats::find_column(table, {"name", "cat_id"});
    const Column* labels = formats::find_column(table, {"label"});
    if (!names || !labels) {
        throw FormatError(
            FormatError::Kind::malformed, path,
            QCoreApplication::translate("Colleagues", "The table lacks the column name or label."),
            QCoreApplication::translate("Colleagues", "Ask for the project, or a table exported from it."));
    }
    const Column* kinds = formats::find_column(table, {"label_kind"});
    const Column* notes = formats::find_column(table, {"note"});
    const Column* digests = formats::find_column(table, {"spectrum_id"});
    const Column* ra = formats::find_column(table, {"ra", "ra_deg"});
    const Column* dec = formats::find_column(table, {"dec", "dec_deg"});

    std::unordered_map<std::string, std::size_t> uses;
    for (std::size_t row = 0; row < table.rows; ++row) ++uses[formats::cell_text(*names, row)];
    LabelTable read{{}, digests != nullptr};
    for (std::size_t row = 0; row < table.rows; ++row) {
        const std::string cell = formats::cell_text(*labels, row);
        const std::optional<Label> label = typed_label(typed_word(cell));
        if (!label) {
            throw FormatError(
                FormatError::Kind::malformed, path,
                QCoreApplication::translate("Colleagues", "%1 is not a label.").arg(formats::excerpt(cell)),
                QCoreApplication::translate("Colleagues",
                                            "Use simple, complex, unsure, bad or a kind, or leave it empty."),
                {0, row + 1});
        }
        Record record;
        record.annotation = {*label, notes ? formats::cell_text(*notes, row) : std::string(), {}, {}};
        std::string kind = kinds ? typed_word(formats::cell_text(*kinds, row)) : std::string();
        if (kind.empty() && source_kind_named(typed_word(cell))) kind = typed_word(cell);
        if (const auto known = source_kind_named(kind);
            known && (*label == Label::none || *label == label_for(*known))) {
            record.annotation.set_label(label_for(*known), kind);
        } else if (!kind.empty()) {
            throw FormatError(FormatError::Kind::malformed, path,
                              QCoreApplication::translate("Colleagues", "%1 is no kind of the label %2.")
                                  .arg(formats::excerpt(kind), formats::excerpt(cell)),
                              QCoreApplication::translate(
                                  "Colleagues", "The kinds screens and thick are complex, and the others simple."),
                              {0, row + 1});
        }
        if (record.annotation == formats::Annotation{}) continue;
        formats::SourceKey& source = record.source;
        source.name = formats::cell_text(*names, row);
        source.unique_name = uses[source.name] == 1;
        source.row = row;
        if (digests) {
            source.digest =
                QByteArray::fromStdString(formats::cell_text(*digests, row)).mid(1).toULongLong(nullptr, 16);
        }
        if (ra && dec) {
            source.ra_deg = formats::cell_number(*ra, row);
            source.dec_deg = formats::cell_number(*dec, row);
        }
        read.records.push_back(std::move(record));
    }
    return read;
}

}  // namespace

Placed import_labels(const std::filesystem::path& path, const SourceIndex& index, const Control& control) {
    const QString file = formats::to_qstring(path);
    LabelTable read =
        formats::is_project_path(file) ? LabelTable{formats::read_project(file).records, true} : read_label_table(path);
    for (Record& record : read.records)
        record.annotation = {
            .label = record.annotation.label, .note = record.annotation.note, .kind = record.annotation.kind};
    Placed placed = place({path.stem().string(), std::move(read.records)}, index, true, control);
    if (!read.identifies_data) accept_namesakes(placed);
    return placed;
}

void accept_namesakes(Placed& placed) {
    std::vector<std::uint32_t> rows;
    std::vector<Record> records;
    for (const Stray& stray : placed.strays) {
        if (!stray.namesake) continue;
        rows.push_back(stray.namesake->row);
        records.push_back({0, *stray.namesake, stray.record.annotation});
    }
    placed.records.set(rows, records);
    std::erase_if(placed.strays, [](const Stray& stray) { return stray.namesake.has_value(); });
}

}  // namespace verdet
