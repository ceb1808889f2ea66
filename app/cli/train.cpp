#include "core/models/train.h"

#include <nlohmann/json.hpp>

#include "app/cli/band_options.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/method_options.h"
#include "app/cli/project_input.h"
#include "core/analysis/label_learning.h"
#include "core/formats/output_file.h"
#include "core/ml/errors.h"
#include "core/models/model_summary.h"
#include "core/project/colleagues.h"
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
    std::filesystem::path labels, output;
    Setup setup;

    Exit run() const;
    Exit simulate_and_train(const BandOptions::Chosen& chosen) const;
    Exit learn(const OpenSurvey& open) const;
    /// Whether any option that only a simulation heeds was given.
    bool asks_for_simulation() const { return chosen_features || tune || count != Recipe().examples || seed != 1; }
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

nlohmann::ordered_json learning_report(const LabelLearning& learnt) {
    nlohmann::ordered_json weights, next = nlohmann::ordered_json::array();
    const auto features = features_of(faraday::FeatureSet::vetting);
    for (std::size_t k = 0; k < features.size(); ++k) {
        weights[std::string(features[k].name)] = {{"weight_before", learnt.weights[k].before},
                                                  {"weight_after", learnt.weights[k].after},
                                                  {"membership_shift", learnt.membership_shift(k)}};
    }
    for (const LabelLearning::Suggestion& suggestion : learnt.suggestions) next.push_back(suggestion.name);
    return {{"name", learnt.model.recipe().name},
            {"labels", history_to_json(learnt.history())},
            {"left_out", learnt.left_out},
            {"changes", weights},
            {"label_next", next}};
}

Exit TrainCommand::run() const {
    const auto& paths = bands.like.paths;
    const bool is_project = !paths.empty() && formats::is_project_path(formats::to_qstring(paths.front()));
    if (!labels.empty() && (paths.empty() || asks_for_simulation()))
        throw UsageError(
            Text::tr("--labels needs --like for its spectra, and takes no --features, --tune, --seed or -n."));
    if (labels.empty() && stored_settings(setup) != stored_settings({}))
        throw UsageError(Text::tr("Options for measuring and judging spectra apply only with --labels."));
    if (labels.empty() && !is_project) return simulate_and_train(bands.choose());

    std::vector<std::filesystem::path> read;
    if (is_project) read.push_back(paths.front());
    if (!labels.empty()) read.push_back(labels);
    const formats::Protection protection(read);
    const std::optional<OpenSurvey> open = open_spectra_or_project(bands.like, setup);
    if (!open) return Exit::failed;
    const bool has_labels = open->ledger().own.records.decided() > 0;
    if (!labels.empty() || (has_labels && !asks_for_simulation())) return learn(*open);
    tell(Text::tr("No labels are used: the model is trained on sources simulated in the project's band."));
    return simulate_and_train(BandOptions::choose_from(open->survey(), paths.front()));
}

Exit TrainCommand::learn(const OpenSurvey& open) const {
    formats::check_output(output);
    if (open.survey().size() == 0) return report_problems(open.survey());
    const Placed placed = labels.empty() ? open.ledger().own : import_labels(labels, SourceIndex(open.survey()));
    if (!labels.empty() && !placed.strays.empty())
        tell(Text::tr("Labels left out, because their sources have changed or cannot be found: %1.")
                 .arg(placed.strays.size()));

    const std::string origin = (labels.empty() ? bands.like.paths.front() : labels).filename().string();
    const auto learnt = learn_from_labels(open, placed.records, origin, Progress(Text::tr("Training")).control());
    if (!learnt) {
        tell(Text::tr(
            "No source that has a probability is labelled simple or complex, so there is nothing to learn from."));
        return Exit::failed;
    }
    learnt->model.with_default(default_kind.value_or(learnt->model.default_kind())).save(output);
    print(json_line(learning_report(*learnt)));
    if (!learnt->history().moved)
        tell(Text::tr("These labels give no firm reason to move, so the model judges as the built-in one does."));
    tell(Text::tr(
        "The agreement is with the labelled sources only. They were chosen, so it is not the survey's accuracy."));
    return report_problems(open.survey());
}

Exit TrainCommand::simulate_and_train(const BandOptions::Chosen& chosen) const {
    // The paper's two sets have a perfect telescope, through which the evidence features see a little more.
    const bool is_papers = bands.preset == faraday::Preset::askap || bands.preset == faraday::Preset::atca;
    const auto features =
        chosen_features.value_or(is_papers ? faraday::FeatureSet::evidence : faraday::FeatureSet::clues);
    if (bands.is_extra && features == faraday::FeatureSet::paper) {
        throw UsageError(Text::tr("The paper's features depend on the band, so they need a preset other than “any”."));
    }
    formats::check_output(output);

    Recipe recipe = bands.preset ? recipe_for(*bands.preset, features) : recipe_like(chosen.band, features);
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
        "train", Text::tr("Train a model on simulated sources or on your labels, and print its scores."),
        [job] { return job->run(); });
    job->bands.add_to(command, "any");
    command.add("--labels", "TABLE",
                Text::tr("Adapt the built-in model to these labels of the sources of --like: a table with the columns "
                         "name and label. A project brings its own."),
                job->labels);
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
    add_settings_options(command, job->setup.method.settings);
    add_threshold_options(command, job->setup.thresholds);
    command.add("-o,--output", "MODEL", Text::tr("The file to write."), job->output).required();
}

}  // namespace verdet::cli
