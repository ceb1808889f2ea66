#include "widgets/vet/column_chooser.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "core/table/numbers.h"
#include "core/table/text.h"
#include "widgets/vet/source_model.h"

namespace verdet::widgets {

ColumnChooser::ColumnChooser(SourceModel& model, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Columns"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(760, 520);

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search names and definitions"));
    search->setAccessibleName(search->placeholderText());
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Columns"));
    list->setHeaderLabels({tr("Column"), tr("Unit"), tr("Definition")});
    list->setRootIsDecorated(false);
    const auto add = [&](const QString& name, const QString& unit, const QString& definition) {
        auto* item = new QTreeWidgetItem(list, {name, unit, definition});
        item->setCheckState(0, model.wanted_columns().contains(name) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(2, model.tooltip_of(name));
        item->setSizeHint(1, {80, 24});
    };
    add(SourceModel::thumbnail_column, {}, tr("A small picture of the FDF."));
    for (const Column& column : model.table().columns) {
        add(QString::fromStdString(column.name), format_unit(column.unit), shown_description(column.description));
    }
    list->header()->resizeSections(QHeaderView::ResizeToContents);
    list->header()->resizeSection(2, 1);  // It stretches.

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(search, &QLineEdit::textChanged, list, [list](const QString& text) {
        for (int k = 0; k < list->topLevelItemCount(); ++k) {
            QTreeWidgetItem* item = list->topLevelItem(k);
            item->setHidden(!(item->text(0) + ' ' + item->text(2)).contains(text, Qt::CaseInsensitive));
        }
    });
    connect(list, &QTreeWidget::itemChanged, &model, [&model](const QTreeWidgetItem* item) {
        QStringList wanted = model.wanted_columns();
        wanted.removeAll(item->text(0));
        if (item->checkState(0) == Qt::Checked) wanted << item->text(0);
        model.set_wanted_columns(wanted);
    });
}

}  // namespace verdet::widgets
