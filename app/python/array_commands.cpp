#include "app/python/array_commands.h"

#include "app/cli/console.h"
#include "app/cli/method_options.h"
#include "app/cli/project_input.h"
#include "app/python/table_arrays.h"
#include "core/analysis/curve_arrays.h"
#include "core/common/parallel.h"
#include "core/faraday/foreground.h"
#include "core/faraday/synthesis.h"

namespace verdet::python {
namespace {

struct SynthesiseCommand {
    cli::InputOptions inputs;
    faraday::Settings settings;

    cli::Exit run(std::vector<Array>& arrays) const {
        const formats::Survey survey = inputs.open_for().survey();
        if (survey.size() == 0 && cli::report_problems(survey) == cli::Exit::failed) return cli::Exit::failed;
        const faraday::DepthGrid grid = first_grid(survey);
        Array fdf{"fdf", "", "The dirty FDF.", Array::Type::complex64, survey.size(), grid.size};
        Array reference{"lambda0_sq_m2", "m2", "From where its phases are measured.", Array::Type::real64,
                        survey.size()};
        fdf.allocate();
        reference.allocate();
        const cli::Progress progress({});
        parallel_blocks(survey.size(), 256, [&](std::size_t row, std::size_t last) {
            for (const Spectrum& spectrum : survey.read(row, last - row, progress.control())) {
                progress.control().check();
                const faraday::DepthGrid own = faraday::depth_grid_of(spectrum.band, settings);
                if (own.size > 0 && own != grid) throw mixed_grids(spectrum);
                reference.row<double>(row)[0] =
                    faraday::synthesise(faraday::derotated(spectrum, spectrum.foreground_rad_m2), settings,
                                        fdf.row<std::complex<float>>(row));
                ++row;
            }
        });
        arrays = {depth_array(grid), fdf, reference};
        return cli::report_problems(survey);
    }

    faraday::DepthGrid first_grid(const formats::Survey& survey) const {
        for (std::size_t source = 0; source < survey.size(); ++source) {
            const faraday::DepthGrid grid = faraday::depth_grid_of(survey.spectrum(source).band, settings);
            if (grid.size > 0) return grid;
        }
        if (survey.size() == 0) return {};
        throw cli::UsageError(Text::tr("Synthesis needs two frequencies or more, and at most %1 depths.")
                                  .arg(faraday::max_depth_samples));
    }

    static cli::UsageError mixed_grids(const Spectrum& spectrum) {
        return cli::UsageError(Text::tr("The band of %1 calls for other depths than the first source's. Give both "
                                        "phi_max and phi_step.")
                                   .arg(QString::fromStdString(spectrum.name)));
    }
};

struct CurvesCommand {
    cli::InputOptions inputs;
    cli::SourceOption source;
    Setup setup;

    cli::Exit run(std::vector<Array>& arrays) const {
        const std::optional<OpenSurvey> opened = cli::open_spectra_or_project(inputs, setup);
        if (!opened) return cli::Exit::failed;
        const OpenSurvey& open = *opened;
        const Examination examined = open.examine(source.find_in(open.survey()), cli::Progress({}).control());
        CurveArrays curves(examined.inspection.dirty.grid, 1, examined.spectrum.size());
        curves.set(0, examined.source, examined.spectrum, examined.inspection);
        arrays = {depth_array(curves.grid())};
        std::ranges::copy(curves.of_sources(), std::back_inserter(arrays));
        std::ranges::copy(curves.of_channels(), std::back_inserter(arrays));
        for (Array& array : arrays) {
            if (array.type == Array::Type::text) pack_texts(array);
        }
        return cli::report_problems(open.survey());
    }
};

}  // namespace

void add_synthesise(cli::Command& program, std::vector<Array>& arrays) {
    const auto job = std::make_shared<SynthesiseCommand>();
    cli::Command command = program.add_command("synthesise", {}, [job, &arrays] { return job->run(arrays); });
    job->inputs.add_to(command);
    cli::add_grid_options(command, job->settings);
}

void add_curves(cli::Command& program, std::vector<Array>& arrays) {
    const auto job = std::make_shared<CurvesCommand>();
    cli::Command command = program.add_command("curves", {}, [job, &arrays] { return job->run(arrays); });
    job->inputs.add_to(command);
    job->source.add_to(command, Text::tr("The source whose curves to give. By default, the first."));
    cli::add_settings_options(command, job->setup.method.settings);
}

}  // namespace verdet::python
