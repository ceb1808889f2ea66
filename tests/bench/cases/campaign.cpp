#include "core/tasks/campaign/campaign.h"

#include <numeric>

#include "core/formats/error.h"
#include "core/tasks/campaign/chart.h"
#include "core/tasks/campaign/result_cache.h"
#include "core/tasks/campaign/setup.h"
#include "core/tasks/campaign/views.h"
#include "core/tasks/columns.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

const Case campaign_table("campaign/table", [](const Run& run) {
    const tasks::Results some = tasks::classify(tasks::Survey::demo());
    std::vector<tasks::Result> repeated(run.scaled(1'000'000));
    for (std::size_t row = 0; row < repeated.size(); ++row) repeated[row] = some[row % some.size()];
    Table table = tasks::result_table(tasks::Results(std::move(repeated)));
    const tasks::Ledger ledger;
    tasks::append_columns(table, ledger.columns());
    const auto count = static_cast<double>(table.rows);

    for (const char* text : {"snr > 8 && p_complex > 0.9", R"(label == "simple" || label == "" && verdict == "simple")",
                             R"(has(flags, "leakage"))", R"(matches(name, "*J1*"))"}) {
        std::string name = "filter ";
        name += QString(text).replace("||", "or").toStdString();
        run.time({name, count, "sources", 0.3}, [&] { tasks::Filter(text, table).rows(); });
    }
    std::vector<std::uint32_t> all(table.rows);
    std::iota(all.begin(), all.end(), 0);
    run.time({"least certain first", count, "sources", 0.3}, [&] {
        std::vector<std::uint32_t> rows = all;
        tasks::sort_least_certain_first(rows, table);
    });
    run.time({"scatter chart", count, "sources", 0.3}, [&] {
        tasks::make_chart({{"snr", true}, {"departure"}, "verdict", ledger.vocabulary()["verdict"]}, table, all);
    });
});

const Case campaign_project("campaign/project", [](const Run& run) {
    qputenv("XDG_CACHE_HOME", run.scratch("campaign_cache").c_str());
    const tasks::Inputs inputs{{run.simulated(run.scaled(100'000))}, {}, {}};
    const tasks::Survey survey = inputs.open();
    const auto count = static_cast<double>(survey.size());
    const QString path = formats::to_qstring(run.scratch("campaign.verdet"));
    tasks::Campaign campaign(formats::ProjectFile::in_memory());
    campaign.file().save_as(path);
    campaign.attach(tasks::Ledger::of({}, survey, false));

    const std::size_t labels = std::min<std::size_t>(1000, survey.size());
    run.time_once({"label and commit", static_cast<double>(labels), "labels"}, [&] {
        for (std::uint32_t label = 0; label < labels; ++label) {
            campaign.edit(std::array{static_cast<std::uint32_t>(label * (survey.size() / labels))},
                          [](formats::Annotation& annotation) { annotation.label = formats::Label::simple; });
        }
    });
    const auto open_project = [&] {
        const tasks::Survey opened = inputs.open();
        tasks::classify_cached(opened, tasks::describe(inputs), {},
                               {.masks = tasks::Ledger::of(formats::read_project(path), opened, false).masks()});
    };
    run.time_once({"open a project, measuring", count}, open_project);
    run.time({"reopen a project, cached", count}, open_project);
});

}  // namespace
}  // namespace verdet::bench
