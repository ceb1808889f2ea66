#pragma once

#include "app/gui/document/project.h"

namespace verdet::widgets {
class LabelBar;
}

namespace verdet::gui {

/// Labels and notes from the keyboard, and undoing them.
class Labelling : public QObject {
    Q_OBJECT
public:
    explicit Labelling(Project& project);

private:
    void add_label_actions();
    void add_undo_actions();
    void label_current(formats::Label label);
    void label_selection(formats::Label label);
    void step_through_history(bool forwards);
    void commit_note();
    void show_current();
    void resume();

    Project& project_;
    Session& session_;
    widgets::LabelBar* bar_;
    QTimer note_timer_;
    std::optional<std::uint32_t> noted_;  ///< The source whose note is being typed, until that is committed.
};

}  // namespace verdet::gui
