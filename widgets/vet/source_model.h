#pragma once

#include <QAbstractTableModel>

#include <memory>

#include "core/faraday/kind.h"
#include "core/spectra/table.h"
#include "core/table/verdict.h"
#include "widgets/vet/label_style.h"
#include "widgets/vet/thumbnail.h"

namespace verdet::widgets {

/// The commonest columns have a title; the others go by their names.
QString column_heading(const QString& name);

/// Some columns of a table of sources, for some of its rows. It copies no cell.
class SourceModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using Sources = std::shared_ptr<const std::vector<std::uint32_t>>;
    /// Null while the picture is being made.
    using ThumbnailSource = std::function<const Thumbnail*(std::size_t source)>;

    /// The name under which the pictures stand among the columns.
    static constexpr auto thumbnail_column = "FDF";

    SourceModel(ThumbnailSource thumbnails, QObject* parent);

    void set_table(Table table);
    const Table& table() const { return table_; }
    void set_rows(Sources rows);
    /// Names that the table lacks are remembered, for a later table that has them.
    void set_wanted_columns(const QStringList& names);
    const QStringList& wanted_columns() const { return wanted_; }
    /// In ascending order.
    void set_selection(Sources selection);
    /// Tells the views that pictures have come.
    void repaint();

    QString column_name(int column) const { return shown_.value(column); }
    int column_index(const QString& name) const { return static_cast<int>(shown_.indexOf(name)); }
    std::size_t source_at(int row) const { return (*rows_)[row]; }
    bool is_selected(int row) const;
    const Thumbnail* thumbnail_at(int row) const { return thumbnails_(source_at(row)); }
    /// These are empty for a column that the table lacks, and until the source is measured.
    std::optional<Verdict> verdict_at(int row) const;
    std::optional<faraday::Kind> kind_at(int row) const;
    std::optional<LabelStyle> label_at(int row) const;
    double number_at(int row, std::string_view column) const;
    QString text_at(int row, std::string_view column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// A column's name, unit and definition, as rich text.
    QString tooltip_of(const QString& column) const;

private:
    void update_columns();
    Qt::Alignment alignment_of(int column) const;

    ThumbnailSource thumbnails_;
    Table table_;
    Sources rows_, selection_;
    int row_count_ = 0;
    QStringList wanted_, shown_;
};

}  // namespace verdet::widgets
