#include "core/project/project.h"

#include <numeric>

#include "core/analysis/result_cache.h"
#include "core/analysis/setup.h"
#include "core/formats/error.h"
#include "core/project/views.h"
#include "core/table/chart.h"
#include "core/table/columns.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

const Case campaign_table("campaign/table", [](const Run& run) {
    const Results some = classify(demo_survey());
    std::vector<Result> repeated(run.scaled(1'000'000));
    for (std::size_t row = 0; row < repeated.size(); ++row) repeated[row] = some[row % some.size()];
    Table table = result_table(Results(std::move(repeated)));
    const Ledger ledger;
    append_columns(table, ledger.columns());
    const auto count = static_cast<double>(table.rows);

    for (const char* text : {"snr > 8 && p_complex > 0.9", R"(label == "simple" || label == "" && verdict == "simple")",
                             R"(has(flags, "leakage"))", R"(matches(name, "*J1*"))"}) {
        std::string name = "filter ";
        name += QString(text).replace("||", "or").toStdString();
        run.time({name, count, "sources", 0.3}, [&] { Filter(text, table).rows(); });
    }
    std::vector<std::uint32_t> all(table.rows);
    std::iota(all.begin(), all.end(), 0);
    run.time({"least certain first", count, "sources", 0.3}, [&] {
        std::vector<std::uint32_t> rows = all;
        sort_least_certain_first(rows, table);
    });
    run.time({"scatter chart", count, "sources", 0.3}, [&] {
        make_chart({{"snr", true}, {"departure"}, "verdict", ledger.vocabulary()["verdict"]}, table, all);
    });
});

const Case campaign_project("campaign/project", [](const Run& run) {
    qputenv("XDG_CACHE_HOME", run.scratch("campaign_cache").c_str());
    const Inputs inputs{{run.simulated(run.scaled(100'000))}, {}, {}};
    const formats::Survey survey = inputs.open();
    const auto count = static_cast<double>(survey.size());
    const QString path = formats::to_qstring(run.scratch("campaign.verdet"));
    Project campaign(formats::ProjectFile::in_memory());
    campaign.file().save_as(path);
    campaign.attach(Ledger::of({}, survey, false));

    const std::size_t labels = std::min<std::size_t>(1000, survey.size());
    run.time_once({"label and commit", static_cast<double>(labels), "labels"}, [&] {
        for (std::uint32_t label = 0; label < labels; ++label) {
            campaign.edit(std::array{static_cast<std::uint32_t>(label * (survey.size() / labels))},
                          [](formats::Annotation& annotation) { annotation.label = formats::Label::simple; });
        }
    });
    const auto open_project = [&] {
        const formats::Survey opened = inputs.open();
        classify_cached(opened, describe(inputs), {},
                        {.masks = Ledger::of(formats::read_project(path), opened, false).masks()});
    };
    run.time_once({"open a project, measuring", count}, open_project);
    run.time({"reopen a project, cached", count}, open_project);
});

}  // namespace
}  // namespace verdet::bench
