#include "app/cli/project_input.h"

#include <QFileInfo>

#include "app/cli/console.h"
#include "core/table/text.h"

namespace verdet::cli {

std::optional<OpenSurvey> open_project(const std::filesystem::path& project) {
    const QString file = formats::to_qstring(project);
    const formats::ProjectContents contents = formats::read_project(file);
    bool all_found = true;
    for (const formats::ProjectInput& input : contents.inputs) {
        if (QFileInfo::exists(input.path)) continue;
        tell(Text::tr("%1 is missing. Open the project in the window to show where it is now.").arg(input.path));
        all_found = false;
    }
    if (!all_found) return std::nullopt;

    OpenSurvey open = OpenSurvey::of_project(contents, file, Progress(Text::tr("Opening")).control());
    for (const QString& path : open.changed_inputs())
        tell(Text::tr("%1 has changed since the project was last open.").arg(path));
    if (const std::size_t strays = open.ledger().own.strays.size(); strays > 0) {
        tell(Text::tr("Labels left out, because their sources have changed or cannot be found: %1.").arg(strays));
    }
    if (open.preparation().fault.isEmpty()) return open;
    tell(open.preparation().fault);
    return std::nullopt;
}

std::optional<OpenSurvey> open_spectra_or_project(const InputOptions& inputs, const Setup& setup) {
    if (std::ranges::none_of(inputs.paths, formats::is_project_path, formats::to_qstring))
        return inputs.open_for(setup);
    if (inputs.paths.size() > 1 || stored_settings(setup) != stored_settings({}) || !inputs.options.columns.empty() ||
        !inputs.options.positions.empty() || inputs.join_bands || !inputs.subtract_rm.empty()) {
        throw UsageError(Text::tr("A project brings its own inputs and settings, so give no others."));
    }
    return open_project(inputs.paths.front());
}

}  // namespace verdet::cli
