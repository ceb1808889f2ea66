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
    std::optional<std::string> source_name;
    Setup setup;

    std::size_t chosen_source(const formats::Survey& survey) const {
        const QString first = QString::fromStdString(survey.name(0));
        if (!source_name) {
            if (survey.size() > 1) {
                tell(Text::tr("Explaining %1, the first of %2 sources. Name another with --source.")
                         .arg(first, QString::number(survey.size())));
            }
            return 0;
        }
        for (std::size_t source = 0; source < survey.size(); ++source) {
            if (survey.name(source) == *source_name) return source;
        }
        report_problems(survey);
        throw UsageError(Text::tr("No source is named “%1”. Use a name as classify prints it, such as “%2”.")
                             .arg(QString::fromStdString(*source_name), first));
    }

    Exit run() const {
        check(setup.thresholds);
        const OpenSurvey open = inputs.open_for(setup);
        const formats::Survey& survey = open.survey();
        if (survey.size() == 0) {
            if (report_problems(survey) == Exit::done) tell(Text::tr("The input holds no source to explain."));
            return Exit::failed;
        }
        const Examination examined = open.examine(chosen_source(survey), Progress(Text::tr("Training")).control());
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
    command.add("--source", "NAME", Text::tr("The source to explain. By default, the first."),
                [job](const std::string& name) { job->source_name = name; });
    add_method_options(command, job->setup.method);
    add_threshold_options(command, job->setup.thresholds);
}

}  // namespace verdet::cli
