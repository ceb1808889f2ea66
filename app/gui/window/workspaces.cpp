#include "app/gui/window/main_window.h"

#include <vector>

namespace verdet::gui {

std::span<const WorkspaceInfo> all_workspaces() {
    static const std::vector<WorkspaceInfo> workspaces{
        {.name = "vet",
         .title = QT_TRANSLATE_NOOP("Workspace", "Vet"),
         .question = QT_TRANSLATE_NOOP("Workspace", "Which sources are complex, and do I agree?"),
         .make = make_vet_workspace},
        {.name = "explain",
         .title = QT_TRANSLATE_NOOP("Workspace", "Explain"),
         .question = QT_TRANSLATE_NOOP("Workspace", "Why this verdict?"),
         .make = make_explain_workspace},
        {.name = "model",
         .title = QT_TRANSLATE_NOOP("Workspace", "Model"),
         .question = QT_TRANSLATE_NOOP("Workspace", "Can I trust the classifier?"),
         .make = make_model_workspace},
        {.name = "demix",
         .title = QT_TRANSLATE_NOOP("Workspace", "Demix"),
         .question = QT_TRANSLATE_NOOP("Workspace", "Which bright sources should LOFAR demix?"),
         .make = make_demix_workspace},
        {.name = "learn",
         .title = QT_TRANSLATE_NOOP("Workspace", "Learn"),
         .question = QT_TRANSLATE_NOOP("Workspace", "How does it work?"),
         .make = make_learn_workspace},
    };
    return workspaces;
}

}  // namespace verdet::gui
