#include <cmath>
#include <fstream>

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
        const bool two_per_cent = key.find("igmaAdd") != std::string::npos || key == "mom2CCFDF" || key == "nIter";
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

}  // namespace
}  // namespace verdet::test
