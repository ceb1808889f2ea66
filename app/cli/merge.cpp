#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/table_output.h"
#include "core/tasks/shard.h"

namespace verdet::cli {
namespace {

struct MergeCommand {
    std::vector<std::filesystem::path> parts;
    TableOutput output;

    Exit run() const {
        const tasks::Merged merged = tasks::merge_shards(parts, Progress(Text::tr("Reading")).control());
        output.check(merged.table, parts);
        output.write(merged.table, {merged.rows, merged.provenance, parts});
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
}

}  // namespace verdet::cli
