#include "widgets/vet/subset_dialog.h"

#include "core/table/numbers.h"

namespace verdet::widgets {

SubsetDialog::SubsetDialog(const QString& filter, std::size_t picked, std::vector<View> views, QWidget* parent)
    : Dialog(tr("Keep as Subset"),
             filter.isEmpty() ? tr("The subset will hold the sources that you picked (%1).").arg(format_count(picked))
                              : tr("The subset will hold whichever sources pass this filter:\n%1").arg(filter),
             tr("Keep"), parent),
      views_(std::move(views)),
      picked_(filter.isEmpty()),
      name_(new QLineEdit) {
    name_->setMaxLength(80);
    // Semicolons separate a source's tags.
    name_->setValidator(new QRegularExpressionValidator(QRegularExpression("[^;]*"), this));
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), name_);
    body()->addLayout(form);
    name_->setFocus();
    connect(name_, &QLineEdit::textChanged, this, &SubsetDialog::check);
    check();
}

std::string SubsetDialog::name() const { return name_->text().simplified().toStdString(); }

void SubsetDialog::check() {
    const View* same = find_view(views_, name());
    if (!same) return set_remark({}, !name().empty());
    if (same->kind != View::Kind::saved) return set_remark(tr("A built-in view has this name."), false);
    const bool adds = picked_ && same->filter == tag_filter(name());
    set_remark(adds ? tr("The sources will be added to the subset of this name.")
                    : tr("This will replace the subset of this name."),
               true);
}

}  // namespace verdet::widgets
