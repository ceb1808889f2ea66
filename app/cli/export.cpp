#include "app/cli/commands.h"
#include "app/cli/project_input.h"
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
    auto open = open_project(project);
    return open ? output.classify_and_write(std::move(*open)) : Exit::failed;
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
    command.add_flag("--components", Text::tr("Write a row for each component of the QU fits that the project keeps."),
                     job->output.components);
}

}  // namespace verdet::cli
