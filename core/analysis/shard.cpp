#include "core/analysis/shard.h"

#include <fmt/format.h>
#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

#include "core/analysis/export.h"
#include "core/analysis/first_pass.h"
#include "core/common/parallel.h"
#include "core/formats/table_tools.h"
#include "core/table/columns.h"
#include "core/table/text.h"

namespace verdet {
namespace {

constexpr std::string_view shard_column = "shard";

struct ShardFile {
    std::filesystem::path path;
    formats::TableFile file;
    Shard shard;      ///< Number 0 for a table without rows, which cannot say which part it is.
    std::string run;  ///< What all parts of one run have in common.
};

formats::FormatError unmergeable(const std::filesystem::path& path, const QString& cause) {
    return {formats::FormatError::Kind::malformed, path, cause,
            Text::tr("Give each table of one “classify --shard” run once.")};
}

/// Every column that classify can write, without rows.
Table column_templates() {
    Table table = result_table({}, {}, faraday::FeatureSet::vetting);
    table.columns.push_back(instrument_column({}, nullptr));
    append_columns(table, result_table({}, {}, faraday::FeatureSet::paper).columns);
    table.columns.push_back(file_column({}));
    return as_rmtable(std::move(table), {}, {});
}

/// CSV and TSV keep no types, units or descriptions.
void restore_description(Column& column, const Column& known) {
    column.unit = known.unit;
    column.description = known.description;
    if (known.text || column.type == known.type) return;
    column.number = [read = column](std::size_t row) { return formats::cell_number(read, row); };
    column.text = nullptr;
    column.type = known.type;
}

ShardFile read_shard(const std::filesystem::path& path, const Table& templates) {
    std::vector<std::string> text_columns;
    for (const Column& column : templates.columns) {
        if (column.text) text_columns.push_back(column.name);
    }
    ShardFile part{path, formats::read_table(path, text_columns), {0, 0}};
    Table& table = part.file.table;
    for (Column& column : table.columns) {
        const Column* known = templates.find(column.name);
        if (known && column.description.empty()) restore_description(column, *known);
    }

    const QString not_a_shard = Text::tr("This table was not written by “classify --shard”.");
    // The last column, since a user's own may have the same name.
    if (table.columns.empty() || !table.columns.back().name.ends_with(shard_column))
        throw unmergeable(path, not_a_shard);
    const Column marker = table.columns.back();
    table.columns.pop_back();
    for (const char* name : {"verdict", "log_odds", "verdet_version", "model", "classifier", "settings"}) {
        if (!table.find(name)) throw unmergeable(path, not_a_shard);
    }
    if (table.rows == 0) return part;

    static const QRegularExpression pattern(R"(^part ([1-9]\d{0,6}) of ([1-9]\d{0,6}) from (\w+)$)");
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(formats::cell_text(marker, 0)));
    part.shard = {match.captured(1).toULong(), match.captured(2).toULong()};
    if (!match.hasMatch() || part.shard.number > part.shard.count) throw unmergeable(path, not_a_shard);
    part.run = (match.captured(2) + ' ' + match.captured(3)).toStdString();
    for (const char* name : {"verdet_version", "model", "classifier", "settings"}) {
        part.run += ' ' + formats::cell_text(*table.find(name), 0);
    }
    for (const Column& column : table.columns) part.run += ' ' + column.name;
    return part;
}

/// `parts` are sorted by number.
void check_complete(std::span<const ShardFile> parts) {
    const ShardFile& last = parts.back();
    std::size_t first_gap = 1;
    for (std::size_t k = 0; k < parts.size(); ++k) {
        const ShardFile& part = parts[k];
        if (part.shard.number == 0) continue;
        if (part.run != last.run) {
            throw unmergeable(part.path,
                              Text::tr("Its inputs, model, settings or number of parts differ from those of %1.")
                                  .arg(formats::to_qstring(last.path)));
        }
        if (k > 0 && parts[k - 1].shard.number == part.shard.number) {
            throw unmergeable(part.path, Text::tr("Part %1 is given twice.").arg(part.shard.number));
        }
        if (part.shard.number == first_gap) ++first_gap;
    }
    if (last.shard.number == 0) throw unmergeable(last.path, Text::tr("The parts hold no rows."));
    if (parts.size() == last.shard.count) return;
    throw unmergeable(last.path, parts.size() < last.shard.count
                                     ? Text::tr("Part %1 of %2 is missing.").arg(first_gap).arg(last.shard.count)
                                     : Text::tr("The run has %1 parts, but more were given.").arg(last.shard.count));
}

}  // namespace

formats::Survey Shard::part_of(const formats::Survey& whole) const {
    const auto start_of = [&](std::size_t part) { return (whole.size() * part + count - 1) / count; };
    return whole.slice(start_of(number - 1), start_of(number) - start_of(number - 1));
}

Column Shard::column(const formats::Survey& whole) const {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(qulonglong{whole.size()}));
    if (whole.files()) {
        for (const formats::SpectraFile& file : whole.files()->files()) {
            hash.addData(QByteArray::fromStdString(fmt::format("/{}/{}", file.path.filename().string(), file.count)));
        }
    }
    std::string text = fmt::format("part {} of {} from {}", number, count, hash.result().toHex().left(8).constData());
    return {std::string(shard_column), "", "Which part of which survey the row belongs to.",
            Column::Type::text,        {}, [text = std::move(text)](std::size_t) { return text; }};
}

formats::TableFile merge_shards(std::span<const std::filesystem::path> paths, const Control& control) {
    if (paths.empty()) return {};
    const Table templates = column_templates();
    std::vector<ShardFile> parts(paths.size());
    std::atomic<std::size_t> done = 0;
    parallel_blocks(paths.size(), 1, [&](std::size_t k, std::size_t) {
        parts[k] = read_shard(paths[k], templates);
        control.report(static_cast<double>(++done) / static_cast<double>(paths.size()));
    });
    // In the survey's order, which settles ties as in a single run.
    std::ranges::stable_sort(parts, {}, [](const ShardFile& part) { return part.shard.number; });
    check_complete(parts);

    std::vector<Table> tables;
    for (const ShardFile& part : parts) {
        if (part.file.table.rows > 0) tables.push_back(part.file.table);
    }
    return {formats::concatenate(tables), parts.back().file.provenance};
}

}  // namespace verdet
