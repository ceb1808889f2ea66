#include "tests/cli/cli_test.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

/// Has a real German locale, with its decimal comma, whatever the machine has installed.
class GermanCli : public Cli {
protected:
    void SetUp() override {
        const Outcome made = run_program("localedef", {"-i", "de_DE", "-f", "UTF-8", path("de_DE.UTF-8")});
        ASSERT_EQ(made.status, 0) << made.err;
        ASSERT_EQ(run_in("de_DE.UTF-8", "locale", {"decimal_point"}).out, ",\n");
    }

    Outcome run_in(const std::string& locale, const std::string& program, std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"LOCPATH=" + path("").string(), "LC_ALL=" + locale, "LANGUAGE=", program});
        return run_program("env", arguments);
    }

    const std::string cli_ = program_path("verdet-cli");
};

TEST_F(GermanCli, SpeaksTheSystemsLanguage) {
    EXPECT_THAT(run_in("de_DE.UTF-8", cli_, {"classify", "--help"}).out, testing::HasSubstr("Optionen"));
    EXPECT_THAT(run_in("de_DE.UTF-8", cli_, {"classify", "absent.txt"}).err, testing::HasSubstr("nicht lesen"));
    EXPECT_THAT(run_program("env", {"LANGUAGE=fr:es", cli_, "--help"}).out, testing::HasSubstr("Opciones"));
    EXPECT_THAT(run_program("env", {"LANGUAGE=fr", cli_, "--help"}).out, testing::HasSubstr("Options"));
}

TEST_F(GermanCli, ReadsAndWritesTheSameBytes) {
    const std::string text = write_spectrum("two.txt", {-20.5, 140.25});
    const std::string survey = simulate("survey.h5", 12);
    std::vector<std::vector<std::string>> commands{{"simulate", "--preset", "possum", "-n", "5", "-o", "out.h5"},
                                                   {"classify", survey, "--shard", "1/2", "-o", "out.fits"},
                                                   {"classify", survey, "--filter", "snr > 8.5", "-o", "out.csv"}};
    for (const char* name : {"out.csv", "out.tsv", "out.fits", "out.xml", "out.h5"}) {
        commands.push_back({"classify", text, survey, "--prior", "0.25", "-o", name});
    }
    for (const auto& command : commands) {
        const auto written = [&](const char* locale) {
            const Outcome outcome = run_in(locale, cli_, command);
            EXPECT_EQ(outcome.status, 0) << outcome.err;
            return contents(command.back());
        };
        EXPECT_TRUE(written("C") == written("de_DE.UTF-8")) << testing::PrintToString(command);
    }
    const std::string measured = run_in("C", cli_, {"measure", text}).out;
    EXPECT_THAT(measured, testing::HasSubstr("phiPeakPIfit_rm2"));
    EXPECT_EQ(run_in("de_DE.UTF-8", cli_, {"measure", text}).out, measured);
}

}  // namespace
}  // namespace verdet::test
