#pragma once

#include <QTableView>

#include "widgets/vet/source_model.h"

namespace verdet::widgets {

/// The table of sources. It only reports picks and sorts: Qt's own selection is too slow for a million scattered rows.
class SourceTable : public QTableView {
    Q_OBJECT
public:
    explicit SourceTable(SourceModel& model, QWidget* parent = nullptr);

    /// With `reveal`, it scrolls to that row.
    void show_current(int row, bool reveal);
    void show_order(const QString& column, Qt::SortOrder direction);
    /// Sizes the columns for a sample of the rows.
    void fit_columns();

signals:
    void picked(int row, Qt::KeyboardModifiers modifiers);
    void order_asked(const QString& column, Qt::SortOrder direction);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void share_width();

    SourceModel& model_;
    QHash<QString, int> fitted_widths_, dragged_widths_;
    bool sharing_width_ = false;
    QString sorted_column_;
    Qt::SortOrder direction_ = Qt::DescendingOrder;
};

/// The row to which a key moves in a list with `columns` side by side and `page` in view; nothing for other keys.
std::optional<int> row_after_key(int key, int row, int rows, int columns, int page);

}  // namespace verdet::widgets
