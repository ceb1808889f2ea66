#include <csignal>

#include "core/formats/survey.h"
#include "core/models/model.h"
#include "tests/cli/cli_test.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

TEST_F(Cli, SimulateDependsOnlyOnItsSeed) {
    const auto last_q = [&](const char* seed, const char* sources, const char* threads) {
        output_of({"simulate", "--like", "a.txt", "-n", sources, "--seed", seed, "--threads", threads, "-o", "s.h5"});
        const formats::Survey survey = formats::Survey::open(std::array{path("s.h5")});
        EXPECT_EQ(survey.size(), std::stoul(sources));
        EXPECT_NE(survey.extras().find("is_complex"), nullptr);
        const Spectrum spectrum = survey.spectrum(39);
        EXPECT_EQ(spectrum.size(), 100);
        return std::string(reinterpret_cast<const char*>(spectrum.q.data()), spectrum.q.size_bytes());
    };
    write_spectrum("a.txt", {50});
    EXPECT_TRUE(last_q("3", "40", "1") == last_q("3", "90", "2"));
    EXPECT_FALSE(last_q("3", "40", "1") == last_q("4", "40", "1"));
}

TEST_F(Cli, ASignalLeavesNoFileBehind) {
    const char* const script = R"sh(
        mkdir out
        "$0" simulate --preset possum -n 1000000 -o out/s.h5 &
        until [ -n "$(ls -A out)" ] || ! kill -0 $!; do sleep 0.01; done
        kill $!
        wait $!)sh";
    EXPECT_EQ(run_program("/bin/sh", {"-c", script, program_path("verdet-cli")}).status, 128 + SIGTERM);
    EXPECT_TRUE(std::filesystem::is_empty(path("out")));
}

TEST_F(Cli, ATrainedModelClassifies) {
    write_spectrum("two.txt", {50, 170});
    const auto report = nlohmann::json::parse(output_of(
        {"train", "--like", "two.txt", "-n", "2000", "--seed", "9", "--classifier", "mlp", "-o", "mine.json"}));
    for (const char* kind : {"lr", "xgb", "tsk", "mlp"}) {
        const auto& scores = report.at("classifiers").at(kind);
        EXPECT_GT(scores.at("accuracy"), 0.8) << kind;
        EXPECT_LT(scores.at("false_positive_rate"), 0.2) << kind;
        EXPECT_LT(scores.at("false_negative_rate"), 0.3) << kind;
        EXPECT_GT(table_of({"classify", "two.txt", "--model", "mine.json", "--classifier", kind})
                      .find("p_complex")
                      ->number(0),
                  0.8);
    }
    const Model model = Model::load(path("mine.json"));
    EXPECT_EQ(model.default_kind(), ml::Kind::mlp);
    EXPECT_EQ(model.recipe().simulation.seed, 9);
    EXPECT_EQ(model.recipe().simulation.band->size(), 100);

    const Outcome outcome =
        run({"classify", "two.txt", "--model", write("cut.json", contents("mine.json").substr(0, 900))});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("cut.json"));
}

TEST_F(Cli, LabelsTeachAModelWhichSaysWhatItLearntFrom) {
    const Table table = table_of({"classify", simulate("s.h5", 300), "--keep", "name,departure,p_complex"});
    std::string labels = "Name;Label\n";
    for (std::size_t row = 0; row < table.rows; ++row) {
        const bool strong = table.find("p_complex")->number(row) > 0.5 && table.find("departure")->number(row) > 0.3;
        labels += table.find("name")->text(row) + (row == 0   ? ";Screens\n"
                                                   : row == 1 ? ";unsure\n"
                                                   : strong   ? ";C\n"
                                                              : ";simple\n");
    }
    write("mine.csv", labels + "elsewhere;simple\n");
    const Outcome outcome = run({"train", "--like", "s.h5", "--labels", "mine.csv", "-o", "m.json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, testing::HasSubstr("cannot be found: 1"));
    const auto history = outcome.json_lines().at(0).at("labels");
    EXPECT_EQ(history, nlohmann::json::parse(contents("m.json")).at("labels"));
    EXPECT_EQ(history.at("origin"), "mine.csv on s.h5");
    EXPECT_EQ(history.at("with_kind"), 1);
    EXPECT_GT(history.at("agreement_after").get<double>(), history.at("agreement_before").get<double>() + 0.05);
    const auto complex_sources = [&](const char* model) {
        return table_of({"classify", "s.h5", "--model", model, "--filter", "p_complex > 0.5"}).rows;
    };
    EXPECT_LT(complex_sources("m.json"), complex_sources("evidence") - 20);

    EXPECT_NE(run({"train", "--like", "s.h5", "--labels", "mine.csv", "-o", "mine.csv"}).status, 0);
    EXPECT_THAT(contents("mine.csv"), testing::StartsWith("Name;Label"));
    EXPECT_EQ(run({"train", "--preset", "possum", "--labels", "mine.csv", "-o", "n.json"}).status, 2);
    for (const char* bad : {"name,label\nelsewhere,simple\n", "name,label,label_kind\nsim1,simple,thick\n"}) {
        EXPECT_EQ(run({"train", "--like", "s.h5", "--labels", write("bad.csv", bad), "-o", "n.json"}).status, 1);
    }
    EXPECT_FALSE(std::filesystem::exists(path("n.json")));
}

TEST_F(Cli, AProjectBringsItsOwnLabels) {
    const Outcome outcome =
        run({"train", "--like", source_path("tests/fixtures/project_1/field.verdet"), "-o", "m.json"});
    const auto history = outcome.json_lines().at(0).at("labels");
    EXPECT_EQ(history.at("simple"), 1);
    EXPECT_EQ(history.at("complex"), 1);
    EXPECT_EQ(history.at("moved"), false);
    EXPECT_EQ(Model::load(path("m.json")).classifier(ml::Kind::lr).to_json(),
              Model::evidence().classifier(ml::Kind::lr).to_json());
}

TEST_F(Cli, ThePapersModelIsTrainedOnceForABand) {
    const std::vector<std::string> classify{
        "classify", write_spectrum("two.txt", {50, 170}), "--model", "paper", "--keep", "p_complex,marker_gap"};
    const std::string first = output_of(classify);
    const std::vector<std::filesystem::directory_entry> cached(
        std::filesystem::directory_iterator(path("cache/verdet/models")), {});
    ASSERT_EQ(cached.size(), 1);
    const auto written = std::filesystem::last_write_time(cached.front().path());

    EXPECT_EQ(output_of(classify), first);
    EXPECT_EQ(std::filesystem::last_write_time(cached.front().path()), written);
    EXPECT_GT(table_of(classify).find("p_complex")->number(0), 0.9);
}

}  // namespace
}  // namespace verdet::test
