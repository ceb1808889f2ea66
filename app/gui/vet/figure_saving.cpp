#include "app/gui/vet/figure_saving.h"

#include "widgets/figure/source_figure.h"
#include "widgets/theme/dialog.h"

namespace verdet::gui {

FigureSaving::FigureSaving(Shell& shell, QMenu& menu, std::function<std::optional<faraday::QuFit>()> shown_fit)
    : QObject(&menu), shell_(shell), shown_fit_(std::move(shown_fit)), job_(document_.jobs(), Job::Kind::writes) {
    QAction* action =
        menu.addAction(widgets::icon("save"), tr("Save Fi&gure…"), Qt::CTRL | Qt::Key_G, this, &FigureSaving::ask);
    const auto enable = [this, action] {
        const auto examined = document_.selection().examination();
        action->setEnabled(examined && examined->source != Examination::no_source);
    };
    enable();
    connect(&document_.selection(), &Selection::examined, this, enable);
}

void FigureSaving::ask() {
    if (job_.running()) return shell_.tell(tr("The last figure is still being written."));
    const std::shared_ptr<const Examination> examined = document_.selection().examination();
    auto* dialog = new widgets::Dialog(
        tr("Save Figure"),
        tr("The FDF, q and u with the fit and its residuals, and the parameters, at a journal's size. "
           "End the name with .pdf or .png."),
        tr("Save"), &shell_);
    auto* path = new QLineEdit(QDir(folder_).filePath(widgets::file_stem_of(examined->result.name) + ".pdf"));
    path->setAccessibleName(tr("File"));
    auto* width = new QComboBox;
    width->addItems({tr("One column, 88 mm"), tr("Two columns, 180 mm")});
    width->setCurrentIndex(QSettings().value("vet/figure_width", 1).toInt() == 0 ? 0 : 1);
    auto* form = new QFormLayout;
    form->addRow(tr("File"), widgets::with_browse_button(path, [=] {
                     return QFileDialog::getSaveFileName(dialog, tr("Save Figure"), path->text(), {}, nullptr,
                                                         QFileDialog::DontConfirmOverwrite);
                 }));
    form->addRow(tr("&Width"), width);
    dialog->body()->addLayout(form);
    dialog->setMinimumWidth(560);
    path->setFocus();

    const auto check = [=] {
        const QFileInfo file(path->text());
        dialog->accept_button()->setText(file.exists() ? tr("Replace") : tr("Save"));
        dialog->set_remark({}, QStringList{"pdf", "png"}.contains(file.suffix(), Qt::CaseInsensitive));
    };
    connect(path, &QLineEdit::textChanged, dialog, check);
    check();
    const auto draw = [open = document_.open_survey(), source = examined->source, fit = shown_fit_()](
                          const Control& control) { return widgets::SourceFigure(open, source, fit, control); };
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const QFileInfo file(path->text());
        folder_ = file.absolutePath();
        QSettings().setValue("vet/figure_width", width->currentIndex());
        const auto work = [draw, name = file.absoluteFilePath(),
                           chosen = width->currentIndex()](const Control& control) {
            draw(control).save(formats::to_path(name), static_cast<widgets::FigureWidth>(chosen));
            return name;
        };
        job_.start(tr("Drawing the figure"), work,
                   [this](const QString& name) { shell_.tell(tr("Saved %1.").arg(name)); });
    });
    dialog->open();
}

}  // namespace verdet::gui
