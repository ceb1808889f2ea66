#include "widgets/explain/verdict_line.h"

#include <QBoxLayout>
#include <QLabel>

#include "widgets/theme/panels.h"
#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {

VerdictLine::VerdictLine(QWidget* parent)
    : QWidget(parent),
      shape_(new QLabel),
      word_(make_label({}, Type::title)),
      remark_(make_label({}, Type::body, Ink::muted)) {
    remark_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(space::xs, 0, space::xs, 0);
    row->addWidget(shape_);
    row->addWidget(word_);
    row->addWidget(remark_, 1);
    on_theme_change(this, [this] { draw_shape(); });
}

void VerdictLine::draw_shape() { shape_->setPixmap(icon_of(verdict_).pixmap(word_->fontMetrics().height())); }

void VerdictLine::show_verdict(Verdict verdict, const QString& remark) {
    verdict_ = verdict;
    draw_shape();
    word_->setText(label_of(verdict));
    word_->setToolTip(definition_of(verdict));
    remark_->setText(remark);
}

}  // namespace verdet::widgets
