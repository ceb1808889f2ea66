#include "tests/cli/demix_test.h"
#include "core/advice/adviser_file.h"
#include "core/advice/example_file.h"
#include "core/advice/plan.h"
#include "core/common/constants.h"
#include "core/common/random.h"
#include "tests/cli/small_measurement_set.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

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

TEST_F(Demix, AdvisesForAWholeBand) {
    const auto cyga_probability = [&](const char* band) {
        const auto advice =
            json_of(advise({{"--ra", "305"},
                            {"--dec", "44"},
                            {"--time", "2018-08-20T21:00:00"},
                            {"--freq-mhz", band},
                            {"--model", source_path("tests/fixtures/release_1/trained_advisers.json")}}));
        return advice.at("outliers").at("CygA").at("probability").get<double>();
    };
    // That adviser assumes ideal stations, which have a null on CygA at 45 MHz.
    EXPECT_LT(cyga_probability("45"), 0.5);
    EXPECT_GT(cyga_probability("30,60"), 0.9);

    const auto advice = json_of(advise({{"--freq-mhz", "120, 168"}}));
    EXPECT_EQ(advice.at("band_mhz"), nlohmann::json({120, 168}));
    EXPECT_EQ(advice.at("freq_mhz"), 144);
    expect_refusal(advise({{"--freq-mhz", "168,120"}}), 2, "lowest frequency to its highest");
    expect_refusal(advise({{"--freq-mhz", "60,150"}}), 2, "both of LOFAR's bands");
    expect_refusal(advise({{"--freq-mhz", "60,100"}}), 2, "100 MHz is outside");
    expect_refusal(advise({{"--freq-mhz", "30,40,50"}}), 2, "a band such as");
    expect_refusal(advise({{"--freq-mhz", "30,"}}), 2, "number");
}

TEST_F(Demix, NeverSubtractsTheTarget) {
    const Options on_cyga{
        {"--ra", "299.868"}, {"--dec", "40.9"}, {"--time", "2018-08-20T19:00:00"}, {"--duration", "14400"}};
    for (const char* adviser : {"tsk", "mlp", "paper_tsk", "paper_mlp"}) {
        Options options = on_cyga;
        options["--adviser"] = adviser;
        const Outcome outcome = run(advise(options));
        EXPECT_THAT(outcome.err, HasSubstr("CygA itself, so it is not subtracted"));
        const auto advice = nlohmann::json::parse(outcome.out);
        EXPECT_THAT(advice.at("selected"), testing::Not(Contains("CygA"))) << adviser;
        EXPECT_EQ(advice.at("outliers").at("CygA").at("advised_share"), 0);
        EXPECT_EQ(advice.at("outliers").at("CygA").at("is_target"), true);
        EXPECT_EQ(advice.at("outliers").at("CasA").at("is_target"), false);
    }
    Options beside = on_cyga;
    beside["--dec"] = "41.9";
    const Outcome outcome = run(advise(beside));
    EXPECT_THAT(nlohmann::json::parse(outcome.out).at("selected"), Contains("CygA"));
    EXPECT_THAT(outcome.err, HasSubstr("only 1.2° from the pointing"));
}

TEST(ShippedAdviser, NeverLeavesInAHighCygANearTheTarget) {
    Random random(3);
    for (int count = 0; count < 2000;) {
        const double time_s = random.uniform(1.5e9, 1.8e9);
        const demix::LocalSky sky(time_s);
        const demix::Vec3 cyga = sky.direction(icrs_vector(demix::outliers()[1].position));
        if (elevation_deg(cyga) < 30) continue;
        const double away_rad = random.uniform(2, 10) * rad_per_deg;
        const demix::Vec3 target =
            std::cos(away_rad) * cyga + std::sin(away_rad) * tangent(cyga, random.uniform(0, 360));
        const auto range = receiver_range(++count % 2 == 0 ? demix::Antenna::lba : demix::Antenna::hba);
        const double freq_hz = random.uniform(range.low_hz, range.high_hz);
        const ObservingPlan plan{{}, sky.position(target), time_s, 0, freq_hz, freq_hz};
        ASSERT_TRUE(demix::holds(shipped_advisers()[demix::Policy::tsk].advise(plan.snapshot()).selected(), 1))
            << count << ' ' << freq_hz;
    }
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

TEST_F(Demix, ReadsASelectionWithItsOwnTimesAndChannels) {
    SmallMeasurementSet{.last_row_offset_hz = 10e6}.write(path("whole.MS"), path("part.MS"));
    EXPECT_EQ(json_of({"demix", "advise", "whole.MS"}).at("band_mhz"), nlohmann::json({149.9, 160.1}));
    const auto advice = json_of({"demix", "advise", "part.MS"});
    EXPECT_EQ(advice.at("start_time"), "2015-02-21T17:40:55Z");
    EXPECT_EQ(advice.at("duration_s"), 10);
    EXPECT_EQ(advice.at("band_mhz"), nlohmann::json({159.9, 160.1}));
    EXPECT_EQ(json_of({"demix", "advise", "part.MS", "--freq-mhz", "120,168"}).at("band_mhz"),
              nlohmann::json({120, 168}));

    std::filesystem::remove_all(path("whole.MS"));
    expect_refusal({"demix", "advise", "part.MS"}, 1, "whole.MS");
}

TEST_F(Demix, ReadsARawMeasurementSetFromItsSubtables) {
    SmallMeasurementSet{.raw = true}.write(path("raw.MS"), path("part.MS"));
    const Outcome outcome = run({"demix", "advise", "raw.MS"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("times are those of its whole observation"));
    const auto advice = nlohmann::json::parse(outcome.out);
    EXPECT_NEAR(advice.at("target").at("ra_deg"), 340.75, 1e-9);
    EXPECT_EQ(advice.at("start_time"), "2015-02-21T15:41:05Z");
    EXPECT_EQ(advice.at("duration_s"), 10800);
    EXPECT_EQ(advice.at("freq_mhz"), 150);
    expect_refusal({"demix", "advise", "part.MS"}, 1, "that it was selected from");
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
