#pragma once

#include <QFrame>

#include "widgets/theme/theme.h"

class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace verdet::widgets {

/// A plain-text label. The ink is text, muted, warning or error.
QLabel* make_label(const QString& text = {}, Type type = Type::body, Ink ink = Ink::text);

/// The one filled button of a view.
QPushButton* make_primary_button(const QString& text);

/// A flat button that triggers an action, named for screen readers, with the action's key in its tooltip.
QToolButton* make_tool_button(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// A rounded panel. Cards sit on the window space::s apart. A Plot has its own title, so its card needs none.
class Card : public QFrame {
    Q_OBJECT
public:
    explicit Card(const QString& title = {}, QWidget* content = nullptr, QWidget* parent = nullptr);

    void set_title(const QString& title);
    /// Adds a control at the right of the title.
    void add_tool(QWidget* tool);
    QVBoxLayout* body() const { return body_; }

private:
    QLabel* title_;
    QHBoxLayout* header_;
    QVBoxLayout* body_;
};

/// What a view shows in place of its content: why it is empty, and what to do next.
class EmptyState : public QWidget {
    Q_OBJECT
public:
    EmptyState(const QString& icon_name, const QString& title, const QString& advice, QWidget* parent = nullptr);

    void set_text(const QString& title, const QString& advice);
    /// The first button is the primary one.
    QPushButton* add_button(const QString& text);

private:
    QLabel* title_;
    QLabel* advice_;
    QHBoxLayout* buttons_;
};

}  // namespace verdet::widgets
