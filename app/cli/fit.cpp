#include <nlohmann/json.hpp>

#include <numeric>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"
#include "app/cli/project_input.h"
#include "app/cli/table_output.h"
#include "core/analysis/fit_request.h"
#include "core/analysis/fit_table.h"
#include "core/analysis/source_fits.h"
#include "core/formats/table_io.h"

namespace verdet::cli {
namespace {

struct FitCommand {
    InputOptions inputs;
    Setup setup;
    faraday::QuRequest request;
    bool models_given = false;
    std::filesystem::path output;
    std::string filter, subset;
    formats::Protection priors_file;

    void choose_models(const std::string& list) {
        models_given = true;
        request.models.clear();
        for (const std::string& name : split(list)) request.models.push_back(qu_model_from(name));
        if (request.models.empty()) qu_model_from(list);
    }

    Exit run();
    Exit fit(OpenSurvey open) const;
};

Exit FitCommand::run() {
    if (request.search && !models_given) request.models.clear();
    const formats::Protection protection(inputs.paths);
    auto open = open_spectra_or_project(inputs, setup);
    return open ? fit(std::move(*open)) : Exit::failed;
}

Exit FitCommand::fit(OpenSurvey open) const {
    // With nothing to show for it, a failed run must not replace earlier fits.
    if (open.survey().size() == 0 && report_problems(open.survey()) == Exit::failed) return Exit::failed;
    const bool as_table = !output.empty() && formats::table_format(output);
    if (!output.empty()) formats::check_output(output);
    Sources sources(open.survey().size());
    std::iota(sources.begin(), sources.end(), 0);
    if (as_table || !filter.empty() || !subset.empty()) {
        const RowChoice choice = TableOutput{.filter = filter, .subset = subset}.choice(open.output_table(), open);
        open.classify(Progress(Text::tr("Classifying")).control());
        sources = choice.rows(open.output_table(), open.vocabulary());
        std::ranges::sort(sources);
    }

    std::optional<formats::OutputFile> lines;
    if (!output.empty() && !as_table) lines.emplace(output);
    std::map<std::size_t, formats::KeptFit> best;
    std::size_t poor = 0, unconverged = 0;
    const auto take = [&](const SourceFits& fitted) {
        if (output.empty()) print(json_line(qu_fits_as_json(fitted)));
        if (lines) lines->write(json_line(qu_fits_as_json(fitted)));
        if (fitted.fits.empty()) return;
        if (as_table) best[fitted.source] = summary_of(fitted.fits.front(), fitted.fractional);
        poor += fitted.fits.front().poor();
        unconverged += std::ranges::any_of(fitted.fits,
                                           [](const auto& fit) { return fit.posterior && !fit.posterior->converged; });
    };
    fit_sources(open, sources, request, take, Progress(Text::tr("Fitting")).control());
    if (lines) lines->commit();
    if (as_table) {
        const auto fit_of = [&](std::size_t source) { return best.contains(source) ? &best.at(source) : nullptr; };
        formats::write_table(output, component_table(open.output_table(), sources, fit_of),
                             {.provenance = open.provenance()});
    }
    if (poor > 0) {
        tell(Text::tr("Sources that even their best model fits poorly, so that its errors cannot be trusted: %1.")
                 .arg(poor));
    }
    if (unconverged > 0) tell(Text::tr("Sources with a posterior that has not converged: %1.").arg(unconverged));
    return report_problems(open.survey());
}

}  // namespace

void add_fit(Command& program) {
    const auto job = std::make_shared<FitCommand>();
    Command command = program.add_command(
        "fit", Text::tr("Fit models to Q and U, and rank them by BIC or by evidence."), [job] { return job->run(); });
    job->inputs.add_to(command);
    command.add(
        "-o,--output", "OUT",
        Text::tr("Write to a file: as a table with a row for each component if it is named .csv, .tsv, .fits, .xml "
                 "or .h5, and otherwise as JSON."),
        job->output);
    command.add("--models", "LIST",
                Text::tr("The models to fit, such as m2,thin+slab+slab. By default, RM-Tools' ten."),
                [job](const std::string& list) { job->choose_models(list); });
    command.add_flag("--search", Text::tr("Build models, adding components for as long as the evidence grows."),
                     job->request.search);
    command.add_flag("--posterior",
                     Text::tr("Sample each model's posterior, for percentiles, evidences and probabilities."),
                     job->request.posterior);
    command.add("--priors", "NAME|FILE",
                Text::tr("The ranges of the parameters: band (the default), rm-tools, or a JSON file."),
                [job](const std::string& name) {
                    job->request.priors = qu_priors_from(name);
                    job->priors_file = formats::Protection(std::filesystem::path(name));
                });
    command.add("--seed", "N", Text::tr("The same seed gives the same posteriors. The default is 1."),
                job->request.seed);
    command.add("--filter", "CONDITION",
                Text::tr("Fit only the sources that pass, such as %1.").arg(R"('verdict == "complex"')"), job->filter);
    command.add("--subset", "NAME", Text::tr("Fit only a subset, such as follow_up."), job->subset);
    add_settings_options(command, job->setup.method.settings);
}

}  // namespace verdet::cli
