#include "widgets/vet/source_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {
namespace {

constexpr int source_row_height = 28;
constexpr int cell_padding = 6;
constexpr int sort_arrow_size = 10;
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
        const auto verdict = model_.verdict_at(row);
        const Ink ink = verdict ? ink_of(*verdict) : Ink::muted;
        const QString text = index.data().toString();
        const auto label = column == "label" ? model_.label_at(row) : std::nullopt;
        if (column == SourceModel::thumbnail_column) {
            if (const Thumbnail* picture = model_.thumbnail_at(row))
                picture->paint(*painter, box.adjusted(0, 4, 0, -4), ink);
        } else if (label || (column == "verdict" && verdict)) {
            (label ? icon(label->icon_name, label->ink) : icon_of(*verdict))
                .paint(painter, QRect(box.topLeft(), QSize(verdict_icon_size, box.height())));
            box.setLeft(box.left() + verdict_icon_size + space::xs);
        } else if (column == "p_complex" && !text.isEmpty()) {
            QRectF bar(box.left(), box.bottom() - 6, box.width(), 3);
            painter->fillRect(bar, color(Ink::border));
            bar.setWidth(bar.width() * model_.number_at(row, "p_complex"));
            painter->fillRect(bar, color(ink));
            box.setBottom(box.bottom() - 6);
        }
        painter->setFont(option.font);
        const auto kind = column == "kind" ? model_.kind_at(row) : std::nullopt;
        painter->setPen(color(kind ? ink_of(*kind) : Ink::text));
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

/// Keeps the sort arrow beside its heading. The style's own takes room from every column.
class SourceHeader : public QHeaderView {
public:
    SourceHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const bool sorted = section == sortIndicatorSection();
        const int alignment = model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
        const QRect box = rect.adjusted(cell_padding, 0, -cell_padding, 0);
        const QString text = model()->headerData(section, Qt::Horizontal).toString();
        painter->fillRect(rect, color(Ink::surface));
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), color(Ink::border));
        painter->setFont(widgets::font(Type::caption));
        painter->setPen(color(sorted ? Ink::text : Ink::muted));
        QRect used;
        painter->drawText(box, alignment, painter->fontMetrics().elidedText(text, Qt::ElideRight, box.width()), &used);
        if (!sorted) return;
        const int left = (alignment & Qt::AlignRight) != 0 ? used.left() - sort_arrow_size - 2 : used.right() + 3;
        icon(sortIndicatorOrder() == Qt::DescendingOrder ? "chevron-down" : "chevron-up")
            .paint(painter, QRect(left, rect.top(), sort_arrow_size, rect.height()));
    }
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
    setHorizontalHeader(new SourceHeader);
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

    connect(header, &QHeaderView::sectionResized, this, [this](int section, int /*before*/, int width) {
        if (!sharing_width_) dragged_widths_[model_.column_name(section)] = width;
    });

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
        const QString heading = model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        int width = QFontMetrics(widgets::font(Type::caption)).horizontalAdvance(heading) + sort_arrow_size;
        if (name == SourceModel::thumbnail_column) width = 52;
        if (name == "label")
            width =
                std::max(width, metrics.horizontalAdvance(label_of(Verdict::complex)) + verdict_icon_size + space::xs);
        if (name == "kind") {
            for (const faraday::Kind kind : faraday::all_kinds)
                width = std::max(width, metrics.horizontalAdvance(verdet::label_of(kind)));
        }
        if (name == "verdict") {
            for (const Verdict verdict : all_verdicts) {
                width = std::max(width, metrics.horizontalAdvance(label_of(verdict)) + verdict_icon_size + space::xs);
            }
        }
        for (int row = 0; row < model_.rowCount(); row += 1 + model_.rowCount() / 100) {
            width = std::max(width, metrics.horizontalAdvance(model_.index(row, column).data().toString()));
        }
        fitted_widths_[name] = std::clamp(width + 2, 32, name == "name" ? 260 : 180) + 2 * cell_padding;
    }
    share_width();
}

void SourceTable::share_width() {
    const int room = viewport()->width();
    std::vector<int> widths;
    for (int column = 0; column < model_.columnCount(); ++column) {
        const QString name = model_.column_name(column);
        widths.push_back(
            dragged_widths_.value(name, std::min(fitted_widths_.value(name), std::max(140, room * 3 / 10))));
    }
    // The columns that fit share what is left, so that none is cut off at the edge.
    int whole = 0;
    int spare = room;
    while (whole < std::ssize(widths) && widths[whole] <= spare) spare -= widths[whole++];
    if (!dragged_widths_.isEmpty()) spare = 0;
    if (const int name = model_.column_index("name"); name >= 0 && name < whole) {  // Cut names come first.
        const int extra = std::clamp(fitted_widths_.value("name") - widths[name], 0, spare);
        widths[name] += extra;
        spare -= extra;
    }
    const QScopedValueRollback sharing(sharing_width_, true);
    for (int column = 0; column < std::ssize(widths); ++column) {
        const int extra = column < whole ? spare / (whole - column) : 0;
        spare -= extra;
        setColumnWidth(column, widths[column] + extra);
    }
}

void SourceTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    share_width();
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
