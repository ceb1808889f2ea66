#include "app/gui/window/label_import.h"

#include "core/project/colleagues.h"
#include "core/table/numbers.h"
#include "widgets/theme/dialog.h"

namespace verdet::gui {

LabelImport::LabelImport(Shell& shell) : QObject(&shell), shell_(shell), job_(shell.document().jobs()) {
    shell.add_actions(Shell::Menu::file, {shell_.make_action(tr("&Import Labels…"), {}, [this] { ask(); })});
    connect(&shell.document(), &Document::survey_changed, &job_, &Job::cancel);
}

void LabelImport::ask() {
    const QString path = QFileDialog::getOpenFileName(
        &shell_, tr("Import Labels"), {},
        tr("Projects and tables (*.verdet *.csv *.tsv *.fits *.xml *.vot *.h5);;All files (*)"));
    if (!path.isEmpty()) import(path);
}

void LabelImport::import(const QString& path) {
    job_.start(
        tr("Importing labels"),
        [path, index = document_.ledger().index](const Control& control) {
            return import_labels(formats::to_path(path), index, control);
        },
        [this](const Placed& placed) { confirm(placed); });
}

void LabelImport::confirm(const Placed& placed) {
    const std::size_t found = placed.records.rows().size();
    const std::size_t namesakes =
        std::ranges::count_if(placed.strays, [](const auto& stray) { return stray.namesake.has_value(); });
    auto* dialog =
        new widgets::Dialog(tr("Import Labels"),
                            tr("Labelled sources found among yours: %1 of %2. Their labels go in a column of their "
                               "own, and yours stay as they are.")
                                .arg(format_count(found), format_count(found + placed.strays.size())),
                            tr("Import"), &shell_);
    auto* name = new QLineEdit(QString::fromStdString(placed.colleague));
    name->setMaxLength(40);
    auto* by_name =
        new QCheckBox(tr("Also take those with the same name but other data (%1)").arg(format_count(namesakes)));
    auto* form = new QFormLayout;
    form->addRow(tr("&Colleague"), name);
    dialog->body()->addLayout(form);
    dialog->body()->addWidget(by_name);
    by_name->setVisible(namesakes > 0);
    name->setFocus();
    name->selectAll();

    const auto check = [=, this] {
        const std::string column = label_column_of(name->text().simplified().toStdString());
        const bool replaces = document_.ledger().vocabulary().contains(column);
        dialog->set_remark((replaces ? tr("This replaces the labels in the column %1.") : tr("The column will be %1."))
                               .arg(QString::fromStdString(column)),
                           !name->text().simplified().isEmpty() && found + placed.strays.size() > 0);
    };
    connect(name, &QLineEdit::textChanged, dialog, check);
    check();
    connect(&document_, &Document::survey_changed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        Placed taken = placed;
        taken.colleague = name->text().simplified().toStdString();
        if (by_name->isChecked()) accept_namesakes(taken);
        if (!project_.change([&](Project& project) { project.set_colleague(taken); })) return;
        emit document_.colleague_added(QString::fromStdString(label_column_of(taken.colleague)));
    });
    dialog->open();
}

}  // namespace verdet::gui
