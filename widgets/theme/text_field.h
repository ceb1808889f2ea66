#pragma once

#include <QLineEdit>
#include <QPointer>

namespace verdet::widgets {

/// A field that one visits in passing: Esc hands the keyboard back, so that one-key commands work again.
class TextField : public QLineEdit {
    Q_OBJECT
public:
    using QLineEdit::QLineEdit;

    /// Takes the keyboard, and remembers who had it.
    void visit();
    void leave();

protected:
    bool event(QEvent* event) override;

private:
    QPointer<QWidget> origin_;
};

}  // namespace verdet::widgets
