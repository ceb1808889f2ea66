#pragma once

#include "app/gui/document/shell.h"
#include "widgets/vet/label_bar.h"

namespace verdet::gui {

/// Labels and notes from the keyboard, and undoing them.
class Labelling : public QObject {
    Q_OBJECT
public:
    explicit Labelling(Shell& shell);

    widgets::LabelBar* bar() const { return bar_; }
    void add_actions(QMenu& menu);

private:
    void add_undo_actions();
    void label_current(formats::Label label, std::string_view kind = {});
    void label_selection(formats::Label label);
    void step_through_history(bool forwards);
    void commit_note();
    void show_current();
    void resume();

    Shell& shell_;
    Document& document_ = shell_.document();
    ProjectKeeper& project_ = document_.project();
    widgets::LabelBar* bar_;
    QTimer note_timer_;
    std::optional<std::uint32_t> noted_;  ///< The source whose note is being typed, until that is committed.
};

}  // namespace verdet::gui
