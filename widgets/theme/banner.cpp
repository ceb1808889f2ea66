#include "widgets/theme/banner.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "widgets/theme/panels.h"

namespace verdet::widgets {

QIcon icon_of(Notice::Level level) {
    if (level == Notice::Level::note) return icon("info", Ink::accent);
    return icon("warning", level == Notice::Level::error ? Ink::error : Ink::warning);
}

Banner::Banner(QWidget* parent) : QFrame(parent), icon_(new QLabel), text_(make_label()), button_(new QPushButton) {
    setProperty("card", true);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setMinimumWidth(1);  // A long path must not widen the window.
    auto* dismiss = new QAction(icon("close", Ink::muted), tr("Dismiss"), this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(space::m, space::xs, space::xs, space::xs);
    row->setSpacing(space::s);
    row->addWidget(icon_);
    row->addWidget(text_, 1);
    row->addWidget(button_);
    row->addWidget(make_tool_button(dismiss));
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    connect(button_, &QPushButton::clicked, this, [this] {
        const auto act = notice_.act;  // It may replace the notice.
        hide();
        act();
    });
    on_theme_change(this, [this] { draw_icon(); });
    hide();
}

void Banner::draw_icon() { icon_->setPixmap(icon_of(notice_.level).pixmap(18)); }

void Banner::show_notice(const Notice& notice) {
    notice_ = notice;
    draw_icon();
    text_->setText(notice.text);
    button_->setText(notice.button);
    button_->setVisible(notice.act != nullptr);
    setAccessibleName(notice.text);
    show();
}

}  // namespace verdet::widgets
