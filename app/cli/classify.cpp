#include "core/analysis/classify.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"
#include "app/cli/row_choice.h"
#include "app/cli/table_output.h"
#include "core/analysis/export.h"
#include "core/analysis/shard.h"
#include "core/formats/catalogue.h"
#include "core/models/settings_json.h"
#include "core/table/columns.h"

namespace verdet::cli {
namespace {

struct ClassifyCommand {
    InputOptions inputs;
    TableOutput output;
    RowChoice choice;
    Method method;
    Thresholds thresholds;
    std::filesystem::path catalogue;
    formats::JoinOptions join;
    std::optional<Shard> shard;

    Table joined_catalogue(const formats::Survey& survey) const;
    Exit run() const;
};

Shard parse_shard(const std::string& text) {
    const auto parts = split(text, '/');
    if (parts.size() != 2) throw UsageError(Text::tr("Give a part and the number of parts, such as 3/16."));
    const std::uint64_t count = parse_count(parts[1], {1, Shard::max_count});
    return {parse_count(parts[0], {1, static_cast<double>(count)}), count};
}

Table ClassifyCommand::joined_catalogue(const formats::Survey& survey) const {
    if (catalogue.empty()) return {};
    const formats::Catalogue published = formats::read_catalogue(catalogue);
    const Progress progress(Text::tr("Matching"));
    const formats::CatalogueJoin matches = formats::join_catalogue(published, survey, join, progress.control());
    tell(Text::tr("Sources found in the catalogue: %1 by name and %2 by position, of %3.")
             .arg(matches.matched_by_name)
             .arg(matches.matched_by_position)
             .arg(survey.size()));
    return formats::joined_columns(published, matches);
}

Exit ClassifyCommand::run() const {
    check(thresholds);
    if (shard && choice.narrows())
        throw UsageError(Text::tr("A part needs all its rows. Give --filter and --subset to the merge command."));
    if (shard && !output.kept_columns.empty())
        throw UsageError(Text::tr("A part needs all its columns. Give --keep to the merge command."));
    const formats::Survey whole = inputs.open();
    // With nothing to show for it, a failed run must not replace an earlier table.
    if (whole.size() == 0 && report_problems(whole) == Exit::failed) return Exit::failed;
    const formats::Survey survey = shard ? shard->part_of(whole) : whole;

    const Table extras = survey.extras();
    const Table published = joined_catalogue(survey);
    const auto table_of = [&](const Results& results) {
        Table table = result_table(results, thresholds, method.model.features());
        append_columns(table, extras.columns);
        append_columns(table, published.columns);
        table = as_rmtable(std::move(table), method, thresholds);
        if (shard) append_columns(table, std::array{shard->column(whole)}, "verdet_");
        return table;
    };
    const Table blank = table_of(Results(survey.size()));
    output.check(blank);
    choice.check(blank);

    const Results results = classify(survey, method, {}, Progress(Text::tr("Classifying")).control());
    const std::vector<std::uint32_t> rows = choice.rows(table_of(results), ranked(results, thresholds));
    const Exit status = report_problems(survey);
    output.write(table_of(results), {rows, provenance_of(method, thresholds)});
    return status;
}

}  // namespace

void add_classify(Command& program) {
    const auto job = std::make_shared<ClassifyCommand>();
    Command command =
        program.add_command("classify", Text::tr("Rank sources by their probability of being Faraday complex."),
                            [job] { return job->run(); });
    job->inputs.add_to(command);
    job->output.add_to(command);
    job->choice.add_to(command,
                       Text::tr("Write only rm_grid (simple sources), follow_up (complex ones) or least_certain."));
    add_method_options(command, job->method);
    add_threshold_options(command, job->thresholds);

    const Option catalogue =
        command.add("--catalogue", "FILE",
                    Text::tr("An RMTable or CSV whose columns to add, with cat_ before each name."), job->catalogue);
    command
        .add_choice("--match", {"both", "name", "position"},
                    Text::tr("How sources are found in the catalogue. The default is by name, then by position."),
                    [job](std::size_t word) { job->join.by = static_cast<formats::JoinOptions::By>(word); })
        .needs(catalogue);
    command
        .add("--match-radius", "ARCSEC", Text::tr("How close matching positions are. The default is 5."),
             job->join.radius_arcsec, {0, 36'000})
        .needs(catalogue);
    command.add("--shard", "K/N",
                Text::tr("Classify only part K of N, counted from 1. The merge command joins the parts."),
                [job](const std::string& text) { job->shard = parse_shard(text); });
}

}  // namespace verdet::cli
