#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/row_choice.h"
#include "app/cli/table_output.h"
#include "core/analysis/shard.h"

namespace verdet::cli {
namespace {

struct MergeCommand {
    std::vector<std::filesystem::path> parts;
    TableOutput output;
    RowChoice choice;

    Exit run() const {
        const formats::Protection inputs(parts);
        const Merged merged = merge_shards(parts, Progress(Text::tr("Reading")).control());
        output.check(merged.table);
        const std::vector<std::uint32_t> rows = choice.rows(merged.table, merged.rows);
        output.write(merged.table, {rows, merged.provenance});
        return Exit::done;
    }
};

}  // namespace

void add_merge(Command& program) {
    const auto job = std::make_shared<MergeCommand>();
    Command command =
        program.add_command("merge", Text::tr("Join the tables of classify --shard into that of a single run."),
                            [job] { return job->run(); });
    command.add("PART", "FILE", Text::tr("All the parts, in any order."), job->parts).required();
    job->output.add_to(command);
    job->choice.add_to(command,
                       Text::tr("Write only rm_grid (simple sources), follow_up (complex ones) or least_certain."));
}

}  // namespace verdet::cli
