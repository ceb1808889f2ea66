#include "widgets/project/relink_dialog.h"

#include "widgets/theme/symbols.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {

RelinkDialog::RelinkDialog(QWidget* parent)
    : Dialog(tr("Relink Inputs"),
             tr("Show where an input is now. Others that moved with it are found too. A label only ever returns to "
                "the data that it was given to."),
             tr("Open"), parent),
      list_(new QTreeWidget) {
    list_->setAccessibleName(tr("Inputs"));
    list_->setHeaderLabels({tr("State"), tr("Input")});
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    body()->addWidget(list_);
    for (const bool folder : {false, true}) {
        QPushButton* button =
            buttons()->addButton(folder ? tr("Locate Folder…") : tr("Locate File…"), QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, [this, folder] { locate(folder); });
    }
    resize(720, 360);
}

void RelinkDialog::set_inputs(std::span<const formats::ProjectInput> inputs, std::span<const InputState> states) {
    using enum InputState;
    list_->clear();
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const InputState state = states[index];
        auto* item = new QTreeWidgetItem(list_, {state == same      ? tr("Found")
                                                 : state == changed ? tr("Changed")
                                                                    : tr("Missing"),
                                                 inputs[index].path});
        item->setIcon(0, state == same ? icon("check") : icon("warning", state == changed ? Ink::warning : Ink::error));
        item->setToolTip(1, rich_text(inputs[index].path));
    }
    const auto first_missing = std::ranges::find(states, missing);
    const bool any_missing = first_missing != states.end();
    list_->setCurrentItem(list_->topLevelItem(any_missing ? static_cast<int>(first_missing - states.begin()) : 0));
    list_->resizeColumnToContents(0);
    accept_button()->setText(any_missing ? tr("Open Anyway") : tr("Open"));
    set_remark(any_missing ? tr("The labels of missing sources stay in the project.") : QString(), true);
}

void RelinkDialog::locate(bool folder) {
    const int index = list_->currentIndex().row();
    if (index < 0) return;
    const QString title = tr("Locate %1").arg(QFileInfo(list_->currentItem()->text(1)).fileName());
    const QString path =
        folder ? QFileDialog::getExistingDirectory(this, title) : QFileDialog::getOpenFileName(this, title);
    if (!path.isEmpty()) emit located(index, path);
}

}  // namespace verdet::widgets
