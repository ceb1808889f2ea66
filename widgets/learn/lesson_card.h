#pragma once

#include "core/explain/lessons.h"
#include "widgets/theme/panels.h"

class QComboBox;

namespace verdet::widgets {

class TextPage;

/// The lessons, one at a time: its text, what to try and, once that is done, what it showed.
class LessonCard : public Card {
    Q_OBJECT
public:
    explicit LessonCard(QWidget* parent = nullptr);

    const std::vector<Lesson>& lessons() const { return lessons_; }
    const Lesson& lesson() const;
    /// Starts a lesson, or starts it again.
    void open(int index);

    /// Shows the conclusion, and keeps it, once the view meets the challenge.
    void check(const SandboxView& view);
    bool is_met() const { return met_; }

    QList<QAction*> lesson_actions() const { return {previous_, next_, restart_}; }

    /// Adds a button beside those of lesson_actions().
    void add_button(QAction* action);

signals:
    void opened();

private:
    void show_text();

    std::vector<Lesson> lessons_;
    bool met_ = false;
    QHBoxLayout* bar_;
    QComboBox* titles_;
    TextPage* page_;
    QPushButton* onward_;
    QAction *previous_, *next_, *restart_;
};

}  // namespace verdet::widgets
