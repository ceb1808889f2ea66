#include "widgets/vet/source_model.h"

#include <algorithm>
#include <cmath>

#include "core/formats/table_tools.h"
#include "core/table/kinds.h"
#include "core/table/numbers.h"
#include "core/table/text.h"
#include "widgets/theme/symbols.h"

namespace verdet::widgets {

QString column_heading(const QString& name) {
    if (name == "name") return SourceModel::tr("Source");
    if (name == "verdict") return SourceModel::tr("Verdict");
    if (name == "kind") return SourceModel::tr("Kind");
    if (name == "p_complex") return SourceModel::tr("p(complex)");
    if (name == "snr") return SourceModel::tr("S/N");
    if (name == "rm") return SourceModel::tr("RM");
    if (name == "departure") return SourceModel::tr("Departure");
    if (name == "flags") return SourceModel::tr("Flags");
    if (name == "label") return SourceModel::tr("Label");
    if (name == "note") return SourceModel::tr("Note");
    return name;
}

SourceModel::SourceModel(ThumbnailSource thumbnails, QObject* parent)
    : QAbstractTableModel(parent),
      thumbnails_(std::move(thumbnails)),
      rows_(std::make_shared<std::vector<std::uint32_t>>()),
      selection_(rows_) {}

void SourceModel::set_table(Table table) {
    table_ = formats::with_failures_caught(std::move(table));  // The survey records them, and painting cannot throw.
    update_columns();
    repaint();
}

void SourceModel::set_wanted_columns(const QStringList& names) {
    wanted_ = names;
    update_columns();
}

void SourceModel::update_columns() {
    QStringList shown = wanted_;
    shown.removeIf(
        [this](const QString& name) { return name != thumbnail_column && !table_.find(name.toStdString()); });
    if (shown == shown_) return;
    beginResetModel();
    shown_ = shown;
    endResetModel();
}

void SourceModel::set_rows(Sources rows) {
    // Views keep no state by row, so rows come and go at the end. A reset would rebuild a million header sections.
    const auto count = static_cast<int>(rows->size());
    if (count < row_count_) {
        beginRemoveRows({}, count, row_count_ - 1);
        row_count_ = count;
        endRemoveRows();
    }
    rows_ = std::move(rows);
    if (count > row_count_) {
        beginInsertRows({}, row_count_, count - 1);
        row_count_ = count;
        endInsertRows();
    }
    repaint();
}

void SourceModel::set_selection(Sources selection) {
    selection_ = std::move(selection);
    repaint();
}

void SourceModel::repaint() {
    if (rowCount() > 0 && columnCount() > 0) emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

bool SourceModel::is_selected(int row) const { return std::ranges::binary_search(*selection_, (*rows_)[row]); }

std::optional<Verdict> SourceModel::verdict_at(int row) const {
    const Column* column = table_.find("verdict");
    const std::string word = column ? column->text(source_at(row)) : std::string();
    for (const Verdict verdict : all_verdicts) {
        if (name_of(verdict) == word) return verdict;
    }
    return {};
}

std::optional<faraday::Kind> SourceModel::kind_at(int row) const {
    const Column* column = table_.find("kind");
    return column ? source_kind_named(column->text(source_at(row))) : std::nullopt;
}

double SourceModel::number_at(int row, std::string_view column) const {
    const Column* found = table_.find(column);
    return found && found->number ? found->number(source_at(row)) : undefined;
}

std::optional<LabelStyle> SourceModel::label_at(int row) const {
    const Column* found = table_.find("label");
    return found && found->text ? label_style_named(found->text(source_at(row))) : std::nullopt;
}

QString SourceModel::text_at(int row, std::string_view column) const {
    const Column* found = table_.find(column);
    if (!found) return {};
    if (column == "verdict") {
        const auto verdict = verdict_at(row);
        return verdict ? label_of(*verdict) : QString();
    }
    if (const auto kind = column == "kind" ? kind_at(row) : std::nullopt) return verdet::label_of(*kind);
    if (const auto label = column == "label" ? label_at(row) : std::nullopt) return label->title;
    if (found->type == Column::Type::text) return QString::fromStdString(found->text(source_at(row)));
    const double value = found->number(source_at(row));
    if (std::isnan(value)) return {};
    if (column == "p_complex" || column == "p_kind") return format_probability(value);
    if (column == "departure") return format_percent(value, 1);
    if (column == "snr") return format_fixed(value, value < 100 ? 1 : 0);
    if (found->type == Column::Type::integer) return format_fixed(value, 0);
    if (const double error = number_at(row, found->name + "_err"); error > 0) return format_to_error(value, error);
    if (found->type == Column::Type::real32) return format_number(value);
    return found->unit == "deg" ? format_fixed(value, 4) : format_number(value, 6);
}

int SourceModel::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : row_count_; }

int SourceModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

Qt::Alignment SourceModel::alignment_of(int column) const {
    const Column* found = table_.find(column_name(column).toStdString());
    const bool plain_number = found && found->type != Column::Type::text && found->name != "p_complex";
    return Qt::AlignVCenter | (plain_number ? Qt::AlignRight : Qt::AlignLeft);
}

QVariant SourceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const std::string column = column_name(index.column()).toStdString();
    if (role == Qt::DisplayRole) return text_at(index.row(), column);
    if (role == Qt::TextAlignmentRole) return alignment_of(index.column()).toInt();
    if (role != Qt::ToolTipRole) return {};
    if (const auto verdict = verdict_at(index.row()); verdict && column == "verdict") {
        return rich_text(definition_of(*verdict));
    }
    if (const auto kind = column == "kind" ? kind_at(index.row()) : std::nullopt)
        return rich_text(verdet::definition_of(*kind));
    const Column* found = table_.find(column);
    const QString text = found && found->type == Column::Type::text ? text_at(index.row(), column) : QString();
    return text.isEmpty() ? QVariant() : rich_text(text);
}

QString SourceModel::tooltip_of(const QString& column) const {
    const Column* found = table_.find(column.toStdString());
    if (!found) return rich_text(tr("The magnitude of the Faraday dispersion function around its peak."));
    const QString unit = format_unit(found->unit);
    const QString heading = unit.isEmpty() ? column : QString("%1 (%2)").arg(column, unit);
    return rich_text((heading + '\n' + shown_description(found->description)).trimmed());
}

QVariant SourceModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::DisplayRole) return column_heading(column_name(section));
    if (role == Qt::ToolTipRole) return tooltip_of(column_name(section));
    if (role == Qt::TextAlignmentRole) return alignment_of(section).toInt();
    return {};
}

}  // namespace verdet::widgets
