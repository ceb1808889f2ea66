#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/table_output.h"
#include "core/analysis/shard.h"
#include "core/formats/output_file.h"

namespace verdet::cli {
namespace {

struct MergeCommand {
    std::vector<std::filesystem::path> parts;
    TableOutput output;

    Exit run() const {
        const formats::Protection protection(parts);
        if (!output.path.empty()) formats::check_output(output.path);
        const formats::TableFile merged = merge_shards(parts, Progress(Text::tr("Reading")).control());
        output.write(merged.table, merged.provenance);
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
