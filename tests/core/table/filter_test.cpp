#include "core/table/filter.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QStringList>

#include "core/common/constants.h"
#include "core/common/random.h"
#include "core/formats/table_tools.h"

namespace verdet {
namespace {

using formats::number_column;
using formats::text_column;

class FilterTest : public testing::Test {
protected:
    /// The rows that are kept, as digits.
    std::string kept(const QString& text) const {
        std::string digits;
        for (const std::uint32_t row : Filter(text, table, vocabulary).rows()) digits += std::to_string(row);
        return digits;
    }

    QStringList offered(const QString& text) const {
        QStringList choices;
        for (const Completion& choice : complete_filter(text, table, vocabulary).choices) choices.append(choice.text);
        return choices;
    }

    Table table{4,
                {number_column("snr", {5, 10, 20, undefined}),
                 number_column("p_complex", {0.1F, 0.95F, 0.99F, undefined}, Column::Type::real32),
                 number_column("RM (obs)", {-30, 0, 30, 60}), number_column("ra", {359.9, 0.1, 10, undefined}),
                 text_column("name", {"J1727+16", "3C286", "a \"b\" é", ""}),
                 text_column("verdict", {"simple", "complex", "complex", "bad_data"}),
                 text_column("label", {"simple", "simple", "", ""}),
                 text_column("flags", {"", "leakage;low_snr", "no_leakage", ""})}};
    Vocabulary vocabulary{{"verdict", {"simple", "complex", "bad_data"}},
                          {"flags", {"leakage", "low_snr", "no_leakage"}}};
};

TEST_F(FilterTest, KeepsTheRowsThatItSays) {
    const std::vector<std::pair<QString, std::string>> cases{
        {" ", "0123"},
        {"snr > 8 && p_complex > 0.9", "12"},
        {"SNR>8 AND not p_complex>=0.99", "1"},
        {"snr = 10", "1"},
        {"snr < 6 | snr > 15 & p_complex < 0.5", "0"},
        {"p_complex >= 0.95", "12"},
        {"0.95 == p_complex", "1"},
        {"snr != 10", "02"},
        {"!(snr > 8)", "0"},
        {"!defined(snr)", "3"},
        {"snr > 8 || `RM (obs)` > 50", "123"},
        {"!(snr > 8 && `RM (obs)` < 0)", "0123"},
        {"snr", "012"},
        {"0 * snr == 0", "012"},
        {"max (snr, 7) < 8", "0"},
        {"abs(`RM (obs)`) == 30 && -`RM (obs)` > -1e1", "0"},
        {"snr ** 2 - -1 == 101", "1"},
        {"log10(snr) >= 1", "12"},
        {"sky_distance(ra, 0, 0, 0) < 0.2", "01"},
        {R"(verdict == "complex")", "12"},
        {"verdict = Complex", "12"},
        {"'simple' != verdict", "123"},
        {"label == verdict", "0"},
        {"defined(label) && label != verdict", "1"},
        {R"(has(flags, "leakage"))", "1"},
        {"!has(flags, low_snr)", "023"},
        {R"(contains(name, "c28") or matches(name, "j17??+*"))", "01"},
        {"name == " + filter_text("a \"b\" é"), "2"},
        {all_of({"snr < 6 or snr > 15", "", "verdict == complex"}), "2"},
    };
    for (const auto& [text, rows] : cases) EXPECT_EQ(kept(text), rows) << text.toStdString();
}

TEST_F(FilterTest, SaysWhatIsWrongAndWhere) {
    const std::vector<std::tuple<QString, qsizetype, std::string>> cases{
        {"snr > 8 && p_compex > 0.9", 11, "Did you mean p_complex?"},
        {"leakage", 0, R"(has(flags, "leakage"))"},
        {"snr >", 4, "missing after >"},
        {"snr > * 8", 6, "* is not expected"},
        {"snr >> 8", 5, "> is not expected"},
        {"snr 8", 4, "8 is not expected"},
        {"8 < snr < 20", 8, "Join two comparisons"},
        {"snr > 8,5", 7, "decimals with a point"},
        {"(snr > 8", 0, "never closed"},
        {"snr > 8)", 7, "never opened"},
        {"name == \"J17", 8, "quotation mark"},
        {"name == J17", 8, "quotation marks"},
        {"verdict == \"complx\"", 11, "simple, complex, bad_data"},
        {"verdict > 3", 0, "Text can be tested"},
        {"snr == \"high\"", 0, "holds numbers"},
        {"snr > 1 && abs(snr, 2) > 1", 11, "abs takes another number"},
        {"sin(snr) > 0", 0, "no function sin"},
        {"snr > 8; 1", 7, "no meaning"},
        {"snr > 1e999", 6, "too large"},
        {QString(3000, '('), max_filter_length, "at most"},
    };
    for (const auto& [text, position, words] : cases) {
        try {
            kept(text);
            ADD_FAILURE() << text.toStdString();
        } catch (const FilterError& error) {
            EXPECT_THAT(error.what(), testing::HasSubstr(words)) << text.toStdString();
            EXPECT_EQ(error.position, position) << text.toStdString();
        }
    }
}

TEST_F(FilterTest, AnyTextGivesRowsOrAnError) {
    const QStringList pieces =
        QString(
            "snr|name|verdict|flags|has|abs|min|defined|matches|(|)|(|)|,|==|=|<|!|-|+|^|&&|or|1|.5e3|\"|'x'|`| |é|?")
            .split('|');
    Random random(3);
    int accepted = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        QString text;
        for (std::size_t count = 1 + random.below(7); count > 0; --count) text += pieces[random.below(pieces.size())];
        EXPECT_LE(complete_filter(text, table, vocabulary).start, text.size());
        try {
            kept(text);
            ++accepted;
        } catch (const FilterError& error) {
            EXPECT_LE(error.position + error.length, text.size()) << text.toStdString();
        }
    }
    EXPECT_GT(accepted, 100);
}

TEST_F(FilterTest, AgreesWithPlainCodeAcrossBlocks) {
    Random random(1);
    std::vector<double> x(150'000);
    std::vector<std::uint32_t> expected;
    for (std::uint32_t row = 0; row < x.size(); ++row) {
        x[row] = random.chance(0.1) ? undefined : random.normal();
        if (x[row] <= 1 && std::abs(x[row]) > 0.5) expected.push_back(row);
    }
    EXPECT_EQ(Filter("!(x > 1) && abs(x) > 0.5", {x.size(), {number_column("x", x)}}).rows(), expected);
}

TEST_F(FilterTest, CompletesColumnsFunctionsAndWords) {
    EXPECT_EQ(offered("snr > 8 && p_"), QStringList{"p_complex"});
    EXPECT_EQ(complete_filter("snr > 8 && p_", table).start, 11);
    EXPECT_EQ(offered("ab"), (QStringList{"abs(", "label"}));
    EXPECT_EQ(offered("obs"), QStringList{"`RM (obs)`"});
    EXPECT_EQ(offered("verdict == \"c"), QStringList{"\"complex\""});
    EXPECT_EQ(offered("has(flags, lo"), QStringList{"\"low_snr\""});
    EXPECT_EQ(offered("snr > 8 an"), QStringList{});
}

}  // namespace
}  // namespace verdet
