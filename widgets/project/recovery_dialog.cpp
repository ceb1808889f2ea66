#include "widgets/project/recovery_dialog.h"

#include "core/table/numbers.h"
#include "widgets/theme/symbols.h"

namespace verdet::widgets {

QString inputs_title(const formats::UnnamedWork& work) {
    if (work.inputs.isEmpty()) return RecoveryDialog::tr("the demo survey");
    QString first = QFileInfo(work.inputs.front()).fileName();
    if (work.inputs.size() == 1) return first;
    return RecoveryDialog::tr("%1 and %2 more").arg(first, format_count(work.inputs.size() - 1));
}

RecoveryDialog::RecoveryDialog(const std::vector<formats::UnnamedWork>& found, QWidget* parent)
    : Dialog(tr("Recover Unnamed Work"),
             tr("Work that you did not save as a project is kept until you delete it here."), tr("Recover"), parent),
      list_(new QTreeWidget),
      discard_(buttons()->addButton(tr("Delete…"), QDialogButtonBox::ActionRole)) {
    list_->setAccessibleName(tr("Unnamed work"));
    list_->setHeaderLabels({tr("Last change"), tr("Sources worked on"), tr("Inputs")});
    list_->setRootIsDecorated(false);
    for (const formats::UnnamedWork& work : found) {
        auto* item = new QTreeWidgetItem(list_, {QLocale().toString(work.changed, QLocale::ShortFormat),
                                                 format_count(work.sources), inputs_title(work)});
        item->setData(0, Qt::UserRole, work.path);
        item->setToolTip(2, rich_text(work.inputs.mid(0, 20).join('\n')));
    }
    list_->header()->resizeSections(QHeaderView::ResizeToContents);
    list_->setCurrentItem(list_->topLevelItem(0));
    body()->addWidget(list_);
    connect(list_, &QTreeWidget::itemActivated, this, &QDialog::accept);
    connect(discard_, &QPushButton::clicked, this, &RecoveryDialog::discard);
    check();
}

QString RecoveryDialog::chosen() const { return list_->currentItem()->data(0, Qt::UserRole).toString(); }

void RecoveryDialog::discard() {
    if (QMessageBox::question(this, windowTitle(), tr("Delete these labels and notes for good?"),
                              QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes) {
        return;
    }
    emit discarded(chosen());
    delete list_->currentItem();
    check();
}

void RecoveryDialog::check() {
    const bool any = list_->topLevelItemCount() > 0;
    discard_->setEnabled(any);
    set_remark(any ? QString() : tr("There is none."), any);
}

}  // namespace verdet::widgets
