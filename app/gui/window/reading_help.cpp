#include "app/gui/window/reading_help.h"

#include "widgets/project/columns_dialog.h"

namespace verdet::gui {

using ProblemKind = formats::FormatError::Kind;

ReadingHelp::ReadingHelp(Shell& shell)
    : QObject(&shell), shell_(shell), assign_(new QAction(tr("Assign Colu&mns…"), this)) {
    auto* cubes = new QAction(tr("Open C&ubes…"), this);
    connect(cubes, &QAction::triggered, this, [this] {
        const formats::SpectraSet* files = document_.survey().files();
        ask_for_cubes(files && !files->fields().empty() ? document_.open_survey().inputs().paths
                                                        : std::vector<std::filesystem::path>());
    });
    assign_->setEnabled(false);
    connect(assign_, &QAction::triggered, this, &ReadingHelp::ask_for_columns);
    shell_.add_actions(Shell::Menu::file, {cubes, assign_});
    connect(&document_, &Document::survey_changed, this, &ReadingHelp::offer_help);
}

std::vector<formats::FormatError> ReadingHelp::problems(ProblemKind kind) const {
    std::vector<formats::FormatError> found = document_.survey().problems();
    std::erase_if(found, [=](const formats::FormatError& problem) {
        return problem.kind() != kind || (kind == ProblemKind::ambiguous_columns && problem.preview().rows.empty());
    });
    return found;
}

void ReadingHelp::offer_help() {
    assign_->setEnabled(!problems(ProblemKind::ambiguous_columns).empty());
    if (assign_->isEnabled()) ask_for_columns();
}

void ReadingHelp::ask_for_columns() {
    std::vector<formats::FormatError> files = problems(ProblemKind::ambiguous_columns);
    const std::size_t columns = files.front().preview().rows.front().size();
    std::erase_if(files, [=](const auto& file) { return file.preview().rows.front().size() != columns; });
    auto* dialog = new widgets::ColumnsDialog(files.front(), files.size() - 1, &shell_);
    connect(&document_, &Document::survey_changed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        Inputs inputs = document_.open_survey().inputs();
        for (const auto& file : std::span(files).first(dialog->for_all() ? files.size() : 1)) {
            inputs.options.columns_by_file[file.path()] = dialog->roles();
        }
        document_.open(inputs);
    });
    dialog->open();
}

void ReadingHelp::ask_for_cubes(const std::vector<std::filesystem::path>& opened) {
    auto* dialog =
        new widgets::Dialog(tr("Open Cubes"),
                            tr("Choose Q and U cubes (I is optional), one IQUV cube, or an image for each channel. "
                               "Without a table of positions, Verdet lists the polarised peaks that it finds."),
                            tr("Open"), &shell_);
    const auto paths = std::make_shared<std::vector<std::filesystem::path>>(opened);
    const auto names = [paths] {
        QStringList list;
        for (const auto& path : *paths) list << formats::to_qstring(path.filename());
        return list.join(", ");
    };
    auto* cubes = new QLineEdit(names());
    cubes->setReadOnly(true);
    cubes->setAccessibleName(tr("Cubes"));
    auto* form = new QFormLayout;
    form->addRow(tr("Cubes"), widgets::with_browse_button(cubes, [=] {
                     const QStringList chosen = QFileDialog::getOpenFileNames(
                         dialog, tr("Choose Cubes"), {}, tr("FITS files (*.fits *.fit *.fits.gz);;All files (*)"));
                     if (!chosen.isEmpty()) paths->clear();
                     std::ranges::transform(chosen, std::back_inserter(*paths), formats::to_path);
                     return names();
                 }));
    const formats::ReadOptions before =
        opened.empty() ? formats::ReadOptions() : document_.open_survey().inputs().options;
    const auto add_list = [&](const char* name, const QString& title, const QString& usual,
                              const std::filesystem::path& path) {
        auto* field = new QLineEdit(formats::to_qstring(path));
        field->setObjectName(name);
        field->setAccessibleName(title);
        field->setPlaceholderText(usual);
        form->addRow(title,
                     widgets::with_browse_button(field, [=] { return QFileDialog::getOpenFileName(dialog, title); }));
        return field;
    };
    QLineEdit* positions = add_list("positions", tr("Positions"), tr("The peaks in the cubes"), before.positions);
    QLineEdit* frequencies =
        add_list("frequencies", tr("Frequencies"), tr("A list beside the cubes, or their headers"), before.frequencies);
    dialog->body()->addLayout(form);
    if (!opened.empty()) positions->setFocus();

    const auto is_usable = [](const QLineEdit* list) {
        return list->text().isEmpty() || QFileInfo(list->text()).isFile();
    };
    const auto check = [=] {
        dialog->set_remark({}, !paths->empty() && is_usable(positions) && is_usable(frequencies));
    };
    for (QLineEdit* field : {cubes, positions, frequencies}) connect(field, &QLineEdit::textChanged, dialog, check);
    check();
    connect(&document_, &Document::survey_changed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        formats::ReadOptions options = before;
        options.positions = formats::to_path(positions->text());
        options.frequencies = formats::to_path(frequencies->text());
        document_.open({*paths, options});
    });
    dialog->open();
}

}  // namespace verdet::gui
