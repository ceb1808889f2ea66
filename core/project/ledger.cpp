#include "core/project/ledger.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QRegularExpression>
#include "core/table/flags.h"
#include "core/table/kinds.h"

namespace verdet {
namespace {

using formats::Annotation;
using formats::Label;
using formats::Record;

Column record_column(std::string name, const char* description, const RecordsByRow& records,
                     std::string (*cell)(const Record&)) {
    return {.name = std::move(name),
            .description = description,
            .type = Column::Type::text,
            .text = [shared = std::make_shared<const RecordsByRow>(records), cell](std::size_t row) {
                const Record* record = shared->find(row);
                return record ? cell(*record) : std::string();
            }};
}

std::string label_cell(const Record& record) { return std::string(name_of(record.annotation.label)); }
std::string note_cell(const Record& record) { return record.annotation.note; }

}  // namespace

const Record* RecordsByRow::find(std::size_t row) const {
    const std::size_t block = row / block_size;
    if (block >= blocks_.size() || !blocks_[block]) return nullptr;
    const auto found = blocks_[block]->find(row);
    return found == blocks_[block]->end() ? nullptr : &found->second;
}

const Annotation& RecordsByRow::annotation(std::size_t row) const {
    static const Annotation nothing;
    const Record* record = find(row);
    return record ? record->annotation : nothing;
}

void RecordsByRow::set(std::span<const std::uint32_t> rows, std::span<const Record> records) {
    std::map<std::size_t, std::shared_ptr<Block>> copies;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::size_t block = rows[index] / block_size;
        if (block >= blocks_.size()) blocks_.resize(block + 1);
        std::shared_ptr<Block>& copy = copies[block];
        if (!copy) blocks_[block] = copy = std::make_shared<Block>(blocks_[block] ? *blocks_[block] : Block());
        const auto [entry, added] = copy->try_emplace(rows[index]);
        if (!added) --counts_[static_cast<std::size_t>(entry->second.annotation.label)];
        entry->second = records[index];
        ++counts_[static_cast<std::size_t>(entry->second.annotation.label)];
    }
}

std::vector<std::uint32_t> RecordsByRow::rows() const {
    std::vector<std::uint32_t> rows;
    for (const auto& block : blocks_) {
        if (!block) continue;
        for (const auto& [row, record] : *block) rows.push_back(row);
    }
    return rows;
}

Placed place(const formats::Opinions& opinions, const SourceIndex& index, bool find_renamed, const Control& control) {
    std::vector<const Record*> records;
    std::vector<formats::SourceKey> keys;
    for (const Record& record : opinions.records) {
        if (record.annotation == Annotation{}) continue;
        records.push_back(&record);
        keys.push_back(record.source);
    }
    Placed placed{opinions.colleague, {}, {}};
    std::vector<std::uint32_t> rows;
    std::vector<Record> found;
    const std::vector<Match> matches = index.match(keys, find_renamed, control);
    for (std::size_t at = 0; at < matches.size(); ++at) {
        if (matches[at].row) {
            rows.push_back(*matches[at].row);
            found.push_back(*records[at]);
        } else {
            const auto& namesake = matches[at].namesake;
            placed.strays.push_back({*records[at], namesake ? std::optional(index.key_of(*namesake)) : std::nullopt});
        }
    }
    placed.records.set(rows, found);
    return placed;
}

Ledger Ledger::of(const formats::ProjectContents& contents, const formats::Survey& survey, bool find_renamed,
                  const Control& control) {
    Ledger ledger{SourceIndex(survey, control), {}, {}, contents.subsets};
    ledger.own = place({{}, contents.records}, ledger.index, find_renamed, control);
    for (const formats::Opinions& opinions : contents.opinions) {
        ledger.colleagues.push_back(place(opinions, ledger.index, find_renamed, control));
    }
    return ledger;
}

std::vector<formats::SourceKey> Ledger::keys_of(std::span<const std::uint32_t> rows, const Control& control) const {
    std::vector<formats::SourceKey> keys;
    for (const std::uint32_t row : rows) {
        control.report(static_cast<double>(keys.size()) / static_cast<double>(rows.size()));
        const Record* known = own.records.find(row);
        keys.emplace_back(known ? known->source : index.key_of(row)).row = row;
    }
    return keys;
}

ChannelMasks Ledger::masks() const {
    ChannelMasks masks;
    for (const std::uint32_t row : own.records.rows()) {
        if (const auto& mask = own.records.annotation(row).mask; !mask.empty()) masks[row] = mask;
    }
    return masks;
}

std::vector<Column> Ledger::columns() const {
    std::vector<Column> columns{
        record_column("label", QT_TRANSLATE_NOOP("Text", "Your label: simple, complex, unsure or bad."), own.records,
                      label_cell),
        record_column("note", QT_TRANSLATE_NOOP("Text", "Your note."), own.records, note_cell),
        record_column("tags", QT_TRANSLATE_NOOP("Text", "The subsets that you picked the source for."), own.records,
                      [](const Record& record) { return fmt::format("{}", fmt::join(record.annotation.tags, ";")); }),
        record_column("label_kind", QT_TRANSLATE_NOOP("Text", "The kind that you gave with your label."), own.records,
                      [](const Record& record) { return record.annotation.kind; })};
    for (const Placed& placed : colleagues) {
        const std::string name = label_column_of(placed.colleague);
        columns.push_back(
            record_column(name, QT_TRANSLATE_NOOP("Text", "A colleague's label."), placed.records, label_cell));
        columns.push_back(record_column("note" + name.substr(name.find('_')),
                                        QT_TRANSLATE_NOOP("Text", "A colleague's note."), placed.records, note_cell));
        for (Column& theirs : std::span(columns).last(2)) theirs.opinion = true;
    }
    return columns;
}

std::vector<Column> Ledger::export_columns() const {
    return {record_column("spectrum_id", QT_TRANSLATE_NOOP("Text", "Identifies the data that a label was given to."),
                          own.records,
                          // The letter keeps spreadsheets from reading it as a number.
                          [](const Record& record) { return fmt::format("s{:016x}", record.source.digest); }),
            record_column(
                "user_mask", QT_TRANSLATE_NOOP("Text", "The channels that you masked, from 0 at the lowest frequency."),
                own.records,
                [](const Record& record) { return fmt::format("{}", fmt::join(record.annotation.mask, ";")); })};
}

Vocabulary Ledger::vocabulary() const {
    Vocabulary vocabulary = result_vocabulary();
    for (const Label label : {Label::simple, Label::complex, Label::unsure, Label::bad}) {
        vocabulary["label"].emplace_back(name_of(label));
    }
    vocabulary["label_kind"] = vocabulary["kind"];
    for (const Placed& placed : colleagues) vocabulary[label_column_of(placed.colleague)] = vocabulary["label"];
    return vocabulary;
}

Label label_for(faraday::Kind kind) { return is_complex(kind) ? Label::complex : Label::simple; }

std::string label_column_of(const std::string& colleague) {
    // Every table format takes these letters in a column's name.
    static const QRegularExpression accents("\\p{M}");
    static const QRegularExpression others("[^a-z0-9]+");
    QString name = QString::fromStdString(colleague).normalized(QString::NormalizationForm_KD).toLower();
    name.remove(accents).replace(others, "_");
    return "label_" + name.toStdString() + (name == "kind" ? "_" : "");  // label_kind is the owner's.
}

Vocabulary result_vocabulary() {
    Vocabulary vocabulary;
    for (const Verdict verdict : all_verdicts) vocabulary["verdict"].emplace_back(name_of(verdict));
    for (const faraday::Kind kind : faraday::all_kinds) vocabulary["kind"].emplace_back(name_of(kind));
    for (const FlagInfo& flag : all_flags()) vocabulary["flags"].emplace_back(flag.name);
    return vocabulary;
}

}  // namespace verdet
