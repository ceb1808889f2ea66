#include "app/gui/window/preparing.h"

#include "core/analysis/foregrounds.h"
#include "widgets/theme/dialog.h"

namespace verdet::gui {

Preparing::Preparing(Shell& shell)
    : QObject(&shell),
      shell_(shell),
      join_(new QAction(tr("&Join Bands"), this)),
      subtract_(new QAction(tr("Subtract a Fore&ground RM…"), this)) {
    join_->setCheckable(true);
    for (QAction* action : {join_, subtract_}) action->setEnabled(false);
    connect(join_, &QAction::triggered, this, &Preparing::set_joined);
    connect(subtract_, &QAction::triggered, this, &Preparing::ask_for_foreground);
    shell.add_actions(Shell::Menu::file, {join_, subtract_});
    // Queued, since the window clears its banner for a new survey.
    connect(&document_, &Document::survey_changed, this, &Preparing::follow_survey, Qt::QueuedConnection);
}

void Preparing::follow_survey() {
    using Level = widgets::Notice::Level;
    const OpenSurvey& open = document_.open_survey();
    for (QAction* action : {join_, subtract_}) action->setEnabled(!open.inputs().paths.empty());
    join_->setChecked(open.inputs().join_bands);
    const auto& [remarks, fault, could_join] = open.preparation();
    if (!fault.isEmpty())
        return shell_.notify({Level::error, fault, tr("Change It…"), [this] { ask_for_foreground(); }});
    // There is only one banner, and files that failed to open matter more.
    if (!open.survey().problems().empty() || !open.ledger().own.strays.empty()) return shell_.tell(remarks.join(' '));
    if (could_join) {
        shell_.notify({Level::note, tr("Some spectra seem to be of one source in different bands."), tr("Join"),
                       [this] { set_joined(true); }});
    } else if (!remarks.isEmpty()) {
        shell_.notify({Level::note, remarks.join(' ')});
    }
}

void Preparing::set_joined(bool joined) {
    Inputs inputs = document_.open_survey().inputs();
    // It follows once the survey has opened, which may be cancelled.
    join_->setChecked(std::exchange(inputs.join_bands, joined));
    document_.open(inputs);
}

void Preparing::ask_for_foreground() {
    auto* dialog = new widgets::Dialog(
        tr("Subtract a Foreground RM"),
        tr("An ionospheric or Galactic RM is subtracted from every depth and angle. Give a number in "
           "rad m⁻² or choose a column. Leave it blank to subtract nothing."),
        tr("Subtract"), &shell_);
    const OpenSurvey& open = document_.open_survey();
    auto* choice = new QComboBox;
    choice->setEditable(true);
    choice->setAccessibleName(tr("Foreground RM"));
    for (const Table& table : {open.survey().extras(), open.catalogue() ? open.catalogue()->columns : Table()}) {
        for (const Column& column : table.columns) {
            if (column.number && column.name != "rm_subtracted" && column.name != "n_bands")
                choice->addItem(QString::fromStdString(column.name));
        }
    }
    choice->setEditText(QString::fromStdString(open.inputs().subtract_rm));
    dialog->body()->addWidget(choice);
    choice->setFocus();
    const auto wanted = [choice] {
        const QString text = choice->currentText().trimmed();
        return choice->findText(text) >= 0 ? text : QString(text).replace(QLocale().decimalPoint(), ".");
    };
    connect(choice, &QComboBox::currentTextChanged, dialog, [=] {
        const bool sound = wanted().isEmpty() || choice->findText(wanted()) >= 0 || rm_in(wanted().toStdString());
        dialog->set_remark(sound ? QString() : tr("This is neither a number nor a column."), sound);
    });
    connect(&document_, &Document::survey_changed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        Inputs inputs = document_.open_survey().inputs();
        inputs.subtract_rm = wanted().toStdString();
        document_.open(inputs);
    });
    dialog->open();
}

}  // namespace verdet::gui
