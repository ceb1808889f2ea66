#include "tests/cli/cli_test.h"

namespace verdet::test {
namespace {

using testing::HasSubstr;

TEST_F(Cli, FitFindsTwoScreensAndRanksEveryModel) {
    const auto lines =
        run({"fit", write_spectrum("thin.dat", {40}), write_spectrum("pair.dat", {-60, 150})}).json_lines();
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(lines[0]["best_model"], "m1");
    EXPECT_EQ(lines[1]["name"], "pair");
    EXPECT_EQ(lines[1]["best_model"], "m11");
    EXPECT_EQ(lines[1]["models"].size(), 10);
    const auto& pair = lines[1]["models"]["m11"];
    EXPECT_NEAR(pair["parameters"]["RM1_radm2"], 150, 4 * pair["errors"]["RM1_radm2"].get<double>());
    EXPECT_NEAR(pair["parameters"]["fracPol2"], 0.1, 0.005);
    EXPECT_LT(pair["bic"], lines[1]["models"]["m1"]["bic"]);
    EXPECT_LT(pair["chi2"], 1.2 * pair["dof"].get<double>());
}

TEST_F(Cli, FitTakesAListOfModels) {
    const std::string file = write_spectrum("pair.dat", {-60, 150});
    EXPECT_EQ(run({"fit", file, "--models", "m2,m1,m2"}).json_lines().at(0)["models"].size(), 2);
    const Outcome wrong = run({"fit", file, "--models", "m1,m9"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, testing::AllOf(HasSubstr("m9"), HasSubstr("m111")));
}

TEST_F(Cli, FitAndExplainGiveBadDataAReasonAndNoNumbers) {
    const std::string file = write("blank.dat", "8e8 nan nan 1 1\n9e8 nan nan 1 1\n");
    const auto fit = nlohmann::json::parse(output_of({"fit", file}));
    EXPECT_TRUE(fit["best_model"].is_null());
    EXPECT_NE(fit["flags"], "");
    const auto explained = nlohmann::json::parse(output_of({"explain", file}));
    EXPECT_EQ(explained["verdict"], "bad_data");
    EXPECT_TRUE(explained["log_odds"].is_null());
    EXPECT_FALSE(explained["summary"].empty());
}

TEST_F(Cli, ExplainAgreesWithClassifyForEveryClassifier) {
    const std::string file = simulate("survey.h5", 12);
    for (const std::string classifier : {"lr", "xgb", "tsk", "mlp"}) {
        const Table table = table_of({"classify", file, "--classifier", classifier, "--prior", "0.3"});
        const std::string name = table.find("name")->text(7);
        const auto explained = nlohmann::json::parse(
            output_of({"explain", file, "--source", name, "--classifier", classifier, "--prior", "0.3"}));
        EXPECT_EQ(explained["name"], name);
        EXPECT_NEAR(explained["p_complex"], table.find("p_complex")->number(7), 1e-5);
        double sum = explained["baseline"];
        for (const double contribution : explained["contributions"]) sum += contribution;
        EXPECT_NEAR(sum, explained["log_odds"], 1e-9);
    }
}

TEST_F(Cli, ExplainSaysWhichSourceItMeans) {
    const std::string file = simulate("survey.h5", 3);
    EXPECT_THAT(run({"explain", file}).err, HasSubstr("first of 3"));
    EXPECT_EQ(run({"explain", file, "--source", "nobody"}).status, 2);
    EXPECT_EQ(run({"explain", "absent.dat"}).status, 1);
}

}  // namespace
}  // namespace verdet::test
