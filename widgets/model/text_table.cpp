#include "widgets/model/text_table.h"

#include <QHeaderView>
#include <QLabel>

#include "widgets/theme/symbols.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {
namespace {

Qt::Alignment text_table_alignment(int column) {
    return (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
}

}  // namespace

TextTable::TextTable(const QString& accessible_name, QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(accessible_name);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!marking_ && !selectedItems().empty()) emit row_chosen(indexOfTopLevelItem(selectedItems().front()));
    });
}

void TextTable::set_headings(const std::vector<Heading>& headings) {
    setColumnCount(static_cast<int>(headings.size()));
    for (int column = 0; column < columnCount(); ++column) {
        const Heading& heading = headings[column];
        headerItem()->setText(column, heading.name);
        headerItem()->setToolTip(column, heading.tooltip.isEmpty() ? QString() : rich_text(heading.tooltip));
        headerItem()->setTextAlignment(column, text_table_alignment(column));
        // The theme takes room for a sort arrow from the text, without asking for more.
        headerItem()->setSizeHint(column,
                                  fontMetrics().size(Qt::TextSingleLine, heading.name) + QSize(space::xl, space::m));
        header()->setSectionResizeMode(column, column == 0 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    }
}

QTreeWidgetItem* TextTable::add_row(const QStringList& cells) {
    auto* item = new QTreeWidgetItem(cells);
    for (int column = 0; column < cells.size(); ++column) {
        item->setTextAlignment(column, text_table_alignment(column));
        const QSize text = fontMetrics().size(Qt::TextSingleLine, cells[column]);
        item->setSizeHint(column, text + QSize(space::l, space::s));
    }
    item->setToolTip(0, rich_text(cells.front()));
    addTopLevelItem(item);
    return item;
}

void TextTable::add_symbol_row(const QStringList& cells) {
    QTreeWidgetItem* item = add_row(cells);
    item->setText(0, {});
    item->setData(0, Qt::AccessibleTextRole, cells.front());
    auto* label = new QLabel(rich_text(cells.front()));
    label->setIndent(space::xs);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    setItemWidget(item, 0, label);
}

void TextTable::mark_row(int row) {
    marking_ = true;
    setCurrentItem(topLevelItem(row));
    marking_ = false;
}

}  // namespace verdet::widgets
