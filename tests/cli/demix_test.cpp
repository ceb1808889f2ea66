#include "core/advice/example_file.h"
#include "core/common/constants.h"
#include "tests/cli/cli_test.h"
#include "tests/cli/small_measurement_set.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Demix : public Cli {
protected:
    using Options = std::map<std::string, std::string>;

    /// Advice for the target near CasA, with some options changed or added.
    static std::vector<std::string> advise(Options options = {}) {
        options.merge(Options{{"--ra", "340.720833"},
                              {"--dec", "53.018058"},
                              {"--time", "2015-02-21T15:41:00.981"},
                              {"--freq-mhz", "153"}});
        std::vector<std::string> arguments{"demix", "advise"};
        for (const auto& [name, value] : options) arguments.insert(arguments.end(), {name, value});
        return arguments;
    }

    nlohmann::json json_of(const std::vector<std::string>& arguments) const {
        return nlohmann::json::parse(output_of(arguments));
    }

    void expect_refusal(const std::vector<std::string>& arguments, int status, const std::string& cause) const {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, status) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
};

TEST_F(Demix, AdvisesFromCoordinates) {
    const auto advice = json_of(advise());
    EXPECT_THAT(advice.at("selected"), Contains("CasA"));
    const auto& casa = advice.at("outliers").at("CasA");
    EXPECT_GT(casa.at("probability"), 0.9);
    EXPECT_NEAR(casa.at("azimuth_deg"), 301.33, 0.02);
    EXPECT_NEAR(casa.at("elevation_deg"), 65.96, 0.02);
    EXPECT_NEAR(casa.at("separation_deg"), 8.10, 0.02);
    EXPECT_EQ(advice.at("outliers").at("VirA").at("probability"), 0);
    EXPECT_EQ(json_of(advise({{"--time", "2015-02-21T16:41:00.981+01:00"}})), advice);
}

TEST_F(Demix, FollowsALongObservationAndNeverSelectsWhatStaysDown) {
    // This target is 3 degrees north of VirA, which rises four minutes later.
    const Options near_vira{{"--ra", "187.7"}, {"--dec", "15.4"}, {"--time", "2015-02-21T18:40:00"}};
    for (const char* adviser : {"tsk", "mlp", "paper_tsk", "paper_mlp"}) {
        Options options = near_vira;
        options["--adviser"] = adviser;
        const auto vira = json_of(advise(options)).at("outliers").at("VirA");
        EXPECT_LT(vira.at("elevation_deg"), 0);
        EXPECT_EQ(vira.at("probability"), 0) << adviser;
    }
    Options options = near_vira;
    options["--duration"] = "28800";
    const auto advice = json_of(advise(options));
    EXPECT_THAT(advice.at("selected"), Contains("VirA"));
    EXPECT_LT(advice.at("outliers").at("VirA").at("elevation_deg"), 0);
    EXPECT_EQ(advice.at("timeline").size(), 97);
    EXPECT_EQ(advice.at("timeline").back().at("time"), "2015-02-22T02:40:00Z");
}

TEST_F(Demix, RefusesWhatLofarCannotObserve) {
    expect_refusal(advise({{"--freq-mhz", "100"}}), 2, "outside LOFAR's bands");
    expect_refusal(advise({{"--freq-mhz", "1400"}}), 2, "outside LOFAR's bands");
    expect_refusal(advise({{"--dec", "-60"}}), 2, "never rises at LOFAR");
    expect_refusal(advise({{"--ra", "180"}, {"--dec", "0"}}), 2, "during this observation");
    expect_refusal(advise({{"--dec", "91"}}), 2, "declination");
    expect_refusal(advise({{"--duration", "-1"}}), 2, "duration");
    for (const char* time : {"2015-02-30T00:00:00", "yesterday", "21/02/2015", "2015-02-21T25:00:00"})
        expect_refusal(advise({{"--time", time}}), 2, "not a valid date");
    expect_refusal(advise({{"--time", "1815-02-21T00:00:00"}}), 2, "years");
    expect_refusal({"demix", "advise"}, 2, "Measurement Set");
    expect_refusal({"demix", "advise", "--ra", "1"}, 2, "--dec");
}

TEST_F(Demix, PrintsPipelineLinesWithTheSkyModelsNames) {
    const auto lines = [&](const char* format, const std::string& model) {
        return output_of(advise({{"--format", format}, {"--skymodel", write("my sky.skymodel", model)}}));
    };
    EXPECT_EQ(lines("dp3", "# (Name, Type, Patch, Ra, Dec, I) = format\n, , CasA_4_patch, 23:23:28, 58.48.42\n"),
              "steps=[demix]\ndemix.type=demixer\ndemix.skymodel=\"my sky.skymodel\"\n"
              "demix.subtractsources=[CasA_4_patch]\n");
    EXPECT_EQ(lines("linc",
                    "FORMAT = Name, SpectralIndex='[-0.7, 0]', Patch, Ra, Dec\r\n"
                    "a, [-0.8, 0.1], decoy, 23:20:00, 58.00.00\r\nb, [], 3C461, 350.86deg, 58.81deg\r\n"),
              "{\"demix\":true,\"demix_sources\":[\"3C461\"]}\n");

    write("taua.txt", "format = Name Patch\nt TauAGG\n");
    const Outcome missing = run(advise({{"--format", "linc"}, {"--skymodel", "taua.txt"}}));
    EXPECT_EQ(missing.out, "{\"demix\":false,\"demix_sources\":[]}\n");
    EXPECT_THAT(missing.err, HasSubstr("CasA is advised, but the sky model has no patch"));
    expect_refusal(advise({{"--skymodel", write("flat.txt", "format = Name, Ra\n")}}), 1, "no Patch column");
    expect_refusal(advise({{"--skymodel", write("odd.txt", "format = Name, Patch\na, CasA\\\n")}}), 1, "parset");
}

TEST_F(Demix, ReadsAMeasurementSet) {
    SmallMeasurementSet().write(path("my field.MS"));
    const auto advice = json_of({"demix", "advise", "my field.MS/"});
    EXPECT_NEAR(advice.at("target").at("ra_deg"), 340.75, 1e-9);
    EXPECT_EQ(advice.at("target").at("name"), "<b>field");
    EXPECT_EQ(advice.at("start_time"), "2015-02-21T15:41:05Z");
    EXPECT_EQ(advice.at("duration_s"), 7200);
    EXPECT_EQ(advice.at("freq_mhz"), 150);

    output_of({"demix", "simulate", "-n", "2", "--stations", "my field.MS", "-o", "five.h5"});
    EXPECT_EQ(read_demix_examples(path("five.h5")).at(1).observation.stations, 5);
}

TEST_F(Demix, RefusesAnUnsuitableMeasurementSet) {
    int count = 0;
    const auto refuses = [&](const SmallMeasurementSet& set, const char* cause) {
        const std::string name = std::to_string(++count) + ".MS";
        set.write(path(name));
        expect_refusal({"demix", "advise", name}, 1, cause);
    };
    refuses({.frame = "AZEL"}, "AZEL");
    refuses({.fields = {0, 1}}, "more than one field");
    refuses({.fields = {3, 3}}, "cannot be read");
    refuses({.freq_hz = 1.4e9}, "outside LOFAR's bands");
    refuses({.dec_deg = -70}, "never rises");
    refuses({.first_y_m = 5e6}, "not LOFAR's");
    std::filesystem::remove_all(path("1.MS/FIELD"));
    expect_refusal({"demix", "advise", "1.MS"}, 1, "cannot be read");
    std::filesystem::rename(path("2.MS"), path("$HOME.MS"));
    expect_refusal({"demix", "advise", "$HOME.MS"}, 1, "holds a $");
    expect_refusal({"demix", "advise", "absent.MS"}, 1, "no such folder");
}

using DemixSamples = Demix;

TEST_F(DemixSamples, AdvisesCasAForTheSampleObservation) {
    const std::filesystem::path archive = sample_path("lofar/tDemix.MS.tgz");
    if (!exists(archive)) GTEST_SKIP() << "no sample data";
    ASSERT_EQ(run_program("tar", {"xzf", archive}).status, 0);
    const auto advice =
        json_of({"demix", "advise", "tDemix.MS", "--skymodel", sample_path("lofar/A-Team_lowres.skymodel")});
    EXPECT_THAT(advice.at("selected"), Contains("CasA"));
    EXPECT_NEAR(advice.at("outliers").at("CasA").at("azimuth_deg"), 301.3266, 0.02);
    EXPECT_EQ(advice.at("outliers").at("CygA").at("patch"), "CygA");
    EXPECT_EQ(advice.at("outliers").at("HerA").at("patch"), nullptr);
}

TEST_F(Demix, SimulatesWithAStationTable) {
    const std::string table =
        "name,x_m,y_m,z_m,used\nCS002LBA,3826577,461022,5064892,1\nCS003LBA,3826517,460929,5064946,1\n"
        "CS004LBA,3826654,460939,5064842,1\nRS106LBA,3829261,469161,5062137,1\nRS205LBA,3831438,463435,5061025,0\n";
    const auto simulate_with = [&](const std::string& text) {
        return std::vector<std::string>{
            "demix",          "simulate", "-n", "1", "-o", "out.h5", "--stations", write("s.csv", text),
            "--station-sets", "used"};
    };
    output_of(simulate_with(table));
    const demix::Observation observation = read_demix_examples(path("out.h5")).at(0).observation;
    EXPECT_EQ(observation.stations, 4);
    EXPECT_EQ(observation.antenna(), demix::Antenna::lba);

    expect_refusal(simulate_with(table + "CS005LBA,3826669,east,5064819,1\n"), 1, "row 6");
    expect_refusal(simulate_with(table + "CS005LBA,10,20,0,1\n"), 1, "not on the ground");
    expect_refusal(simulate_with(table + "LBA5,3826669,461069,5064819,1\n"), 1, "not the name of a LOFAR station");
    expect_refusal(simulate_with(table + "CS005,3826669,461069,5064819,1\n"), 1, "band of station");
    expect_refusal(simulate_with(table + "CS002LBA,3826577,461022,5064892,1\n"), 1, "same place");
    expect_refusal(simulate_with(table + "CS005HBA0,3826669,461069,5064819,1\n"), 1, "too few");
}

TEST_F(Demix, TrainsOnItsOwnSimulationsAndTheShippedAdviserBeatsTheFixedRules) {
    output_of({"demix", "simulate", "-n", "120", "--repeats", "2", "--seed", "77", "-o", "data.h5"});
    const auto shipped = json_of({"demix", "evaluate", "data.h5"});
    const auto& regret = shipped.at("mean_regret");
    for (const char* rule : {"separation_rule", "casa_cyga", "all_up", "none"})
        EXPECT_LT(regret.at("tsk"), 0.5 * regret.at(rule).get<double>()) << rule;
    EXPECT_LT(shipped.at("floor").at("low"), regret.at("tsk"));

    const auto trained = json_of({"demix", "train", "data.h5", "-o", "mine.json"});
    for (const char* network : {"tsk", "mlp", "paper_tsk", "paper_mlp"})
        EXPECT_LT(trained.at("mean_regret").at(network), 0.5 * regret.at("none").get<double>()) << network;
    EXPECT_NEAR(trained.at("mean_regret").at("casa_cyga"), regret.at("casa_cyga"), 1e-6);
    EXPECT_EQ(trained.at("paper_conclusions").at("target_separation_is_redundant"), true);
    EXPECT_THAT(json_of(advise({{"--model", "mine.json"}})).at("selected"), Contains("CasA"));

    auto model = nlohmann::json::parse(contents("mine.json"));
    std::swap(model["policies"]["tsk"], model["policies"]["paper_tsk"]);
    expect_refusal(advise({{"--model", write("swapped.json", model.dump())}}), 1, "damaged");
    model["format_version"] = 99;
    expect_refusal(advise({{"--model", write("newer.json", model.dump())}}), 1, "version 99");
    expect_refusal(advise({{"--model", write("other.json", "[1]")}}), 1, "not a model");
    expect_refusal({"demix", "train", "data.h5", "-o", "data.h5"}, 1, "data.h5");
}

TEST_F(Demix, RefusesUnsuitableTrainingData) {
    expect_refusal({"demix", "train", simulate("spectra.h5", 3), "-o", "m.json"}, 1, "no searched observations");
    std::vector<demix::Example> examples(5, {{{10, 50}, 1.7e9, {50e6, 50e6, 50e6}, 46}});
    write_demix_examples(path("few.h5"), examples, {});
    expect_refusal({"demix", "train", "few.h5", "-o", "m.json"}, 1, "fewer than 20");
    examples[3].scores.aic[7] = undefined;
    write_demix_examples(path("nan.h5"), examples, {});
    expect_refusal({"demix", "train", "nan.h5", "-o", "m.json"}, 1, "row 4");
}

}  // namespace
}  // namespace verdet::test
