#include "core/project/project.h"

#include <numeric>

#include "core/analysis/open_survey.h"
#include "core/analysis/setup.h"
#include "core/formats/error.h"
#include "core/models/simulate.h"
#include "core/project/views.h"
#include "core/table/chart.h"
#include "core/table/columns.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

const Case project_table("project/table", [](const Run& run) {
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
    run.time({"least certain first", count, "sources", 0.3},
             [&] { RowChoice{.order = Order::least_certain()}.rows(table); });
    run.time({"scatter chart", count, "sources", 0.3}, [&] {
        make_chart({{"snr", true}, {"departure"}, "verdict", ledger.vocabulary()["verdict"]}, table, all);
    });
});

const Case whole_project("project/project", [](const Run& run) {
    qputenv("XDG_CACHE_HOME", run.scratch("project_cache").c_str());
    const Inputs inputs{{run.simulated(run.scaled(100'000))}, {}, {}};
    const formats::Survey survey = inputs.open();
    const auto count = static_cast<double>(survey.size());
    const QString path = formats::to_qstring(run.scratch("project.verdet"));
    Project project(formats::ProjectFile::in_memory());
    project.file().save_as(path);
    project.attach(Ledger::of({}, survey, false));

    const std::size_t labels = std::min<std::size_t>(200, survey.size());
    run.time_once({"label and commit", static_cast<double>(labels), "labels"}, [&] {
        for (std::uint32_t label = 0; label < labels; ++label) {
            project.edit(project.ledger().keys_of(Sources(1, label * (survey.size() / labels))),
                         [](formats::Annotation& annotation) { annotation.label = formats::Label::simple; });
        }
    });
    project.file().set_inputs(describe(inputs));
    const auto open_project = [&] { OpenSurvey::of_project(formats::read_project(path), path).classify(); };
    run.time_once({"open a project, measuring", count}, open_project);
    run.time({"reopen a project, cached", count}, open_project);
    run.command({"export it", count}, {"export", path.toStdString()});
    run.python({"verdet.export", count}, "export", path.toStdString());
});

}  // namespace
}  // namespace verdet::bench
