#include "core/analysis/measure.h"
#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"

namespace verdet::cli {
namespace {

struct MeasureCommand {
    InputOptions inputs;
    faraday::Settings settings;

    Exit run() const {
        const formats::Survey survey = inputs.open_for().survey();
        print_each(survey, Text::tr("Measuring"),
                   [this](const Spectrum& spectrum) { return measure_as_json(spectrum, settings) + '\n'; });
        return report_problems(survey);
    }
};

}  // namespace

void add_measure(Command& program) {
    const auto job = std::make_shared<MeasureCommand>();
    Command command = program.add_command(
        "measure", Text::tr("Print the measurements of RM synthesis and RM-CLEAN, by RM-Tools' names."),
        [job] { return job->run(); });
    job->inputs.add_to(command);
    add_settings_options(command, job->settings);
}

}  // namespace verdet::cli
