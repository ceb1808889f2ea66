#include <QFileInfo>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/table_output.h"
#include "core/formats/output_file.h"

namespace verdet::cli {
namespace {

struct ExportCommand {
    std::filesystem::path project;
    TableOutput output;

    Exit run() const;
};

Exit ExportCommand::run() const {
    const formats::Protection protection(std::span(&project, 1));
    const QString file = formats::to_qstring(project);
    const formats::ProjectContents contents = formats::read_project(file);
    bool all_found = true;
    for (const formats::ProjectInput& input : contents.inputs) {
        if (QFileInfo::exists(input.path)) continue;
        tell(Text::tr("%1 is missing. Open the project in the window to show where it is now.").arg(input.path));
        all_found = false;
    }
    if (!all_found) return Exit::failed;

    OpenSurvey open = OpenSurvey::of_project(contents, file, Progress(Text::tr("Opening")).control());
    for (const QString& path : open.changed_inputs())
        tell(Text::tr("%1 has changed since the project was last open.").arg(path));
    if (const std::size_t strays = open.ledger().own.strays.size(); strays > 0) {
        tell(Text::tr("Labels left out, because their sources have changed or cannot be found: %1.").arg(strays));
    }
    return output.classify_and_write(std::move(open));
}

}  // namespace

void add_export(Command& program) {
    const auto job = std::make_shared<ExportCommand>();
    Command command = program.add_command("export", Text::tr("Write a project's sources with their labels and notes."),
                                          [job] { return job->run(); });
    command
        .add("PROJECT", "FILE", Text::tr("A .verdet file. It is only read, so a window may have it open."),
             job->project)
        .required();
    job->output.add_to(command, Text::tr("Write only rm_grid, follow_up, unlabelled, labelled, disagreements, "
                                         "least_certain, or a subset of the project's."));
}

}  // namespace verdet::cli
