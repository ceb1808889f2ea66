#include "widgets/vet/source_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {
namespace {

constexpr int source_row_height = 28;
constexpr int cell_padding = 6;
constexpr int verdict_icon_size = 14;

class SourceDelegate : public QStyledItemDelegate {
public:
    SourceDelegate(SourceModel& model, QTableView* view) : QStyledItemDelegate(view), model_(model), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int row = index.row();
        const QString column = model_.column_name(index.column());
        painter->save();
        if (model_.is_selected(row)) painter->fillRect(option.rect, color(Ink::selection));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), color(Ink::grid));
        if (index.column() == 0 && row == view_->currentIndex().row()) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), color(Ink::accent));
        }

        QRect box = option.rect.adjusted(cell_padding, 0, -cell_padding, 0);
        const bool judged = column == "verdict" || column == "p_complex" || column == SourceModel::thumbnail_column;
        const auto verdict = judged ? model_.verdict_at(row) : std::nullopt;
        const Ink ink = verdict ? ink_of(*verdict) : Ink::muted;
        const QString text = index.data().toString();
        if (column == SourceModel::thumbnail_column) {
            if (const Thumbnail* picture = model_.thumbnail_at(row))
                picture->paint(*painter, box.adjusted(0, 4, 0, -4), ink);
        } else if (column == "verdict" && verdict) {
            icon_of(*verdict).paint(painter, QRect(box.topLeft(), QSize(verdict_icon_size, box.height())));
            box.setLeft(box.left() + verdict_icon_size + space::xs);
        } else if (column == "p_complex" && !text.isEmpty()) {
            QRectF bar(box.left(), box.bottom() - 6, box.width(), 3);
            painter->fillRect(bar, color(Ink::border));
            bar.setWidth(bar.width() * model_.number_at(row, "p_complex"));
            painter->fillRect(bar, color(ink));
            box.setBottom(box.bottom() - 6);
        }
        painter->setFont(option.font);
        painter->setPen(color(Ink::text));
        // Names of one survey tend to differ at their ends.
        const auto elision = column == "name" ? Qt::ElideMiddle : Qt::ElideRight;
        painter->drawText(box, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(text, elision, box.width()));
        painter->restore();
    }

private:
    SourceModel& model_;
    QTableView* view_;
};

}  // namespace

std::optional<int> row_after_key(int key, int row, int rows, int columns, int page) {
    const auto within = [rows](int wanted) { return std::clamp(wanted, 0, rows - 1); };
    if (rows == 0) return {};
    switch (key) {
    case Qt::Key_Up: return within(row - columns);
    case Qt::Key_Down: return within(row + columns);
    case Qt::Key_Left: return within(row - 1);
    case Qt::Key_Right: return within(row + 1);
    case Qt::Key_PageUp: return within(row - page);
    case Qt::Key_PageDown: return within(row + page);
    case Qt::Key_Home: return 0;
    case Qt::Key_End: return rows - 1;
    default: return {};
    }
}

SourceTable::SourceTable(SourceModel& model, QWidget* parent) : QTableView(parent), model_(model) {
    setModel(&model);
    setItemDelegate(new SourceDelegate(model, this));
    setAccessibleName(tr("Sources"));
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setAutoScroll(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(source_row_height);
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    header->setStretchLastSection(true);
    header->setTextElideMode(Qt::ElideRight);

    connect(header, &QHeaderView::sectionClicked, this, [this](int section) {
        const QString column = model_.column_name(section);
        const Column* found = model_.table().find(column.toStdString());
        if (!found) return show_order(sorted_column_, direction_);
        const bool ascending =
            column == sorted_column_ ? direction_ == Qt::DescendingOrder : found->type == Column::Type::text;
        emit order_asked(column, ascending ? Qt::AscendingOrder : Qt::DescendingOrder);
    });
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        fit_columns();
        show_order(sorted_column_, direction_);
    });
}

void SourceTable::fit_columns() {
    const QFontMetrics metrics = fontMetrics();
    for (int column = 0; column < model_.columnCount(); ++column) {
        const QString name = model_.column_name(column);
        int width = metrics.horizontalAdvance(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        if (name == SourceModel::thumbnail_column) width = 64;
        if (name == "label") width = std::max(width, metrics.horizontalAdvance(label_of(tasks::Verdict::complex)));
        if (name == "verdict") {
            for (const tasks::Verdict verdict : tasks::all_verdicts) {
                width = std::max(width, metrics.horizontalAdvance(label_of(verdict)) + verdict_icon_size + space::xs);
            }
        }
        for (int row = 0; row < std::min(model_.rowCount(), 60); ++row) {
            width = std::max(width, metrics.horizontalAdvance(model_.index(row, column).data().toString()));
        }
        setColumnWidth(column, std::clamp(width + 2, 40, 180) + 2 * cell_padding);
    }
}

void SourceTable::show_current(int row, bool reveal) {
    const QModelIndex current = model_.index(row, std::max(0, columnAt(0)));
    setCurrentIndex(current);
    const int left = horizontalScrollBar()->value();
    if (reveal) scrollTo(current);
    horizontalScrollBar()->setValue(left);
    viewport()->update();
}

void SourceTable::show_order(const QString& column, Qt::SortOrder direction) {
    sorted_column_ = column;
    direction_ = direction;
    horizontalHeader()->setSortIndicator(model_.column_index(column), direction);
}

void SourceTable::mousePressEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos().y());
    if (row >= 0 && (event->button() == Qt::LeftButton || !model_.is_selected(row)))
        emit picked(row, event->modifiers());
}

void SourceTable::keyPressEvent(QKeyEvent* event) {
    const int page = viewport()->height() / source_row_height;
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + (event->key() == Qt::Key_Left ? -80 : 80));
    } else if (const auto row = row_after_key(event->key(), currentIndex().row(), model_.rowCount(), 1, page)) {
        emit picked(*row, event->modifiers() & Qt::ShiftModifier);
    } else {
        event->ignore();
    }
}

}  // namespace verdet::widgets
