#include "widgets/project/export_dialog.h"

#include "core/formats/error.h"
#include "core/formats/output_file.h"
#include "core/formats/table_io.h"
#include "core/table/numbers.h"

namespace verdet::widgets {

ExportDialog::ExportDialog(std::vector<Choice> choices, QString stem, QWidget* parent)
    : Dialog(tr("Export"),
             tr("A table holds every column, your labels and notes, and the model and settings that made them. A PDF "
                "holds each source's verdict, numbers and plots."),
             tr("Export"), parent),
      choices_(std::move(choices)),
      stem_(std::move(stem)),
      sources_(new QComboBox),
      format_(new QComboBox),
      path_(new QLineEdit) {
    sources_->setObjectName("sources");
    sources_->setMaxVisibleItems(24);
    for (const Choice& choice : choices_) sources_->addItem(choice.title);
    format_->setObjectName("format");
    format_->addItem(tr("RMTable as FITS"), "fits");
    format_->addItem(tr("RMTable as VOTable"), "xml");
    format_->addItem(tr("RMTable as TSV"), "tsv");
    format_->addItem(tr("CSV, for spreadsheets"), "csv");
    format_->addItem(tr("HDF5"), "h5");
    format_->addItem(tr("PDF, with a page for each source"), "pdf");
    path_->setAccessibleName(tr("File"));

    auto* form = new QFormLayout;
    form->addRow(tr("&Sources"), sources_);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("File"), with_browse_button(path_, [this] {
                     // The remark below says when a file would be replaced.
                     return QFileDialog::getSaveFileName(this, windowTitle(), path_->text(), {}, nullptr,
                                                         QFileDialog::DontConfirmOverwrite);
                 }));
    body()->addLayout(form);
    setMinimumWidth(600);
    sources_->setFocus();
    connect(sources_, &QComboBox::currentIndexChanged, this, &ExportDialog::choose_sources);
    connect(format_, &QComboBox::activated, this, &ExportDialog::suggest_path);
    connect(path_, &QLineEdit::textChanged, this, &ExportDialog::follow_path);
}

void ExportDialog::start_with(int choice, bool sheets) {
    format_->setCurrentIndex(format_->findData(sheets ? "pdf" : "fits"));
    sources_->setCurrentIndex(choice);
    choose_sources();
}

void ExportDialog::offer_components() {
    components_ = new QCheckBox(tr("A row for each &component of the kept QU fits"));
    body()->addWidget(components_);
    connect(components_, &QCheckBox::toggled, this, &ExportDialog::check);
}

bool ExportDialog::wants_components() const { return components_ && components_->isChecked() && !wants_sheets(); }

void ExportDialog::set_count(std::size_t count) {
    count_ = count;
    check();
}

std::filesystem::path ExportDialog::path() const {
    QString text = path_->text().trimmed();
    if (text.startsWith("~/")) text.replace(0, 1, QDir::homePath());
    if (!formats::table_format(formats::to_path(text)) && !text.endsWith(".pdf", Qt::CaseInsensitive)) {
        text += '.' + format_->currentData().toString();
    }
    return formats::to_path(QFileInfo(text).absoluteFilePath());
}

bool ExportDialog::wants_sheets() const { return !formats::table_format(path()); }

void ExportDialog::choose_sources() {
    count_.reset();
    if (path_->text() == suggested_) suggest_path();
    check();
    emit sources_chosen(sources_->currentIndex());
}

void ExportDialog::suggest_path() {
    const QString extension = format_->currentData().toString();
    if (path_->text() != suggested_)
        return path_->setText(formats::to_qstring(path().replace_extension(extension.toStdString())));
    static const QRegularExpression awkward("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    QString word = choices_[sources_->currentIndex()].file_word;
    suggested_ = stem_ + '_' + (word.isEmpty() ? "verdet" : word.replace(awkward, "_")) + '.' + extension;
    path_->setText(suggested_);
}

void ExportDialog::follow_path() {
    for (int index = 0; index < format_->count(); ++index) {
        const auto example = formats::to_path("table." + format_->itemData(index).toString());
        if (formats::table_format(example) == formats::table_format(path())) format_->setCurrentIndex(index);
    }
    check();
}

void ExportDialog::check() {
    if (components_) components_->setEnabled(!wants_sheets());
    accept_button()->setText(tr("Export"));
    if (!count_) return set_remark(tr("Counting…"), false);
    if (*count_ == 0) return set_remark(tr("No source is in this choice."), false);
    if (path_->text().trimmed().isEmpty()) return set_remark(tr("Name a file."), false);
    if (wants_sheets() && *count_ > max_sheets) {
        return set_remark(tr("A PDF may have at most %1 pages, and this would have %2. Choose fewer sources.")
                              .arg(format_count(max_sheets), format_count(*count_)),
                          false);
    }
    try {
        formats::check_output(path());
    } catch (const formats::FormatError& error) {
        return set_remark(error.message(), false);
    }
    const bool replaces = QFileInfo::exists(formats::to_qstring(path()));
    if (replaces) accept_button()->setText(tr("Replace"));
    const auto count = static_cast<int>(*count_);
    set_remark(replaces ? tr("%Ln source(s) will be written over the file that is there.", nullptr, count)
                        : tr("%Ln source(s) will be written.", nullptr, count),
               true);
}

}  // namespace verdet::widgets
