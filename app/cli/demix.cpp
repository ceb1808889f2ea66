#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/advice/adviser_file.h"
#include "core/advice/arrays.h"
#include "core/advice/example_file.h"
#include "core/advice/pipeline_lines.h"
#include "core/formats/error.h"
#include "core/formats/output_file.h"

namespace verdet::cli {
namespace {

std::vector<demix::Example> read_enough_examples(const std::filesystem::path& path) {
    std::vector<demix::Example> examples = read_demix_examples(path);
    if (examples.size() >= demix::fewest_examples) return examples;
    throw formats::FormatError(formats::FormatError::Kind::malformed, path,
                               Text::tr("It holds fewer than %1 observations.").arg(demix::fewest_examples),
                               Text::tr("Simulate more: %1 make a good adviser.").arg(demix::paper_example_count));
}

struct AdviserOption {
    std::filesystem::path path;

    void add_to(Command& command) {
        command.add("--model", "MODEL", Text::tr("A file from demix train. The default is built in."), path);
    }

    demix::AdviserSet load() const { return path.empty() ? shipped_advisers() : load_advisers(path); }
};

struct DemixSimulate {
    std::uint64_t count = 0;
    std::uint64_t seed = 1;
    std::uint64_t repeats = 1;
    std::filesystem::path stations;
    std::string station_sets;
    std::filesystem::path output;

    void add_to(Command command) {
        command.add("-n,--observations", "N", Text::tr("The number of observations."), count, {1, most_demix_examples})
            .required();
        command.add("--seed", "S", Text::tr("The same seed gives the same observations. The default is 1."), seed);
        command.add("--repeats", "R",
                    Text::tr("Observe each geometry R times, with other fields, gains and noise, to find the least "
                             "regret that is possible."),
                    repeats, {1, most_demix_examples});
        const Option file =
            command.add("--stations", "FILE",
                        Text::tr("A Measurement Set or a CSV with real positions. The default is built in."), stations);
        command
            .add("--station-sets", "LIST", Text::tr("Use only the CSV's rows that have 1 in one of these columns."),
                 station_sets)
            .needs(file);
        command.add("-o,--output", "OUT.h5", Text::tr("The file to write."), output).required();
    }

    Exit run() const {
        if (count % repeats != 0)
            throw UsageError(Text::tr("The number of observations must be a multiple of --repeats."));
        const formats::Protection input(stations);
        formats::check_output(output);
        demix::ExampleRequest request{count, seed, repeats};
        if (!stations.empty())
            request.arrays =
                read_arrays(stations, station_sets.empty() ? std::vector<std::string>() : split(station_sets));
        write_demix_examples(output, simulate_examples(request, Progress(Text::tr("Simulating")).control()),
                             {{"seed", std::to_string(seed)},
                              {"repeats", std::to_string(repeats)},
                              {"array", stations.empty() ? "built-in" : stations.string()},
                              {"station_sets", station_sets}});
        return Exit::done;
    }
};

struct DemixTrain {
    std::filesystem::path data;
    std::uint64_t seed = 1;
    std::filesystem::path output;

    void add_to(Command command) {
        command.add("DATA", "DATA.h5", Text::tr("A file from demix simulate."), data).required();
        command.add("--seed", "S", Text::tr("The same seed gives the same networks. The default is 1."), seed);
        command.add("-o,--output", "MODEL", Text::tr("The file to write."), output).required();
    }

    Exit run() const {
        const formats::Protection input(data);
        formats::check_output(output);
        const auto examples = read_enough_examples(data);
        const demix::AdviserSet set = train_advisers(examples, seed, Progress(Text::tr("Training")).control());
        save_advisers(output, set);
        print(json_line(training_report(set)));
        return Exit::done;
    }
};

struct DemixEvaluate {
    std::filesystem::path data;
    AdviserOption model;

    void add_to(Command command) {
        command.add("DATA", "DATA.h5", Text::tr("A file from demix simulate, which the model has not seen."), data)
            .required();
        model.add_to(command);
    }

    Exit run() const {
        print(json_line(evaluation_report(model.load(), read_enough_examples(data))));
        return Exit::done;
    }
};

demix::FrequencyRange parse_band_mhz(const std::string& text) {
    const std::vector<std::string> ends = split(text);
    if (ends.empty() || ends.size() > 2)
        throw UsageError(Text::tr("Give one frequency in MHz, or a band such as 120,168."));
    return {parse_real(ends.front()) * 1e6, parse_real(ends.back()) * 1e6};
}

struct DemixAdvise {
    std::filesystem::path measurement_set;
    demix::SkyPosition target;
    std::optional<std::string> time;
    double duration_s = 0;
    std::optional<demix::FrequencyRange> band;
    double step_s = default_advice_step_s;
    AdviceFormat format = AdviceFormat::json;
    demix::Policy policy = demix::Policy::tsk;
    std::filesystem::path sky_model;
    AdviserOption model;

    void add_to(Command command) {
        const Option set = command.add("MS", "MS", Text::tr("A LOFAR Measurement Set."), measurement_set);
        Option ra = command.add("--ra", "DEG", Text::tr("The target's right ascension, J2000."), target.ra_deg);
        ra.excludes(set);
        for (Option other : {command.add("--dec", "DEG", Text::tr("The target's declination, J2000."), target.dec_deg),
                             command.add("--time", "ISO_UTC", Text::tr("The start, such as 2015-02-21T15:41:00."),
                                         [this](const std::string& text) { time = text; })}) {
            ra.needs(other);
            other.needs(ra);
        }
        ra.needs(
            command.add("--freq-mhz", "F|LOW,HIGH",
                        Text::tr("The observation's band, or one frequency. It replaces a Measurement Set's channels."),
                        [this](const std::string& text) { band = parse_band_mhz(text); }));
        command.add("--duration", "S", Text::tr("The length in seconds. The default is a single snapshot."), duration_s)
            .needs(ra);
        command.add("--step", "S", Text::tr("The most seconds between snapshots. The default is 300."), step_s,
                    {10, longest_observation_s});
        command.add_choice(
            "--format", {advice_format_keys.begin(), advice_format_keys.end()},
            Text::tr("The whole advice, lines of a DP3 parset, or inputs for LINC. The default is json."),
            [this](std::size_t index) { format = static_cast<AdviceFormat>(index); });
        command.add("--skymodel,--sky-model", "FILE",
                    Text::tr("The pipeline's text sky model, whose patch names are used."), sky_model);
        model.add_to(command);
        command.add_choice("--adviser", {demix::policy_keys.begin(), demix::policy_keys.begin() + demix::network_count},
                           Text::tr("Which of the model's networks to ask. The default is tsk."),
                           [this](std::size_t index) { policy = static_cast<demix::Policy>(index); });
    }

    ObservingPlan chosen_plan() const {
        if (measurement_set.empty() && !time)
            throw UsageError(Text::tr("Give a Measurement Set, or --ra, --dec, --time and --freq-mhz."));
        ObservingPlan plan = time ? ObservingPlan{{}, target, parse_utc(QString::fromStdString(*time)), duration_s}
                                  : read_plan(measurement_set);
        if (band) {
            plan.lowest_hz = band->low_hz;
            plan.highest_hz = band->high_hz;
        }
        return plan;
    }

    Exit run() const {
        const DemixAdvice advice = advise(model.load()[policy], chosen_plan(), step_s);
        if (advice.fault && measurement_set.empty()) throw UsageError(*advice.fault);
        if (advice.fault)
            throw formats::FormatError(formats::FormatError::Kind::malformed, measurement_set, *advice.fault);
        const AdviceText text =
            advice_text(advice, format, sky_model.empty() ? std::nullopt : std::optional(PipelineSkyModel(sky_model)));
        for (const QString& warning : text.warnings) tell(warning);
        print(text.lines);
        return Exit::done;
    }
};

template <typename Job>
void add_demix_job(Command& group, const char* name, const QString& help) {
    const auto job = std::make_shared<Job>();
    job->add_to(group.add_command(name, help, [job] { return job->run(); }));
}

}  // namespace

void add_demix(Command& program) {
    Command group = program.add_command("demix", Text::tr("Choose the bright sources to remove from LOFAR data."));
    add_demix_job<DemixAdvise>(group, "advise", Text::tr("Say which outliers to demix from an observation."));
    add_demix_job<DemixSimulate>(group, "simulate",
                                 Text::tr("Simulate observations, and find the AIC of every subset of outliers."));
    add_demix_job<DemixTrain>(group, "train", Text::tr("Train the advisers, and report their held-out regret."));
    add_demix_job<DemixEvaluate>(group, "evaluate", Text::tr("Report a model's regret on other observations."));
}

}  // namespace verdet::cli
