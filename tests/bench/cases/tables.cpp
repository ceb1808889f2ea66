#include "core/analysis/classify.h"
#include "core/analysis/export.h"
#include "core/common/random.h"
#include "core/formats/catalogue.h"
#include "core/models/simulate.h"
#include "core/table/columns.h"
#include "core/table/row_choice.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

/// The demo's results, repeated with fresh names, positions and odds.
Results many_results(std::size_t count) {
    const Results demo = classify(demo_survey());
    std::vector<Result> results(count);
    Random random(1);
    for (std::size_t k = 0; k < count; ++k) {
        results[k] = demo[k % demo.size()];
        results[k].name += '-' + std::to_string(k);
        results[k].ra_deg = random.uniform(0, 360);
        results[k].dec_deg = random.uniform(-90, 30);
        results[k].log_odds += static_cast<float>(random.normal());
    }
    return Results(std::move(results));
}

const Case table_writers("tables/formats", [](const Run& run) {
    const Results results = many_results(run.scaled(50'000));
    const auto count = static_cast<double>(results.size());
    const std::vector<std::uint32_t> rows = ranked(result_table(results));
    const Table table = result_table(results);
    for (const std::string extension : {".csv", ".tsv", ".fits", ".xml", ".h5"}) {
        const std::filesystem::path path = run.scratch("catalogue" + extension);
        run.time({"write a table as " + extension, count, "rows"},
                 [&] { formats::write_table(path, as_rmtable(table, {}, {}), {rows, provenance_of({}, {})}); });
        run.time({"read it back", count, "rows"}, [&] { formats::read_table(path); });
    }

    const formats::Catalogue catalogue = formats::read_catalogue(run.scratch("catalogue.fits"));
    std::vector<Spectrum> sources(results.size());
    for (std::size_t k = 0; k < sources.size(); ++k) {
        sources[k] = {.name = results[k].name, .ra_deg = results[k].ra_deg, .dec_deg = results[k].dec_deg};
    }
    const formats::Survey survey(std::move(sources));
    using By = formats::JoinOptions::By;
    run.time({"join a catalogue by name", count}, [&] { formats::join_catalogue(catalogue, survey, {By::name}); });
    run.time({"join a catalogue by position", count},
             [&] { formats::join_catalogue(catalogue, survey, {By::position}); });
});

const Case table_ranking("tables/rank", [](const Run& run) {
    const Results results = many_results(run.scaled(1'000'000));
    run.time({"rank " + std::to_string(results.size()) + " results", static_cast<double>(results.size()), "rows", 0.3},
             [&] { ranked(result_table(results)); });
});

}  // namespace
}  // namespace verdet::bench
