#include "widgets/theme/text_field.h"

namespace verdet::widgets {

void TextField::visit() {
    if (!hasFocus()) origin_ = window()->focusWidget();
    setFocus(Qt::ShortcutFocusReason);
}

void TextField::leave() {
    if (!hasFocus()) return;
    if (origin_ && origin_->isVisible() && !qobject_cast<QLineEdit*>(origin_)) {
        origin_->setFocus();
    } else {
        clearFocus();
    }
}

bool TextField::event(QEvent* event) {
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!key || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return QLineEdit::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress) leave();
    return true;
}

}  // namespace verdet::widgets
