#pragma once

#include <map>

#include "tests/cli/cli_test.h"

namespace verdet::test {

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
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
};

}  // namespace verdet::test
