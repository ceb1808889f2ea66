#include "app/gui/document/shell.h"

namespace verdet::gui {

QAction* Shell::make_action(const QString& text, const QKeySequence& key, std::function<void()> act) {
    const ProjectKeeper* project = &document().project();
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    action->setAutoRepeat(false);
    action->setEnabled(project->ready());
    connect(action, &QAction::triggered, this, std::move(act));
    connect(project, &ProjectKeeper::changed, action, [=] { action->setEnabled(project->ready()); });
    return action;
}

}  // namespace verdet::gui
