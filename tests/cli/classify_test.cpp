#include <cmath>

#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"
#include "tests/cli/cli_test.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

using testing::HasSubstr;

std::string cell(const Table& table, const char* column, std::size_t row) {
    return table.find(column) ? formats::cell_text(*table.find(column), row) : "no such column";
}

double number(const Table& table, const char* column, std::size_t row) { return std::stod(cell(table, column, row)); }

TEST_F(Cli, ClassifyRanksComplexThenSimpleThenUndetectedThenBad) {
    const Table table = table_of(
        {"classify", write("blank.txt", "1e9 nan nan 1 1\n2e9 nan nan 1 1\n3e9 nan nan 1 1\n4e9 nan nan 1 1\n"),
         write_spectrum("noise.txt", {}), write_spectrum("thin.txt", {50}), write_spectrum("two.txt", {50, 170})});
    ASSERT_EQ(table.rows, 4);
    std::string order;
    for (std::size_t row = 0; row < 4; ++row)
        order += cell(table, "name", row) + ':' + cell(table, "verdict", row) + ' ';
    EXPECT_EQ(order, "two:complex thin:simple noise:undetected blank:bad_data ");
    EXPECT_NEAR(number(table, "rm", 1), 50, 4 * number(table, "rm_err", 1));
    EXPECT_NEAR(number(table, "fracpol", 1), 0.1, 0.005);
    EXPECT_EQ(cell(table, "p_complex", 2), "");
    EXPECT_EQ(cell(table, "rm", 3), "");
    EXPECT_THAT(cell(table, "flags", 3), HasSubstr("no_usable_channels"));
}

TEST_F(Cli, AnUnreadableFileIsNamedAndTheRestAreClassified) {
    const Outcome outcome =
        run({"classify", "absent.txt", write("broken.txt", "1e9 1 1 1 1\n2e9 1 x 1 1\n3e9 1 1 1 1\n"),
             write_spectrum("thin.txt", {50}), "--keep", "name,verdict"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "name,verdict\nthin,simple\n");
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("absent.txt"), HasSubstr("broken.txt"), HasSubstr("line 2")));
}

TEST_F(Cli, AFailedRunLeavesOldFilesAlone) {
    write("old.csv", "kept");
    EXPECT_EQ(run({"classify", "absent.txt", "-o", "old.csv"}).status, 1);
    EXPECT_EQ(contents("old.csv"), "kept");

    const std::string before = contents(simulate("in.h5", 3));
    EXPECT_EQ(run({"classify", "in.h5", "-o", "./in.h5"}).status, 1);
    EXPECT_EQ(run({"simulate", "--like", "in.h5", "-n", "1", "-o", "in.h5"}).status, 1);
    EXPECT_EQ(run({"train", "--like", "in.h5", "-o", "in.h5"}).status, 1);
    EXPECT_TRUE(contents("in.h5") == before);
    EXPECT_EQ(run({"classify", "in.h5", "-o", "no/such/folder.csv"}).status, 1);
}

TEST_F(Cli, AFullStandardOutputIsAFailure) {
    write_spectrum("thin.txt", {50});
    for (const char* command : {"classify", "measure"}) {
        EXPECT_EQ(
            run_program("/bin/sh", {"-c", R"("$0" "$1" thin.txt >/dev/full)", program_path("verdet-cli"), command})
                .status,
            1);
    }
}

TEST_F(Cli, WrongUsageExitsWith2) {
    write_spectrum("a.txt", {50});
    const std::vector<std::vector<std::string>> mistakes{
        {},
        {"clasify"},
        {"classify"},
        {"classify", "a.txt", "--no-such-option"},
        {"classify", "a.txt", "-o", "a.pdf"},
        {"classify", "a.txt", "--classifier", "svm"},
        {"classify", "a.txt", "--threads", "-1"},
        {"classify", "a.txt", "--columns", "freq,q"},
        {"classify", "a.txt", "--prior", "1"},
        {"classify", "a.txt", "--simple-below", "0.99"},
        {"classify", "a.txt", "--shard", "0/2"},
        {"classify", "a.txt", "--shard", "1/2", "--keep", "name"},
        {"classify", "a.txt", "--keep", "nmae"},
        {"measure", "a.txt", "--phi-max", "nan"},
        {"measure", "a.txt", "--phi-max", "1e9", "--phi-step", "1e-3"},
        {"measure", "a.txt", "--exclude-depths", "5,-5"},
        {"simulate", "-n", "5", "-o", "a.h5"},
        {"simulate", "--preset", "possum", "-n", "0", "-o", "a.h5"},
        {"simulate", "--preset", "possum", "--like", "a.txt", "-n", "1", "-o", "a.h5"},
        {"train", "--preset", "any", "--features", "paper", "-o", "m.json"}};
    for (const auto& arguments : mistakes) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << testing::PrintToString(arguments);
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr("--help"));
    }
    EXPECT_THAT(output_of({"classify", "--help"}), HasSubstr("--shard"));
}

TEST_F(Cli, OptionsReachTheVerdict) {
    write_spectrum("thin.txt", {50});
    EXPECT_EQ(cell(table_of({"classify", "thin.txt", "--detection-snr", "1000"}), "verdict", 0), "undetected");
    EXPECT_EQ(cell(table_of({"classify", "thin.txt", "--simple-below", "0"}), "verdict", 0), "uncertain");
    EXPECT_NEAR(number(table_of({"classify", "thin.txt", "--prior", "0.9"}), "log_odds", 0),
                number(table_of({"classify", "thin.txt"}), "log_odds", 0) + std::log(9), 1e-4);
    write_spectrum("two.txt", {0, 0, 600});
    EXPECT_NEAR(number(table_of({"classify", "two.txt", "--exclude-depths", "-100,100"}), "rm", 0), 600, 10);
    EXPECT_NEAR(number(table_of({"classify", "thin.txt", "--columns", "freq,i,u,q,di,du,dq"}), "rm", 0), -50, 2);
}

TEST_F(Cli, FileNamesAreTakenAsTheyAre) {
    for (const std::string name : {"a,b", "measure", "two words"}) {
        EXPECT_EQ(cell(table_of({"classify", write_spectrum(name, {50})}), "name", 0), name);
    }
}

TEST_F(Cli, ACatalogueJoinsByName) {
    write("published.csv", "name,ra,dec,complex_flag\nthin,202.78453,30.50916,No\n");
    const Table table = table_of({"classify", write_spectrum("thin.txt", {50}), "--catalogue", "published.csv"});
    EXPECT_EQ(cell(table, "cat_complex_flag", 0), "N");
    EXPECT_NEAR(number(table, "b", 0), 80.675, 0.002);
    EXPECT_EQ(run({"classify", "thin.txt", "--catalogue", "published.csv", "-o", "published.csv"}).status, 1);
}

TEST_F(Cli, EveryFormatHoldsThePrintedTable) {
    const std::string printed = output_of({"classify", simulate("demo.h5", 30, "demo")});
    for (const char* name : {"t.csv", "t.tsv", "t.fits", "t.xml", "t.h5"}) {
        EXPECT_EQ(output_of({"classify", "demo.h5", "-o", name}), "");
        std::ostringstream text;
        formats::write_csv(text, formats::read_table(path(name)).table);
        EXPECT_TRUE(text.str() == printed) << name;
    }
    EXPECT_THAT(formats::read_table(path("t.fits")).provenance,
                testing::Contains(testing::Pair("complex_above", "0.95")));
}

TEST_F(Cli, AstropyReadsAnRmTable) {
    simulate("demo.h5", 30, "demo");
    for (const char* name : {"t.fits", "t.xml", "t.tsv"}) output_of({"classify", "demo.h5", "-o", name});
    const Outcome outcome =
        run_program("/usr/bin/python3", {source_path("tests/cli/check_rmtable.py"), "t.fits", "t.xml", "t.tsv"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Cli, MergedShardsAreTheSingleRun) {
    simulate("in.h5", 300);
    write("blank.txt", "1e9 nan nan 1 1\n2e9 nan nan 1 1\n");
    for (const std::string extension : {".fits", ".csv", ".h5", ".xml"}) {
        const std::vector<std::string> classify{"classify", "blank.txt", "in.h5", "in.h5", "--prior", "0.3"};
        const auto with = [&](std::vector<std::string> more) {
            more.insert(more.begin(), classify.begin(), classify.end());
            return output_of(more);
        };
        for (const std::string part : {"1", "2", "3"}) with({"--shard", part + "/3", "-o", part + extension});
        with({"--threads", "1", "-o", "whole" + extension});
        const std::vector<std::string> merge{"merge", "3" + extension, "1" + extension, "2" + extension};
        EXPECT_TRUE(output_of(merge) == with({})) << extension;
        EXPECT_EQ(output_of({merge[0], merge[1], merge[2], merge[3], "--subset", "rm_grid", "--filter", "snr > 50"}),
                  with({"--subset", "rm_grid", "--filter", "snr > 50"}));
        output_of({merge[0], merge[1], merge[2], merge[3], "-o", "merged" + extension});
        if (extension != ".h5") {  // HDF5 stamps each dataset with the time.
            EXPECT_TRUE(contents("merged" + extension) == contents("whole" + extension)) << extension;
        }
    }
}

TEST_F(Cli, NamesInBracketsAreNoLists) {
    EXPECT_EQ(output_of({"classify", write_spectrum("[a,b]", {50}), "--keep", "name"}), "name\n\"[a,b]\"\n");
    EXPECT_THAT(output_of({"explain", "[a,b]", "--source", "[a,b]"}), HasSubstr(R"("name":"[a,b]")"));
}

TEST_F(Cli, MergeRefusesTheWrongParts) {
    simulate("in.h5", 2);
    for (const std::string part : {"1", "2", "3"})
        output_of({"classify", "in.h5", "--shard", part + "/3", "-o", part + ".csv"});
    output_of({"classify", "in.h5", "--shard", "2/3", "--as-given", "-o", "other.csv"});
    const std::string whole = output_of({"classify", "in.h5"});
    EXPECT_EQ(output_of({"merge", "1.csv", "2.csv", "3.csv"}), whole);

    const std::vector<std::pair<std::vector<std::string>, const char*>> refusals{
        {{"merge", "1.csv", "3.csv"}, "Part 2 of 3 is missing"},
        {{"merge", "1.csv", "1.csv", "3.csv"}, "given twice"},
        {{"merge", "1.csv", "other.csv", "3.csv"}, "differ"},
        {{"merge", write("whole.csv", whole)}, "not written by"},
        {{"merge", "3.csv"}, "no rows"}};
    for (const auto& [arguments, message] : refusals) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace verdet::test
