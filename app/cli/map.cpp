#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"
#include "app/cli/table_output.h"
#include "core/analysis/field_map.h"
#include "core/models/settings_json.h"

namespace verdet::cli {
namespace {

struct MapCommand {
    InputOptions inputs;
    Setup setup;
    std::filesystem::path folder;

    Exit run() const;
};

Exit MapCommand::run() const {
    check(setup.thresholds);
    OpenSurvey open = inputs.open_for(setup);
    const auto& fields = open.survey().files()->fields();
    if (fields.empty() && report_problems(open.survey()) == Exit::failed) return Exit::failed;
    if (fields.empty()) throw UsageError(Text::tr("A map needs cubes of Stokes Q and U."));
    if (fields.size() > 1) {
        throw UsageError(Text::tr("%1 and %2 are different fields. Map one at a time.")
                             .arg(formats::to_qstring(fields[0].spectra->field().file().path()),
                                  formats::to_qstring(fields[1].spectra->field().file().path())));
    }
    const TableOutput sources{folder / "sources.fits"};
    formats::make_folder(folder);
    formats::check_output(sources.path);
    open.classify(Progress(Text::tr("Classifying")).control());
    write_maps(folder, *fields.front().spectra, open.method(), setup.thresholds, open.provenance(),
               Progress(Text::tr("Mapping")).control());
    sources.write(open.output_table(), open.provenance(), open);
    return report_problems(open.survey());
}

}  // namespace

void add_map(Command& program) {
    const auto job = std::make_shared<MapCommand>();
    Command command =
        program.add_command("map", Text::tr("Map the RM and the Faraday complexity of cubes, and list their sources."),
                            [job] { return job->run(); });
    command.add("CUBE", "PATH", Text::tr("Cubes of Stokes Q, U and perhaps I, or a folder of them."), job->inputs.paths)
        .required();
    job->inputs.add_cube_options(command);
    command.add("-o,--output", "DIR", Text::tr("The folder in which to write the maps and sources.fits."), job->folder)
        .required();
    add_method_options(command, job->setup.method);
    add_threshold_options(command, job->setup.thresholds);
}

}  // namespace verdet::cli
