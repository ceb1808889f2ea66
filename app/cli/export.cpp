#include "core/analysis/export.h"

#include <QFileInfo>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/row_choice.h"
#include "app/cli/table_output.h"
#include "core/analysis/result_cache.h"
#include "core/analysis/setup.h"
#include "core/table/columns.h"

namespace verdet::cli {
namespace {

struct ExportCommand {
    std::filesystem::path project;
    TableOutput output;
    RowChoice choice;

    Exit run();
};

/// Says which inputs are not as the project left them, and returns whether all are there.
bool inputs_found(std::span<const formats::ProjectInput> stored, std::span<const formats::ProjectInput> now) {
    bool found = true;
    for (const formats::ProjectInput& input : stored) {
        if (!QFileInfo::exists(input.path)) {
            tell(Text::tr("%1 is missing. Open the project in the window to show where it is now.").arg(input.path));
            found = false;
        } else if (std::ranges::none_of(
                       now, [&](const auto& each) { return each.fingerprint.content == input.fingerprint.content; })) {
            tell(Text::tr("%1 has changed since the project was last open.").arg(input.path));
        }
    }
    return found;
}

Table published_columns(const std::filesystem::path& path, const formats::Survey& survey,
                        const formats::JoinOptions& join) {
    if (path.empty()) return {};
    const formats::Catalogue catalogue = formats::read_catalogue(path);
    return formats::joined_columns(
        catalogue, formats::join_catalogue(catalogue, survey, join, Progress(Text::tr("Matching")).control()));
}

Exit ExportCommand::run() {
    const QString file = formats::to_qstring(project);
    const formats::ProjectContents contents = formats::read_project(file);
    const Setup setup = setup_of(contents.settings, file);
    const Inputs inputs = inputs_of(contents.inputs, file);
    const std::vector<formats::ProjectInput> described = describe(inputs);
    if (!inputs_found(contents.inputs, described)) return Exit::failed;

    const formats::Survey survey = inputs.open(Progress(Text::tr("Opening")).control());
    if (survey.size() == 0 && report_problems(survey) == Exit::failed) return Exit::failed;
    const Ledger ledger = Ledger::of(contents, survey, described != contents.inputs,
                                     Progress(Text::tr("Finding the labelled sources")).control());
    if (!ledger.own.strays.empty()) {
        tell(Text::tr("Labels left out, because their sources have changed or cannot be found: %1.")
                 .arg(ledger.own.strays.size()));
    }
    choice.views = project_views(ledger, contents.subsets);
    choice.vocabulary = ledger.vocabulary();

    const Table published = published_columns(inputs.catalogue, survey, setup.join);
    const auto table_of = [&](const Results& results) {
        Table table = result_table(results, setup.thresholds, setup.method.model.features());
        append_columns(table, ledger.columns());
        append_columns(table, published.columns);
        append_columns(table, survey.extras().columns);
        append_columns(table, ledger.export_columns(), "verdet_");
        return as_rmtable(std::move(table), setup.method, setup.thresholds);
    };
    const Table blank = table_of(Results(survey.size()));
    output.check(blank);
    choice.check(blank);

    const Results results = classify_cached(survey, described, setup.method, {.masks = ledger.masks()},
                                            Progress(Text::tr("Classifying")).control());
    const Table table = table_of(results);
    const std::vector<std::uint32_t> rows = choice.rows(table, ranked(results, setup.thresholds));
    const Exit status = report_problems(survey);
    output.write(table, {rows, provenance_of(setup.method, setup.thresholds)});
    return status;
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
    job->output.add_to(command);
    job->choice.add_to(command, Text::tr("Write only rm_grid, follow_up, unlabelled, labelled, disagreements, "
                                         "least_certain, or a subset of the project's."));
}

}  // namespace verdet::cli
