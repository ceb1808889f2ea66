#include <fmt/format.h>

#include "core/faraday/simulator.h"
#include "tests/cli/cli_test.h"

namespace verdet::test {
namespace {

using testing::HasSubstr;

struct Observed {
    double low_hz, high_hz;
    double gain = 1, angle_deg = 0, rm_rad_m2 = 0;
    std::complex<double> leakage = 0;
};
constexpr Observed l_band{0.9e9, 1.67e9}, s_band{1.75e9, 3.5e9, 1.04, 2};

class BandsCli : public Cli {
protected:
    const std::vector<faraday::Screen> thin{{0.1, 60, 0.4}}, pair{{0.1, 60, 0.4}, {0.03, 25, 1.5}};

    /// Rows of freq, I, Q, U and their errors, each after `before`, at a S/N of 500.
    std::string rows_of(const std::vector<faraday::Screen>& screens, const Observed& how,
                        const std::string& before = "") {
        const Spectrum noise = faraday::observe({{}, 1, 0, 2e-3}, even_band(how.low_hz, how.high_hz, 100), random_);
        std::string text;
        for (std::size_t c = 0; c < noise.size(); ++c) {
            const double l2 = noise.band->lambda2_m2(c);
            const auto value =
                how.leakage + polarisation(screens, l2) *
                                  std::polar(how.gain, 2 * (how.angle_deg * rad_per_deg + how.rm_rad_m2 * l2));
            text += fmt::format("{}{} {} {} {} 0.002 0.002 0.002\n", before, noise.band->freq_hz[c], noise.i[c],
                                value.real() + noise.q[c], value.imag() + noise.u[c]);
        }
        return text;
    }

    std::string cells(std::vector<std::string> arguments, const std::string& columns) const {
        arguments.insert(arguments.begin(), "classify");
        arguments.insert(arguments.end(), {"--keep", columns});
        return output_of(arguments).substr(columns.size() + 1);
    }

private:
    Random random_{4};
};

TEST_F(BandsCli, OffsetsBetweenBandsAreNotComplexButAPairIs) {
    const std::vector<std::string> files{
        write("thin_L.txt", rows_of(thin, l_band)), write("pair_L.txt", rows_of(pair, l_band)),
        write("thin_S.txt", rows_of(thin, s_band)), write("pair_S.txt", rows_of(pair, s_band))};
    const Outcome apart = run({"classify", files[0], files[1], files[2], files[3]});
    EXPECT_THAT(apart.err, HasSubstr("--join"));
    EXPECT_EQ(std::ranges::count(apart.out, '\n'), 5);
    EXPECT_EQ(cells({files[0], files[1], files[2], files[3], "--join"}, "name,verdict,Nchan,n_bands,file"),
              "pair,complex,200,2,pair_L.txt\nthin,simple,200,2,thin_L.txt\n");

    for (const char* manner : {"--posterior", "--search"}) {
        const auto fits =
            run({"fit", files[0], files[1], files[2], files[3], "--join", "--models", "m1,m2,m11", manner})
                .json_lines();
        ASSERT_EQ(fits.size(), 2);
        EXPECT_EQ(fits[0]["best_model"], "m1");
        EXPECT_EQ(fits[0]["warnings"], "");
        EXPECT_EQ(fits[1]["best_model"], "m11");
    }
    EXPECT_EQ(nlohmann::json::parse(
                  run({"fit", files[0], files[2], "--join", "--as-given", "--models", "m1"}).out)["warnings"],
              "poor_fit");
}

TEST_F(BandsCli, JoinsByPositionBeforeNameAndKeepsEpochsApart) {
    const std::string header = "name ra dec epoch freq I Q U dI dQ dU\n";
    write("low.txt", header + rows_of(thin, l_band, "a 359.9999 -30 60000 ") + rows_of(thin, l_band, "b 20 10 60000 ") +
                         rows_of(pair, l_band, "b_later 20 10 60100 "));
    write("high.txt", header + rows_of(thin, s_band, "other 0.0001 -30.0002 60001 ") +
                          rows_of(thin, s_band, "a 50 10 60001 ") + rows_of(pair, s_band, "c 20 10 60099 "));
    const Table table = table_of({"classify", "low.txt", "high.txt", "--join"});
    std::multimap<std::string, double> bands;
    for (std::size_t row = 0; row < table.rows; ++row)
        bands.emplace(table.find("name")->text(row), table.find("n_bands")->number(row));
    EXPECT_THAT(bands, testing::UnorderedElementsAre(testing::Pair("a", 2), testing::Pair("a", 1),
                                                     testing::Pair("b", 1), testing::Pair("b_later", 2)));
    EXPECT_THAT(run({"classify", "low.txt"}).err, testing::Not(HasSubstr("--join")));
    EXPECT_THAT(run({"classify", "low.txt", "--join"}).err, HasSubstr("Nothing was joined"));
}

TEST_F(BandsCli, LoneSpectraInDifferentBandsAreOneSource) {
    write("meerkat.txt", rows_of(thin, l_band));
    std::string without_errors = rows_of(thin, s_band);
    for (std::size_t at = 0; (at = without_errors.find(" 0.002 0.002 0.002")) != std::string::npos;)
        without_errors.erase(at, 18);
    write("vla.txt", "freq I Q U\n" + without_errors);
    write("again.txt", rows_of(thin, l_band));
    EXPECT_EQ(cells({"meerkat.txt", "vla.txt", "--join"}, "name,verdict,n_bands"), "meerkat,simple,2\n");
    EXPECT_EQ(cells({"meerkat.txt", "vla.txt", "again.txt", "--join"}, "n_bands"), "1\n1\n1\n");
}

TEST_F(BandsCli, SubtractingAnRmMovesEveryDepthAndNoVerdict) {
    Observed leaky = l_band;
    leaky.leakage = {0.003, 0.002};
    const std::string file = write("thin.txt", rows_of(thin, leaky));
    const Table before = table_of({"classify", file}), after = table_of({"classify", file, "--subtract-rm", "-140"});
    const auto change = [&](const char* column) {
        return after.find(column)->number(0) - before.find(column)->number(0);
    };
    EXPECT_NEAR(change("rm"), 140, 1e-3);
    EXPECT_NEAR(change("phi_w"), 140, 1e-3);
    EXPECT_EQ(change("derot_polangle"), 0);
    EXPECT_EQ(change("log_odds"), 0);
    EXPECT_EQ(after.find("rm_subtracted")->number(0), -140);

    // The oracle is the same source, observed without that foreground.
    const std::string bare = write("bare.txt", rows_of(thin, {l_band.low_hz, l_band.high_hz, 1, 0, 140}));
    write("clean.txt", rows_of(thin, l_band));
    const auto moved = nlohmann::json::parse(output_of({"measure", "clean.txt", "--subtract-rm", "-140"}));
    const auto truth = nlohmann::json::parse(output_of({"measure", bare}));
    EXPECT_NEAR(moved["polAngleFit_deg"], truth["polAngleFit_deg"], 0.5);
    EXPECT_NEAR(moved["peakFDFimagFit"], truth["peakFDFimagFit"], 2e-3);

    const auto fitted =
        nlohmann::json::parse(output_of({"fit", file, "--subtract-rm", "-140", "--posterior", "--models", "m1,m11"}));
    EXPECT_EQ(fitted["best_model"], "m1");
    EXPECT_EQ(fitted["warnings"], "");
    EXPECT_NEAR(fitted["models"]["m1"]["quantiles"]["RM_radm2"][1], 200, 0.5);
    EXPECT_EQ(nlohmann::json::parse(run({"fit", file, "--posterior", "--models", "m1", "--as-given"}).out)["warnings"],
              "poor_fit");
}

TEST_F(BandsCli, EachBandLosesItsOwnRmFromAColumn) {
    Observed low = l_band, high = s_band;
    low.rm_rad_m2 = 3;
    high.rm_rad_m2 = -25;
    const std::vector<std::string> files{write("x_L.txt", rows_of(thin, low)), write("x_S.txt", rows_of(thin, high)),
                                         write("y_L.txt", rows_of(thin, low))};
    write("known.csv", "name,iono\nx_L,3\nx_S,-25\n");
    const std::vector<std::string> arguments{"classify",    files[0],    files[1],        files[2], "--join",
                                             "--catalogue", "known.csv", "--subtract-rm", "iono"};
    const Table table = table_of(arguments);
    ASSERT_EQ(table.rows, 2);
    for (std::size_t row = 0; row < 2; ++row) {
        const bool known = table.find("name")->text(row) == "x";
        EXPECT_EQ(table.find("verdict")->text(row), "simple");
        EXPECT_NEAR(table.find("rm")->number(row), known ? 60 : 63, 1);
        EXPECT_EQ(std::isnan(table.find("rm_subtracted")->number(row)), !known);
    }
    EXPECT_THAT(run(arguments).err, HasSubstr("without an RM to subtract"));
    const Outcome wrong = run({"classify", files[0], "--catalogue", "known.csv", "--subtract-rm", "grm"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, testing::AllOf(HasSubstr("grm"), HasSubstr("cat_iono")));
}

}  // namespace
}  // namespace verdet::test
