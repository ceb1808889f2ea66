#include <cmath>
#include <fstream>

#include "core/formats/hdf5/file.h"
#include "tests/cli/cli_test.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

std::vector<double> coefficients_of(const nlohmann::json& list) {
    return nlohmann::json::parse('[' + list.get<std::string>() + ']');
}

void expect_same_value(const std::string& key, const nlohmann::json& ours, const nlohmann::json& theirs) {
    if (key.starts_with("polyCoef")) {
        const std::vector<double> expected = coefficients_of(theirs);
        const std::vector<double> found = coefficients_of(ours);
        ASSERT_EQ(found.size(), expected.size());
        for (std::size_t k = 0; k < found.size(); ++k) {
            // RM-Tools' error of the flux is not quite that of a fit at the reference frequency.
            const double tolerance = key == "polyCoefferr" && k == 5 ? 0.02 : 0.001;
            EXPECT_NEAR(found[k], expected[k], tolerance * std::abs(expected[k])) << key << ' ' << k;
        }
    } else if (ours.is_number() && theirs.is_number()) {
        const bool two_per_cent = key.contains("igmaAdd") || key == "mom2CCFDF" || key == "nIter";
        EXPECT_NEAR(ours, theirs, (two_per_cent ? 0.02 : 0.001) * std::abs(theirs.get<double>())) << key;
    } else {
        EXPECT_EQ(ours, theirs) << key;
    }
}

using CliSamples = Cli;

TEST_F(CliSamples, MeasureAsGivenMatchesRmTools) {
    std::ifstream file(sample_path("spectra/rm-tools/expected.json"));
    if (!file) GTEST_SKIP() << "The sample data are absent.";
    const auto expected = nlohmann::json::parse(file);
    std::vector<std::string> arguments{"measure", "--as-given", "--phi-max", "1500", "--phi-step", "4"};
    for (const auto& item : expected.items()) arguments.push_back(sample_path("spectra/" + item.key()));
    const std::vector<nlohmann::json> found = run(arguments).json_lines();
    ASSERT_EQ(found.size(), expected.size());

    auto ours = found.begin();
    for (const auto& [name, theirs] : expected.items()) {
        SCOPED_TRACE(name);
        for (const auto& [key, value] : theirs.items()) {
            ASSERT_TRUE(ours->contains(key)) << key;
            // Its low bits tell which of its fitter's tests of convergence passed.
            if (key != "IfitStat") expect_same_value(key, ours->at(key), value);
        }
        ++ours;
    }
}

TEST_F(Cli, MeasureWritesNullForWhatIsUndefined) {
    const Outcome outcome = run(
        {"measure", write("a \"blank\".txt", "1e9 nan nan 1 1\n2e9 nan nan 1 1\n"), write_spectrum("thin.txt", {50})});
    EXPECT_EQ(outcome.status, 0);
    const auto lines = outcome.json_lines();
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(lines[0]["name"], "a \"blank\"");
    for (const char* key : {"phiPeakPIfit_rm2", "sigmaAddC", "mom2CCFDF", "nIter", "polyCoeffs"}) {
        EXPECT_TRUE(lines[0].at(key).is_null()) << key;
        EXPECT_FALSE(lines[1].at(key).is_null()) << key;
    }
}

TEST_F(Cli, MeasureKeepsTheOrderOfItsInput) {
    const std::string two_threads = output_of({"measure", simulate("in.h5", 1100), "--threads", "2"});
    EXPECT_TRUE(two_threads == output_of({"measure", "in.h5", "--threads", "1"}));
    EXPECT_EQ(std::ranges::count(two_threads, '\n'), 1100);
}

TEST_F(Cli, MeasureWritesArraysWithAGroupForEachGrid) {
    const auto groups_of = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"-o", "out.h5"});
        EXPECT_EQ(output_of(arguments), "");
        const Outcome checked = run_program("/usr/bin/python3", {source_path("tests/cli/check_curves.py"), "out.h5"});
        EXPECT_EQ(checked.status, 0) << checked.err;
        return checked.out;
    };
    write("blank.txt", "1e9 nan nan 1 1\n2e9 nan nan 1 1\n");
    simulate("a.h5", 330);
    simulate("b.h5", 3, "atca");
    EXPECT_THAT(groups_of({"measure", "blank.txt", "a.h5", "b.h5", "a.h5"}),
                testing::MatchesRegex("/ 661 blank 663\n/grid_1 3 [^ ]+ 333\n"));
    EXPECT_EQ(groups_of({"measure", "blank.txt", "b.h5", "a.h5", "--phi-max", "1500", "--phi-step", "4"}),
              "/ 334 blank 333\n");
    // Enough batches of one shape for their memory to be filled again.
    EXPECT_EQ(groups_of({"measure", "blank.txt", "a.h5", "a.h5", "a.h5"}), "/ 991 blank 990\n");
    // The analysis looks further for this peak, but the file keeps to the depths that were asked for.
    output_of(
        {"measure", write_spectrum("far.txt", {600}), "b.h5", "--phi-max", "90", "--phi-step", "3", "-o", "c.h5"});
    EXPECT_EQ(formats::Hdf5File::open(path("c.h5")).dataset("fdf").shape(), (formats::Shape{4, 61}));
}

TEST_F(Cli, MeasureReplacesNeitherAnInputNorEarlierArraysWithNothing) {
    const std::string before = contents(simulate("in.h5", 3));
    EXPECT_EQ(run({"measure", "in.h5", "-o", "in.h5"}).status, 1);
    EXPECT_EQ(run({"measure", "missing.txt", "-o", "in.h5"}).status, 1);
    EXPECT_EQ(run({"measure", "in.h5", "-o", "out.csv"}).status, 2);
    EXPECT_TRUE(contents("in.h5") == before);
}

}  // namespace
}  // namespace verdet::test
