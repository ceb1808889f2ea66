#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/method_options.h"
#include "core/explain/json.h"

namespace verdet::cli {
namespace {

struct FitCommand {
    InputOptions inputs;
    faraday::Settings settings;
    std::vector<faraday::QuModel> models{faraday::all_qu_models.begin(), faraday::all_qu_models.end()};

    void choose_models(const std::string& list) {
        models.clear();
        for (const std::string& name : split(list)) {
            const auto model = faraday::qu_model_named(name);
            if (!model) throw unknown_model(name);
            models.push_back(*model);
        }
        if (models.empty()) throw unknown_model(list);
    }

    static UsageError unknown_model(const std::string& name) {
        QStringList known;
        for (const auto model : faraday::all_qu_models) known << QString::fromUtf8(faraday::name_of(model));
        return UsageError(Text::tr("There is no QU model “%1”. Choose from %2.")
                              .arg(QString::fromStdString(name), known.join(QStringLiteral(", "))));
    }

    Exit run() const {
        const formats::Survey survey = inputs.open_for().survey();
        print_each(survey, Text::tr("Fitting"),
                   [this](const Spectrum& spectrum) { return json_line(qu_fits_as_json(spectrum, settings, models)); });
        return report_problems(survey);
    }
};

}  // namespace

void add_fit(Command& program) {
    const auto job = std::make_shared<FitCommand>();
    Command command = program.add_command("fit", Text::tr("Fit RM-Tools' models to Q and U, and rank them by BIC."),
                                          [job] { return job->run(); });
    job->inputs.add_to(command);
    command.add("--models", "LIST", Text::tr("The models to fit, such as m1,m2,m11. By default, all ten."),
                [job](const std::string& list) { job->choose_models(list); });
    add_settings_options(command, job->settings);
}

}  // namespace verdet::cli
