#include "core/formats/table_io.h"
#include "tests/cli/cli_test.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

using testing::HasSubstr;

TEST_F(Cli, FitGivesPosteriorsOfNamedAndComposedModels) {
    const std::vector<std::string> arguments{
        "fit",     write_spectrum("pair.dat", {-60, 150}), "--models", "m1,m11,thin+slab", "--posterior", "--priors",
        "rm-tools"};
    const std::string output = output_of(arguments);
    const auto fitted = nlohmann::json::parse(output);
    EXPECT_EQ(fitted["best_model"], "m11");
    EXPECT_EQ(fitted["warnings"], "");
    double total = 0;
    for (const auto& model : fitted["models"]) total += model["probability"].get<double>();
    EXPECT_NEAR(total, 1, 1e-9);
    const auto& pair = fitted["models"]["m11"];
    EXPECT_EQ(pair["converged"], true);
    EXPECT_GT(pair["log_evidence"], fitted["models"]["thin+slab"]["log_evidence"]);
    EXPECT_NEAR(pair["quantiles"]["RM1_radm2"][1], 150, 2);
    EXPECT_LT(pair["quantiles"]["RM1_radm2"][0], pair["quantiles"]["RM1_radm2"][2]);
    EXPECT_EQ(pair["priors"]["RM1_radm2"][1], 1100);
    EXPECT_EQ(fitted["models"]["m1"]["poor_fit"], true);

    std::vector<std::string> to_file = arguments;
    to_file.insert(to_file.end(), {"--threads", "1", "-o", "fits.json"});
    EXPECT_EQ(output_of(to_file), "");
    EXPECT_EQ(contents("fits.json"), output);
}

TEST_F(Cli, FitSaysWhenItsBestModelDoesNotFit) {
    const Outcome outcome = run({"fit", write_spectrum("pair.dat", {-60, 150}), "--models", "m1,m2"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.json_lines().at(0)["warnings"], "poor_fit");
    EXPECT_THAT(outcome.err, HasSubstr("poorly"));
}

TEST_F(Cli, FitWritesARowForEachComponent) {
    output_of({"fit", write_spectrum("thin.dat", {40}), write_spectrum("three.dat", {-60, 150, 400}), "--search", "-o",
               "parts.fits"});
    const Table table = formats::read_table(path("parts.fits")).table;
    ASSERT_EQ(table.rows, 4);
    EXPECT_EQ(table.find("name")->text(3), "three");
    EXPECT_EQ(table.find("Ncomp")->number(0), 1);
    EXPECT_EQ(table.find("Ncomp")->number(3), 3);
    EXPECT_NEAR(table.find("rm")->number(3), -60, 4 * table.find("rm_err")->number(3));
    EXPECT_EQ(table.find("rm_width")->number(3), 0);
    EXPECT_EQ(table.find("rm_method")->text(3), "QUfit - Delta function");

    const Outcome some = run({"fit", "thin.dat", "three.dat", "--models", "m1", "--filter", "verdict == \"complex\""});
    ASSERT_EQ(some.json_lines().size(), 1);
    EXPECT_EQ(some.json_lines()[0]["name"], "three");
}

TEST_F(Cli, FitTakesPriorsFromAFileAndNamesItsFaults) {
    const std::string file = write_spectrum("thin.dat", {40});
    write("priors.json", "\xEF\xBB\xBF{\"RM_radm2\": [-100, 100], \"sigmaRM_radm2\": 0.5}\r\n");
    const auto fit = nlohmann::json::parse(
        output_of({"fit", file, "--models", "m2", "--posterior", "--priors", "priors.json"}))["models"]["m2"];
    EXPECT_EQ(fit["priors"]["RM_radm2"][0], -100);
    EXPECT_EQ(fit["quantiles"]["sigmaRM_radm2"][2], 0.5);
    EXPECT_NE(run({"fit", file, "--priors", "priors.json", "-o", "priors.json"}).status, 0);

    for (const auto& [text, cause] :
         {std::pair{"[1]", "JSON"}, {R"({"depth": 1})", "depth"}, {R"({"N": [8, 4]})", "rising"}}) {
        const Outcome outcome = run({"fit", file, "--priors", write("wrong.json", text)});
        EXPECT_NE(outcome.status, 0);
        EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("wrong.json"), HasSubstr(cause)));
    }
    const Outcome wrong = run({"fit", file, "--models", "thin:deltaRM=3"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, HasSubstr("deltaRM=3"));
}

TEST_F(Cli, FitReadsAProject) {
    const std::string project = source_path("tests/fixtures/project_1/field.verdet");
    EXPECT_EQ(run({"fit", project, "--models", "m1,m11"}).json_lines().size(), 3);
    EXPECT_EQ(run({"fit", project, "--phi-max", "100"}).status, 2);
}

using FitSamples = Cli;

TEST_F(FitSamples, ComposedModelsBeatTheTenOnSwiftJ1727) {
    // The observers' models, and the reduced χ² that they reached on these channels.
    for (const auto& [epoch, model, theirs] : {std::tuple{"20230923", "thin+super_gaussian", 1.0204},
                                               {"20231006", "thin+super_gaussian+super_gaussian", 1.2778},
                                               {"20231014", "thin+thin+super_gaussian+super_gaussian", 1.7590}}) {
        const auto file = sample_path(std::string("spectra/observers_fits/") + epoch + "_kept_channels.txt");
        if (!exists(file)) GTEST_SKIP() << "The sample data are absent.";
        const auto ten = nlohmann::json::parse(run({"fit", file, "--as-given"}).out);
        const auto own = nlohmann::json::parse(
            run({"fit", file, "--as-given", "--models", std::string(model) + ",thin+slab+slab"}).out)["models"];
        EXPECT_LT(own[model]["reduced_chi2"], theirs) << epoch;
        for (const auto& fit : ten["models"]) {
            EXPECT_LT(std::min(own[model]["reduced_chi2"], own["thin+slab+slab"]["reduced_chi2"]), fit["reduced_chi2"])
                << epoch;
        }
    }
}

}  // namespace
}  // namespace verdet::test
