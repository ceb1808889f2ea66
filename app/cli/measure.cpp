#include "core/analysis/measure.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"
#include "core/analysis/curve_file.h"

namespace verdet::cli {
namespace {

struct MeasureCommand {
    InputOptions inputs;
    faraday::Settings settings;
    std::filesystem::path arrays;

    Exit run() const {
        const auto [survey, learnt] = inputs.open_to_measure(settings);
        if (arrays.empty()) {
            print_each(survey, Text::tr("Measuring"),
                       [&](const Spectrum& spectrum) { return measure_as_json(spectrum, learnt) + '\n'; });
        } else if (survey.size() > 0 || survey.problems().empty()) {
            write_curves(arrays, survey, learnt, Progress(Text::tr("Measuring")).control());
        }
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
    command.add("-o,--output", "OUT.h5", Text::tr("Write the FDFs, RMSFs and cleaned spectra as HDF5 instead."),
                [job](const std::string& text) {
                    job->arrays = text;
                    if (formats::table_format(job->arrays) == formats::TableFormat::hdf5) return;
                    throw UsageError(Text::tr("The name must end in .h5."));
                });
    add_settings_options(command, job->settings);
}

}  // namespace verdet::cli
