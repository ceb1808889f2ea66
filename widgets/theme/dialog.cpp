#include "widgets/theme/dialog.h"

#include "widgets/theme/panels.h"

namespace verdet::widgets {

Dialog::Dialog(const QString& title, const QString& introduction, const QString& accept_text, QWidget* parent)
    : QDialog(parent),
      body_(new QVBoxLayout),
      remark_(make_label({}, Type::body, Ink::muted)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      accept_(make_primary_button(accept_text)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(520);
    buttons_->addButton(accept_, QDialogButtonBox::AcceptRole);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QLabel* heading = make_label(introduction);
    heading->setWordWrap(true);
    remark_->setWordWrap(true);
    remark_->setObjectName("remark");
    remark_->hide();
    body_->setSpacing(space::s);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(space::l, space::l, space::l, space::l);
    layout->setSpacing(space::m);
    layout->addWidget(heading);
    layout->addLayout(body_, 1);
    layout->addWidget(remark_);
    layout->addWidget(buttons_);
    accept_->setDefault(true);
}

void Dialog::set_remark(const QString& text, bool acceptable) {
    remark_->setText(text);
    remark_->setVisible(!text.isEmpty());
    accept_->setEnabled(acceptable);
    // A window does not grow by itself for text that wraps.
    if (isVisible()) resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

QLayout* with_browse_button(QLineEdit* field, std::function<QString()> browse) {
    auto* button = new QPushButton(Dialog::tr("Browse…"));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, field, [field, browse = std::move(browse)] {
        if (const QString path = browse(); !path.isEmpty()) field->setText(path);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    return row;
}

}  // namespace verdet::widgets
