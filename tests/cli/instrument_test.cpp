#include "tests/cli/cli_test.h"

namespace verdet::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class InstrumentCli : public Cli {
protected:
    std::string survey(const char* sources) const {
        output_of({"simulate", "--preset", "possum", "--shapes", "published", "--telescope", "poor", "-n", sources,
                   "-o", "poor.h5"});
        return "poor.h5";
    }
};

TEST_F(InstrumentCli, PrintsLevelsThatGiveTheSameVerdictsWhenSaved) {
    const auto json = nlohmann::json::parse(output_of({"instrument", survey("1300"), "-o", "levels.json"}));
    EXPECT_NEAR(json["leakage"], 0.008, 0.0015);
    EXPECT_NEAR(json["complex_share"], 0.5, 0.08);
    EXPECT_EQ(json["sources"], 1024);
    for (const std::string key : {"leakage", "ripple", "angle_deg", "index_scatter", "complex_share"})
        EXPECT_GT(json[key + "_err"], 0) << key;
    const std::string columns = "name,log_odds,kind,p_kind";
    EXPECT_EQ(output_of({"classify", "poor.h5", "--instrument", "levels.json", "--keep", columns}),
              output_of({"classify", "poor.h5", "--keep", columns}));
    EXPECT_EQ(run({"instrument", "poor.h5", "--instrument", "levels.json", "-o", "levels.json"}).status, 1);
}

TEST_F(InstrumentCli, EveryCommandShardAndThreadCountLearnsTheSame) {
    const Table whole = table_of({"classify", survey("400"), "--threads", "1"});
    const std::string used = whole.find("instrument_model")->text(0);
    EXPECT_THAT(used, StartsWith("learnt;leakage=0.00"));
    EXPECT_EQ(table_of({"classify", "poor.h5", "--shard", "3/4", "--threads", "2"}).find("instrument_model")->text(0),
              used);
    const auto explained =
        nlohmann::json::parse(output_of({"explain", "poor.h5", "--source", whole.find("name")->text(200)}));
    EXPECT_EQ(explained["instrument_model"], used);
    EXPECT_EQ(explained["kind"], whole.find("kind")->text(200));
    EXPECT_NEAR(explained["log_odds"], whole.find("log_odds")->number(200), 1e-5);
}

TEST_F(InstrumentCli, FewSourcesAssumeATypicalTelescope) {
    const Outcome outcome = run({"instrument", survey("150")});
    EXPECT_THAT(outcome.err, HasSubstr("levels of a typical telescope"));
    EXPECT_EQ(outcome.json_lines().at(0)["leakage"], 0.003);
    EXPECT_EQ(output_of({"classify", "poor.h5", "--keep", "name,log_odds"}),
              output_of({"classify", "poor.h5", "--instrument", "typical", "--keep", "name,log_odds"}));
}

TEST_F(InstrumentCli, WhatMayBeLeakageAloneIsNeitherComplexNorInTheGrid) {
    const std::string alone = R"(has(flags, "leakage_peak"))";
    EXPECT_GT(table_of({"classify", survey("600"), "--filter", alone}).rows, 10);
    EXPECT_EQ(table_of({"classify", "poor.h5", "--subset", "rm_grid", "--filter", alone}).rows, 0);
    EXPECT_EQ(table_of({"classify", "poor.h5", "--prior", "0.999", "--filter",
                        R"(kind == "leakage" && verdict == "complex")"})
                  .rows,
              0);
}

TEST_F(InstrumentCli, RefusesAFileThatIsNoInstrument) {
    for (const auto& [text, cause] :
         {std::pair("{\"leakage\": 3}", "from 0 to 1"), {"[1]", "does not describe"}, {"{", "does not describe"}}) {
        const Outcome outcome =
            run({"classify", write_spectrum("a.txt", {50}), "--instrument", write("bad.json", text)});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace verdet::test
