#pragma once

#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// Counts of one classification against another, each cell shaded by its share of its row. Row 0 is at the top.
/// Name the two with set_labels(). A cell is chosen by a click, or from the context menu.
class ConfusionPlot : public Plot {
    Q_OBJECT
public:
    explicit ConfusionPlot(const QString& title, QWidget* parent = nullptr);

    /// `counts` run row by row.
    void set_counts(const QStringList& rows, const QStringList& columns, std::vector<std::size_t> counts);
    std::size_t count(int row, int column) const { return counts_[row * columns_.size() + column]; }
    /// The middle of a cell, in the plot's units.
    QPointF centre_of(int row, int column) const;

signals:
    void cell_chosen(int row, int column, Qt::KeyboardModifiers modifiers);

private:
    /// As (column, row).
    std::optional<QPoint> cell_at(QPointF position) const;
    QString cell_name(int row, int column) const;
    void add_cell(int row, int column, std::size_t row_total);

    QStringList rows_, columns_;
    std::vector<std::size_t> counts_;
};

}  // namespace verdet::widgets
