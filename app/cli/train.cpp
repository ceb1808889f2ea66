#include "core/models/train.h"

#include <nlohmann/json.hpp>

#include "app/cli/band_options.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/method_options.h"
#include "core/formats/output_file.h"
#include "core/ml/errors.h"
#include "core/table/feature_info.h"

namespace verdet::cli {
namespace {

struct TrainCommand {
    BandOptions bands;
    std::optional<faraday::FeatureSet> chosen_features;
    std::optional<ml::Kind> default_kind;
    std::uint64_t count = Recipe().examples;
    std::uint64_t seed = 1;
    bool tune = false;
    std::filesystem::path output;

    Exit run() const;
};

nlohmann::ordered_json training_report(const Model& model) {
    nlohmann::ordered_json classifiers;
    for (const ml::Kind kind : ml::all_kinds) {
        const Scores& scores = model.scores(kind);
        classifiers[std::string(ml::kind_name(kind))] = {
            {"accuracy", scores.confusion.accuracy()},
            {"false_positive_rate", scores.confusion.false_positive_rate()},
            {"false_negative_rate", scores.confusion.false_negative_rate()},
            {"roc_area", scores.roc_area},
            {"calibration_error", scores.calibration_error},
            {"log_loss", scores.log_loss}};
    }
    const Recipe& recipe = model.recipe();
    return {{"name", recipe.name},
            {"features", name_of(recipe.features)},
            {"seed", recipe.simulation.seed},
            {"held_out", recipe.examples - recipe.first_held_out()},
            {"default_classifier", ml::kind_name(model.default_kind())},
            {"classifiers", classifiers}};
}

Exit TrainCommand::run() const {
    // The paper's two sets have a perfect telescope, through which the evidence features see a little more.
    const bool is_papers = bands.preset == faraday::Preset::askap || bands.preset == faraday::Preset::atca;
    const auto features =
        chosen_features.value_or(is_papers ? faraday::FeatureSet::evidence : faraday::FeatureSet::clues);
    if (bands.is_extra && features == faraday::FeatureSet::paper) {
        throw UsageError(Text::tr("The paper's features depend on the band, so they need a preset other than “any”."));
    }
    const auto [band, origin] = bands.choose();
    formats::check_output(output);

    Recipe recipe = bands.preset ? recipe_for(*bands.preset, features) : recipe_like(band, features);
    recipe.examples = count;
    recipe.simulation.seed = seed;
    recipe.tune = tune;
    try {
        Model model = train(recipe, Progress(Text::tr("Training")).control());
        if (default_kind) model = model.with_default(*default_kind);
        model.save(output);
        print(json_line(training_report(model)));
    } catch (const ml::BadExamples&) {
        tell(Text::tr(
            "Too few of the simulated sources could be measured. Raise -n, or use a band with more channels."));
        return Exit::failed;
    }
    return Exit::done;
}

}  // namespace

void add_train(Command& program) {
    const auto job = std::make_shared<TrainCommand>();
    Command command = program.add_command(
        "train", Text::tr("Train a model on simulated sources, and print its scores."), [job] { return job->run(); });
    job->bands.add_to(command, "any");
    command.add_choice(
        "--features", {"paper", "evidence", "clues"},
        Text::tr("What the classifiers see. The default is clues, and evidence for the presets askap and atca."),
        [job](std::size_t word) { job->chosen_features = static_cast<faraday::FeatureSet>(word); });
    command.add("-n,--sources", "N", Text::tr("Sources to simulate; half are held out. The default is 100000."),
                job->count, {min_examples, max_examples});
    command.add("--seed", "S", Text::tr("The same seed gives the same model. The default is 1."), job->seed);
    command.add_flag("--tune", Text::tr("Search for the hyperparameters of lr and xgb. This takes minutes."),
                     job->tune);
    add_classifier_option(command,
                          Text::tr("The model's default classifier, instead of the one that the scores suggest."),
                          job->default_kind);
    command.add("-o,--output", "MODEL", Text::tr("The file to write."), job->output).required();
}

}  // namespace verdet::cli
