#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"
#include "app/cli/table_output.h"
#include "core/models/settings_json.h"

namespace verdet::cli {
namespace {

struct ClassifyCommand {
    InputOptions inputs;
    TableOutput output;
    Setup setup;

    Exit run() const;
};

Shard parse_shard(const std::string& text) {
    const auto parts = split(text, '/');
    if (parts.size() != 2) throw UsageError(Text::tr("Give a part and the number of parts, such as 3/16."));
    const std::uint64_t count = parse_count(parts[1], {1, Shard::max_count});
    return {parse_count(parts[0], {1, static_cast<double>(count)}), count};
}

Exit ClassifyCommand::run() const {
    check(setup.thresholds);
    if (inputs.shard && !(output.filter + output.subset).empty())
        throw UsageError(Text::tr("A part needs all its rows. Give --filter and --subset to the merge command."));
    if (inputs.shard && !output.kept_columns.empty())
        throw UsageError(Text::tr("A part needs all its columns. Give --keep to the merge command."));
    return output.classify_and_write(inputs.open_for(setup));
}

}  // namespace

void add_classify(Command& program) {
    const auto job = std::make_shared<ClassifyCommand>();
    Command command =
        program.add_command("classify", Text::tr("Rank sources by their probability of being Faraday complex."),
                            [job] { return job->run(); });
    job->inputs.add_to(command);
    job->output.add_to(command);

    add_method_options(command, job->setup.method);
    add_threshold_options(command, job->setup.thresholds);

    const Option catalogue = command.add(
        "--catalogue", "FILE", Text::tr("An RMTable or CSV whose columns to add, with cat_ before each name."),
        job->inputs.catalogue);
    command
        .add_choice("--match", {"both", "name", "position"},
                    Text::tr("How sources are found in the catalogue. The default is by name, then by position."),
                    [job](std::size_t word) { job->setup.join.by = static_cast<formats::JoinOptions::By>(word); })
        .needs(catalogue);
    command
        .add("--match-radius", "ARCSEC", Text::tr("How close matching positions are. The default is 5."),
             job->setup.join.radius_arcsec, {0, 36'000})
        .needs(catalogue);
    command.add("--shard", "K/N",
                Text::tr("Classify only part K of N, counted from 1. The merge command joins the parts."),
                [job](const std::string& text) { job->inputs.shard = parse_shard(text); });
}

}  // namespace verdet::cli
