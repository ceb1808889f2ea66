#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"
#include "core/explain/json.h"
#include "core/models/settings_json.h"

namespace verdet::cli {
namespace {

struct ExplainCommand {
    InputOptions inputs;
    SourceOption source;
    Setup setup;

    Exit run() const {
        check(setup.thresholds);
        const OpenSurvey open = inputs.open_for(setup);
        const formats::Survey& survey = open.survey();
        const Examination examined = open.examine(source.find_in(survey), Progress(Text::tr("Training")).control());
        print(json_line(explanation_as_json(examined, setup.thresholds)));
        return report_problems(survey);
    }
};

}  // namespace

void add_explain(Command& program) {
    const auto job = std::make_shared<ExplainCommand>();
    Command command =
        program.add_command("explain", Text::tr("Say why one source got its verdict."), [job] { return job->run(); });
    job->inputs.add_to(command);
    job->source.add_to(command, Text::tr("The source to explain. By default, the first."));
    add_method_options(command, job->setup.method);
    add_threshold_options(command, job->setup.thresholds);
}

}  // namespace verdet::cli
