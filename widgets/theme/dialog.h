#pragma once

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace verdet::widgets {

/// A dialog that deletes itself: an introduction, its contents, a line for remarks, and its buttons. Show it with
/// open(), so that the event loop runs on.
class Dialog : public QDialog {
    Q_OBJECT
public:
    Dialog(const QString& title, const QString& introduction, const QString& accept_text, QWidget* parent);

    QVBoxLayout* body() const { return body_; }
    QDialogButtonBox* buttons() const { return buttons_; }
    QPushButton* accept_button() const { return accept_; }

    /// Says what accepting will do, or why it is not possible.
    void set_remark(const QString& text, bool acceptable);

private:
    QVBoxLayout* body_;
    QLabel* remark_;
    QDialogButtonBox* buttons_;
    QPushButton* accept_;
};

/// A field for a path, with a button that fills it from `browse` unless that returns nothing.
QLayout* with_browse_button(QLineEdit* field, std::function<QString()> browse);

}  // namespace verdet::widgets
