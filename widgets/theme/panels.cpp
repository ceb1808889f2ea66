#include "widgets/theme/panels.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace verdet::widgets {

QLabel* make_label(const QString& text, Type type, Ink ink) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(font(type));
    if (ink == Ink::muted) label->setProperty("ink", "muted");
    if (ink == Ink::warning) label->setProperty("ink", "warning");
    if (ink == Ink::error) label->setProperty("ink", "error");
    return label;
}

QPushButton* make_primary_button(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("primary", true);
    return button;
}

QToolButton* make_tool_button(QAction* action, Qt::ToolButtonStyle style) {
    if (!action->shortcut().isEmpty()) {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        if (!action->toolTip().endsWith(key + ')')) action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), key));
    }
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    button->setAccessibleName(action->iconText());
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

Card::Card(const QString& title, QWidget* content, QWidget* parent)
    : QFrame(parent), title_(make_label({}, Type::strong)), header_(new QHBoxLayout), body_(new QVBoxLayout(this)) {
    setProperty("card", true);
    body_->setContentsMargins(space::s, space::s, space::s, space::s);
    body_->setSpacing(space::s);
    body_->addLayout(header_);
    header_->setSpacing(space::xs);
    header_->addWidget(title_);
    header_->addStretch();
    title_->setIndent(space::xs);
    set_title(title);
    if (content) body_->addWidget(content, 1);
}

void Card::set_title(const QString& title) {
    title_->setText(title);
    title_->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Card::add_tool(QWidget* tool) { header_->addWidget(tool); }

EmptyState::EmptyState(const QString& icon_name, const QString& title, const QString& advice, QWidget* parent)
    : QWidget(parent),
      title_(make_label(title, Type::title)),
      advice_(make_label(advice, Type::body, Ink::muted)),
      buttons_(new QHBoxLayout) {
    auto* picture = new QLabel;
    const auto draw_picture = [picture, icon_name] { picture->setPixmap(icon(icon_name, Ink::masked).pixmap(44)); };
    draw_picture();
    on_theme_change(this, draw_picture);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(space::s);
    column->addStretch(2);
    for (QLabel* label : {picture, title_, advice_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setMaximumWidth(460);
        auto* centred = new QHBoxLayout;
        centred->addStretch();
        centred->addWidget(label, 1);
        centred->addStretch();
        column->addLayout(centred);
    }
    buttons_->setContentsMargins(0, space::s, 0, 0);
    buttons_->addStretch();
    buttons_->addStretch();
    column->addLayout(buttons_);
    column->addStretch(3);
}

void EmptyState::set_text(const QString& title, const QString& advice) {
    title_->setText(title);
    advice_->setText(advice);
}

QPushButton* EmptyState::add_button(const QString& text) {
    const int place = buttons_->count() - 1;
    auto* button = place == 1 ? make_primary_button(text) : new QPushButton(text);
    buttons_->insertWidget(place, button);
    return button;
}

}  // namespace verdet::widgets
