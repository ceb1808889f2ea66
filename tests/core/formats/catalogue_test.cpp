#include "core/formats/catalogue.h"

#include <random>

#include "core/formats/spectra/row_labels.h"
#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"
#include "tests/core/formats/files.h"

namespace verdet::formats {
namespace {

using Catalogues = WithFiles;

struct LabelsOnly final : LabelledSource {
    explicit LabelsOnly(const Table& table) : LabelledSource(table, "source") {}
    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override { return labelled(first, count); }
};

std::vector<std::uint32_t> matches(const CatalogueJoin& join, std::size_t source) {
    return {join.rows_of(source).begin(), join.rows_of(source).end()};
}

TEST_F(Catalogues, NamesStayTextUnderAnySpellingOfTheirHeading) {
    for (const std::string heading : {"name", "Name", "CAT_ID", "Cat ID"}) {
        const Table table = read_table(put("a.csv", heading + ",rm\n007,1\n")).table;
        EXPECT_EQ(cell_text(table.columns.front(), 0), "007") << heading;
    }
}

TEST_F(Catalogues, JoinByNameThenPositionWithAllComponents) {
    const Catalogue catalogue = read_catalogue(put("a.csv",
                                                   "A published table,,,,,\n"
                                                   "cat_id,RA,Dec,RM,polint (mJy),complex_flag\n"
                                                   "NVSS J1,50,50,1,1,No\n"
                                                   "B-A,359.9999,0,2,1,U\n"
                                                   "B-B,359.9999,0,3,5,yes\n"
                                                   "neighbour,0.001,0,4,9,N\n"));
    const LabelsOnly sources({3,
                              {text_column("name", {"nvss_j1", "b", "c"}), number_column("ra", {50.005, 0.0001, 9}),
                               number_column("dec", {50, 0, 9})}});
    const CatalogueJoin join = join_catalogue(catalogue, sources);
    EXPECT_THAT(matches(join, 0), testing::ElementsAre(0));
    EXPECT_THAT(matches(join, 1), testing::ElementsAre(2, 1));
    EXPECT_EQ(std::pair(join.matched_by_name, join.matched_by_position), (std::pair<std::size_t, std::size_t>(1, 1)));
    EXPECT_EQ(catalogue.rows[2].polint_jy, 0.005);
    EXPECT_DOUBLE_EQ(published_complex_share(catalogue), 1.0 / 3);

    const Table joined = joined_columns(catalogue, join);
    const auto& flag = joined.find("cat_complex_flag")->text;
    EXPECT_THAT((std::vector{flag(0), flag(1), flag(2)}), testing::ElementsAre("N", "Y", ""));
    EXPECT_EQ(joined.find("cat_RM")->number(1), 3);
    EXPECT_EQ(join_catalogue(catalogue, sources, {JoinOptions::By::name}).rows.size(), 1);
}

TEST_F(Catalogues, ANameMustAgreeWithThePosition) {
    const Catalogue catalogue =
        read_catalogue(put("a.csv", "name,id,ra,dec\nA,1,50,10\n7,2,90,0\n7,3,20,0\n8,4,90.005,0\nB,5,10,10\n"));
    const LabelsOnly sources(
        {5,
         {text_column("name", {"A", "7", "7", "8", "B"}), number_column("ra", {10, 20, undefined, 90.01, undefined}),
          number_column("dec", {10, 0, undefined, 0, undefined})}});
    const CatalogueJoin join = join_catalogue(catalogue, sources);
    EXPECT_THAT(join.rows, testing::ElementsAre(4, 2, 4));
    EXPECT_THAT(join.starts, testing::ElementsAre(0, 1, 2, 2, 2, 3));
    EXPECT_EQ(join.misplaced_names, 3);
    EXPECT_EQ(joined_columns(catalogue, join).find("cat_id"), nullptr);
    EXPECT_EQ(joined_columns(catalogue, join).find("cat_cat_id")->number(0), 5);
}

TEST_F(Catalogues, NamesThatLookTheSameMatch) {
    const Catalogue catalogue = read_catalogue(put("a.csv", "name,rm\nMu\u0308ller\u00A0B,1\n"));
    EXPECT_EQ(join_catalogue(catalogue, LabelsOnly({1, {text_column("name", {"Müller B"})}})).matched_by_name, 1);
}

TEST_F(Catalogues, PositionsMatchAsASearchOfEveryRowDoes) {
    std::mt19937 random(3);
    const auto anywhere = [&] {
        return SkyPosition{std::uniform_real_distribution(0., 360.)(random),
                           std::uniform_real_distribution(70., 90.)(random)};
    };
    const auto separation_deg = [](SkyPosition a, SkyPosition b) {
        const double cosine = std::sin(a.dec_deg * rad_per_deg) * std::sin(b.dec_deg * rad_per_deg) +
                              std::cos(a.dec_deg * rad_per_deg) * std::cos(b.dec_deg * rad_per_deg) *
                                  std::cos((a.ra_deg - b.ra_deg) * rad_per_deg);
        return std::acos(cosine) / rad_per_deg;
    };
    Catalogue catalogue;
    std::vector<double> ra_deg;
    std::vector<double> dec_deg;
    for (int k = 0; k < 400; ++k) {
        catalogue.rows.push_back({.position = anywhere()});
        ra_deg.push_back(anywhere().ra_deg);
        dec_deg.push_back(anywhere().dec_deg);
    }
    const LabelsOnly sources({400, {number_column("ra", ra_deg), number_column("dec", dec_deg)}});
    const CatalogueJoin join = join_catalogue(catalogue, sources, {JoinOptions::By::position, 3600});
    for (std::size_t source = 0; source < 400; ++source) {
        const auto distance = [&](const CatalogueRow& row) {
            return separation_deg(row.position, sources.position(source));
        };
        const auto nearest = std::ranges::min_element(catalogue.rows, {}, distance);
        std::vector<std::uint32_t> expected;
        if (distance(*nearest) <= 1) expected.push_back(nearest - catalogue.rows.begin());
        EXPECT_EQ(matches(join, source), expected);
    }
}

TEST_F(Catalogues, NeedNamesOrPositions) {
    EXPECT_THAT(error_of([&] { read_catalogue(put("a.csv", "x,y,z\n1,2,3\n")); }).what(),
                testing::HasSubstr("neither names nor"));
    const SkyPosition centre = read_catalogue(put("a.csv", "l,b\n0,0\n")).rows.at(0).position;
    EXPECT_NEAR(centre.ra_deg, 266.405, 1e-3);
    EXPECT_NEAR(centre.dec_deg, -28.936, 1e-3);
}

TEST_F(Catalogues, TakeARowOfUnitsButNoStrayWord) {
    EXPECT_EQ(read_catalogue(put("a.csv", "name,rm,polint\n,[rad/m2],[mJy]\na,1,2\n")).rows.at(0).polint_jy, 0.002);
    EXPECT_THAT(error_of([&] { read_catalogue(put("a.csv", "name,ra,dec\na,1,2\nb,1,(2)\n")); }).what(),
                testing::HasSubstr("row 2: “(2)” in column dec"));
}

TEST(Angles, AreReadInEverySexagesimalForm) {
    for (const char* text : {"12:30:00", "12h30m00.0s", "12 30 00", "187.5", "187d30m"})
        EXPECT_EQ(parse_angle_deg(text, true), 187.5) << text;
    for (const char* text : {"-00:30:00", "−0°30′00″", "-0d30m0s"})
        EXPECT_EQ(parse_angle_deg(text, false), -0.5) << text;
    for (const char* text : {"", "12:61:00", "J1234"}) EXPECT_TRUE(std::isnan(parse_angle_deg(text, true))) << text;
}

}  // namespace
}  // namespace verdet::formats
