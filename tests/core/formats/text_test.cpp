#include <QStringEncoder>

#include "core/common/random.h"
#include "core/formats/table_io.h"
#include "core/formats/text/delimited.h"
#include "tests/core/formats/files.h"

namespace verdet::formats {
namespace {

using testing::HasSubstr;
using TextSpectra = WithFiles;

const std::string clean_rows = "900e6 0.5 -0.25 0.125 0.0625\n1088e6 nan 1.5 0.125 0.25\n";

Spectrum clean_spectrum() {
    return make_spectrum("", {.freq_hz = {900e6, 1088e6},
                              .q = {0.5, undefined},
                              .u = {-0.25, 1.5},
                              .dq = {0.125, 0.125},
                              .du = {0.0625, 0.25}});
}

TEST_F(TextSpectra, EveryWayOfSavingGivesTheSameSpectrum) {
    const std::string commas = "900e6,0.5,-0.25,0.125,0.0625\n1088e6,,1.5,0.125,0.25\n";
    const std::string utf16 = QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                             QString::fromStdString(clean_rows)))
                                  .toStdString();
    const std::vector<std::string> files = {
        clean_rows,
        commas,
        utf16,
        "\xEF\xBB\xBF" + clean_rows,
        "# Q and U against frequency\n" + clean_rows,
        "freq(Hz) Q(Jy) U(Jy) dQ (Jy) dU (Jy)\n" + clean_rows,
        "```\n# freq\u00A0(MHz)\u00A0Q\u00A0(mJy) U dQ dU\n900 500 -250 125 62.5\n1088 nan 1500 125 250\n```\n",
        "freq,I,Q,U,dQ,dU\n900,,0.5,-0.25,0.125,0.0625\n,,1,1,1,1\n1088,,,1.5,0.125,0.25\n",
        "freq_Hz Q_Jy U_Jy dQ_Jy dU_Jy\n" + clean_rows,
        "# # Columns: freq(Hz) Q(Jy) U(Jy) dQ(Jy) dU(Jy)\n#\n" + clean_rows,
        "Observed on 2023 09 06 with ATCA\n\nfreq, q, u, dq, du\n" + clean_rows,
        "Source A,,,,\n,,,,\nFREQ,StokesQ,StokesU,stokesQ_error,stokesU_error\n" + commas + ",,,,\n",
        "\"freq\",\"q\",\"u\",\"e_Q\",\"e_U\"\n" + commas,
        "freq q u σQ σU\n---- - - -- --\n" + clean_rows,
        "  1088e6  NaN 1.5\t0.125 0.25 # flagged\r\n\r\n  9.0D+08 +.5 −0.25 0.125 0.0625",
        "900e6 0.5 -0.25 0.125 0.0625\r1088e6 -- 1.5 0.125 0.25\r",
        "900e6\t0.5\t-0.25\t0.125\t0.0625\t\n1088e6\t\t1.5\t0.125\t0.25\t\n",
        "900 0.5 -0.25 0.125 0.0625\n1088 nan 1.5 0.125 0.25\n",
        "0.9 0.5 -0.25 0.125 0.0625\n1.088 nan 1.5 0.125 0.25\n",
        "0,9 0,5 -0,25 0,125 0,0625\n1,088 nan 1,5 0,125 0,25\n",
        "freq;Q;U;dQ;dU\n9.0e+08;0,5;-0,25;0,125;0,0625\n1.088e+09;;1,5;0,125;0,25\n",
        "sep=;\nfreq;Q;U;dQ;dU\n900;0,5;-0,25;0,125;0,0625\n1.088;#N/A;1,5;0,125;0,25\n",
        "freq\tQ\tU\tdQ\tdU\n900\t0.5\t-0.25\t0.125\t0.0625\n1,088\tNA\t1.5\t0.125\t0.25\n",
        "U_err,U,Q_err,Q,freq_GHz\n0.0625,-0.25,0.125,0.5,0.9\n0.25,1.5,0.125,nan,1.088\n",
        "Frequency (MHz) Stokes Q [mJy] Stokes U [mJy] dQ dU\n900 500 -250 125 62.5\n1088 nan 1500 125 250\n",
        "freq,Q,U,dQ,dU\nMHz,mJy,mJy,Jy,Jy\n900,500,-250,0.125,0.0625\n1088,nan,1500,0.125,0.25\n",
        "# nu/MHz Q_mJy U_mJy Qerr Uerr\n900 500 -250 125 62.5\n1088 nan 1500 125 250\n",
        "|freq|Q|U|dQ|dU|\n|MHz|mJy|mJy|mJy|mJy|\n900 500 -250 125 62.5\n1088 null 1500 125 250\n",
        "Frequenz (MHz);Q;U;dQ;dU\n900;0,5;-0,25;0,125;0,0625\n1088;;1,5;0,125;0,25\n",
        clean_rows + "950 1 1 1 1\n",
        clean_rows + "9.9e36 1 1 1 1\n",
        "freq Q err U err\n900e6 0.5 0.125 -0.25 0.0625\n1088e6 nan 0.125 1.5 0.25\n",
        ",freq,Q,U,dQ,dU,flag\n0,900e6,0.5,-0.25,0.125,0.0625,ok\n1,1088e6,,1.5,0.125,0.25,rfi\n",
        "id freq Q U dQ dU\n1 900e6 0.5 -0.25 0.125 0.0625\n2 1088e6 nan 1.5 0.125 0.25\n",
        "# 1 freq\n# 2 U\n# 3 Q\n# 4 dU\n# 5 dQ\n900e6 -0.25 0.5 0.0625 0.125\n1088e6 1.5 nan 0.25 0.125\n",
        "freq q u dq du\n900e6 0.5 -0.25 0.125 0.0625\nfreq q u dq du\n1088e6 nan 1.5 0.125 0.25\n",
    };
    for (const std::string& text : files) {
        SCOPED_TRACE(text);
        const std::vector<Spectrum> spectra = spectra_in(put("a.txt", text));
        EXPECT_EQ(spectra.size(), 1);
        if (!spectra.empty()) expect_same_channels(spectra[0], clean_spectrum());
    }
}

TEST_F(TextSpectra, AGuessedUnitIsNoted) {
    EXPECT_TRUE(open_one(put("a.txt", clean_rows))->notes().empty());
    EXPECT_THAT(open_one(put("a.txt", "900 1 1 1 1\n"))->notes().at(0).message().toStdString(),
                HasSubstr("read as MHz"));
    EXPECT_THAT(open_one(put("a.txt", "freq_hz q u\n0.9 1 1\n"))->notes().at(0).message().toStdString(),
                HasSubstr("to be in GHz"));
}

TEST_F(TextSpectra, AmbiguousColumnsAreNeverGuessed) {
    const std::vector<std::string> files = {"9e8 1 2 3 4 5 6 7 8\n",
                                            "9e8 1 2 3\n",
                                            "a b c d e\n" + clean_rows,
                                            "# freq XX YY dXX dYY\n" + clean_rows,
                                            "# freq I Q U dI dQ dU\n" + clean_rows,
                                            "freq q u Q U\n" + clean_rows,
                                            "9e8 0.5 0.1 -0.25 0.1\n9.1e8 0.5 0.1 -0.5 0.1\n",
                                            "0 9e8 1 1 1\n1 9.1e8 1 1 1\n2 9.2e8 1 1 1\n"};
    for (const std::string& text : files) {
        SCOPED_TRACE(text);
        const FormatError problem = problem_with(put("a.txt", text));
        EXPECT_EQ(problem.kind(), FormatError::Kind::ambiguous_columns);
        EXPECT_THAT(problem.what(), HasSubstr("--columns"));
        EXPECT_FALSE(problem.preview().rows.empty());
    }
}

TEST_F(TextSpectra, AColumnListSettlesThem) {
    const auto file = put("a.txt", "# title\n9e8 1 2 3 4 5 6 7 8\n");
    EXPECT_THAT(problem_with(file).preview().heading, testing::ElementsAre("# title"));
    ReadOptions options{.columns = parse_roles("freq,i,q,u,v,di,dq,du,dv")};
    EXPECT_EQ(spectra_in(file, options).at(0).dq[0], 6);
    options.columns_by_file[file] = parse_roles("freq, I, Q, U, dI, dQ, dU, -, -");
    EXPECT_EQ(spectra_in(file, options).at(0).dq[0], 5);
    EXPECT_THAT(problem_with(file, {.columns = parse_roles("freq,q,u")}).what(), HasSubstr("9 columns, but 3"));
    for (const char* list : {"freq,q", "freq,q,u,q", "freq,q,u,x", ""})
        EXPECT_THROW(parse_roles(list), std::invalid_argument);
}

TEST_F(TextSpectra, AFaultNamesItsFileLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> faults = {
        {clean_rows + "\n1100e6 1 x1 1 1\n", "a.txt, line 4: “x1” in column 3 is not a number."},
        {clean_rows + "1100e6 1", "a.txt, line 3: The number of values"},
        {"8e8 1 1 1\n" + clean_rows, "a.txt, line 1: The number of values"},
        {"8e8 1 x 1 1\n" + clean_rows, "a.txt, line 1: “x”"},
        {"8e8x 1x 1x 1x 1\n" + clean_rows, "a.txt, line "},
        {clean_rows + "\"9e8 1 1 1 1", "line 3: A quotation mark"},
        {"just some words\n", "a.txt, line 1: The file holds no rows"},
        {"", "no rows"},
        {std::string("\1\0\2", 3), "not text"},
        {std::string("SQLite format 3\0", 16), "verdet-cli export"},
        {"1e20 1 1 1 1\n", "not between 1 MHz and 3 THz"},
        {std::string(2 << 20, '1'), "line 1: The line is longer than the limit"},
        {std::string(20000, ',') + "1", "more than the limit of"}};
    for (const auto& [text, message] : faults) EXPECT_THAT(problem_with(put("a.txt", text)).what(), HasSubstr(message));
}

TEST_F(TextSpectra, ALongTableHasASourceForEachName) {
    const auto set = open_one(put("a.csv",
                                  "source,ra,dec,z,freq,q,u,rms\n"
                                  "007,12:00:00,-00:30:00,0.5,9e8,1,2,0.1\n"
                                  "\"B, 2\",01:00:00,+10:00:00,1.5,9e8,3,4,0.2\n"
                                  "007,12:00:00,-00:30:00,0.5,8e8,5,6,0.3\n"));
    ASSERT_EQ(set->size(), 2);
    const std::vector<Spectrum> spectra = set->read(0, 2);
    EXPECT_EQ(std::tuple(spectra[0].name, spectra[0].ra_deg, spectra[0].dec_deg), std::tuple("007", 180, -0.5));
    expect_values(spectra[0].q, std::vector{5.F, 1.F});
    expect_values(spectra[0].du, std::vector{0.3F, 0.1F});
    EXPECT_EQ(set->name(1), "B, 2");
    EXPECT_EQ(set->extras().find("z")->number(1), 1.5);
}

TEST_F(TextSpectra, PositionsLieOnTheSkyOrAreUndefined) {
    const auto set = open_one(put("a.csv",
                                  "name,ra,dec,freq,q,u\na,-10,5,9e8,1,2\nb,-999,-999,9e8,1,2\n"
                                  "a,-10,5,8e8,1,2\n"));
    EXPECT_EQ(set->position(0).ra_deg, 350);
    EXPECT_THAT(set->position(1).dec_deg, testing::IsNan());
}

TEST_F(TextSpectra, EcsvLogicalsAreNumbersAsInFits) {
    const Table table = read_table(put("a.ecsv",
                                       "# %ECSV 1.0\n# ---\n# datatype:\n# - {name: a, datatype: bool}\n"
                                       "# - {name: b, datatype: bool}\na b\nTrue False\n"))
                            .table;
    EXPECT_EQ(table.find("a")->number(0), 1);
    EXPECT_EQ(table.find("b")->number(0), 0);
}

TEST_F(TextSpectra, ASpreadsheetsTotalIsNoSource) {
    const auto set = open_one(put("a.csv",
                                  "source,freq,q,u\nA,9e8,1,2\nA,8e8,1,2\nA Total,17e8,2,4\n"
                                  "Mean,9e8,1,2\nMean,8e8,1,2\nGrand Total,,4,8\n"));
    ASSERT_EQ(set->size(), 2);
    EXPECT_EQ(set->name(1), "Mean");
    ASSERT_EQ(set->notes().size(), 1);
    EXPECT_THAT(set->notes()[0].text.toStdString(), HasSubstr("totals"));
}

TEST(Fields, EndAtTheirDelimiterWhateverTheirLengthAndBytes) {
    Random random(1);
    const auto any_of = [&](std::string_view bytes) {
        return bytes[static_cast<std::size_t>(random.uniform(0, bytes.size()))];
    };
    for (const char delimiter : {' ', '\t', ',', ';', '|'}) {
        std::vector<std::vector<std::string>> rows(200, std::vector<std::string>(3));
        std::string text;
        for (auto& row : rows) {
            for (std::string& field : row) {
                // Among them are the neighbours of each delimiter, with and without the top bit.
                field = any_of("a1");
                while (random.uniform(0, 1) < 0.9) field += any_of("0.+-!:<{}\x01\x08\x0B\x0E\x1F\x89\x8A\xAC\xFC\xFF");
                text += field + (&field == &row.back() ? any_of("\n\r") : delimiter);
            }
        }
        text.pop_back();
        DelimitedReader reader(text, delimiter, {});
        for (const auto& row : rows) {
            ASSERT_TRUE(reader.next());
            EXPECT_THAT(reader.fields(), testing::ElementsAreArray(row));
        }
        EXPECT_FALSE(reader.next());
    }
}

TEST(Numbers, AreReadAsWrittenOrNotAtAll) {
    EXPECT_EQ(parse_number("1,234,567.5"), 1234567.5);
    EXPECT_EQ(parse_number("1.234.567,5", true), 1234567.5);
    EXPECT_EQ(parse_number("1e-999"), 0);
    EXPECT_EQ(parse_number("-1e999"), -INFINITY);
    for (const char* text : {"", "1,5", "0,125", "1.2.3", "1e", "+-1", "0x10", "12 3", "3D5", "1-2"})
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    for (const char* text : {"1.5", "0.125"}) EXPECT_EQ(parse_number(text, true), std::nullopt) << text;
}

}  // namespace
}  // namespace verdet::formats
