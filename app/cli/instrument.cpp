#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"
#include "core/analysis/instrument_report.h"

namespace verdet::cli {
namespace {

struct InstrumentCommand {
    InputOptions inputs;
    Setup setup;
    std::filesystem::path output;

    Exit run() const {
        const OpenSurvey open = inputs.open_for(setup);
        if (open.survey().size() == 0 && report_problems(open.survey()) == Exit::failed) return Exit::failed;
        if (!output.empty()) formats::check_output(output);
        const InstrumentReport report(open, Progress(Text::tr("Measuring")).control());
        const faraday::BandInstrument& first = report.pass->instruments->front();
        if (!first.learnt && !setup.method.settings.instruments) {
            tell(Text::tr("Learning the instrument takes %1 detections in one band, and there are %2. These are the "
                          "levels of a typical telescope.")
                     .arg(faraday::fewest_to_learn_from)
                     .arg(first.sources));
        }
        if (!output.empty()) formats::write_file(output, report.to_json().dump(2) + '\n');
        print(json_line(report.to_json()));
        return report_problems(open.survey());
    }
};

}  // namespace

void add_instrument(Command& program) {
    const auto job = std::make_shared<InstrumentCommand>();
    Command command = program.add_command(
        "instrument", Text::tr("Print the levels of the telescope's errors, and the survey's complex share."),
        [job] { return job->run(); });
    job->inputs.add_to(command);
    command.add("-o,--output", "FILE", Text::tr("Also save them, for --instrument."), job->output);
    add_method_options(command, job->setup.method);
}

}  // namespace verdet::cli
