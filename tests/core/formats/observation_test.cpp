// Where, when and with what a file says that its spectra were observed.

#include "core/formats/spectra/observation.h"
#include "core/formats/catalogue.h"
#include "core/formats/spectra/sky_columns.h"
#include "core/formats/table_tools.h"
#include "tests/core/formats/readings.h"

namespace verdet::formats::readings {
namespace {

TEST_F(Readings, PositionsInEveryFrameAndFormBecomeIcrs) {
    // Astropy puts 17:24:50 -16:10:00 of FK4 at 261.9290, -16.2075.
    for (const char* text : {"RA (B1950),Dec (B1950)\n17:24:50,-16:10:00", "RAB1950,DEB1950\n261.208333,-16.166667",
                             "ra,dec,equinox\n17h24m50s,-16.10.00.0,1950", "# Equinox: B1950\nra,dec\n172450.0,-161000",
                             "RA1950,DE1950,RAJ2000,DEJ2000\n0,0,261.9290,-16.2075",
                             "# Equinox: 1950.0\nepoch,ra,dec\n60000,17:24:50,-16:10:00",
                             "# Coordinates: from B1950 to J2000\nra,dec\n261.929,-16.2075",
                             "Source,Position,\nname,ra,dec\na,261.929,-16.2075", "ra (h),dec\n17.461927,-16.2075",
                             "RA_hours,Dec_deg\n17.461927,-16.2075", "ra,dec\nh,deg\n17.461927,-16.2075",
                             "RA (hhmmss),Dec (ddmmss)\n172742.9,-161227", "ra,dec\n261:55:44,-16:12:27",
                             "R.A. (J2000.0),Decl. (J2000.0)\n17 27 42.9,−16 12 27", "17 27 42.9 -16 12 27"}) {
        const Catalogue catalogue = read_catalogue(put("a.csv", std::string(text) + "\n"));
        ASSERT_EQ(catalogue.rows.size(), 1) << text;
        EXPECT_NEAR(catalogue.rows[0].position.ra_deg, 261.9290, 5e-4) << text;
        EXPECT_NEAR(catalogue.rows[0].position.dec_deg, -16.2075, 5e-4) << text;
        EXPECT_EQ(find_column(catalogue.table, {"ra"})->number(0), catalogue.rows[0].position.ra_deg) << text;
    }
    EXPECT_EQ(read_catalogue(put("a.csv", "ra,dec\n000100,-003000\n")).rows.at(0).position.dec_deg, -0.5);
}

TEST(Dates, AreReadWhereTheirOrderIsClear) {
    for (const char* text :
         {"60000.5", "2460001", "MJD 60000.5", "2023-02-25T12:00:00", "2023-02-25 12:00 UTC", "2023/02/25/12:00:00.0",
          "20230225T1200Z", "25.02.2023 12:00", "25 Feb 2023, 12:00", "2023-Feb-25 12:00", "5184043200"})
        EXPECT_NEAR(parse_date_mjd(text), 60000.5, 1e-6) << text;
    EXPECT_EQ(parse_date_mjd("20230225"), 60000);
    for (const char* text : {"", "2", "2000.0", "J2000", "01/02/2023", "2023-13-01", "12:00:00"})
        EXPECT_TRUE(std::isnan(parse_date_mjd(text))) << text;
}

TEST_F(Readings, TheObservationIsDescribedUnderRmTablesNames) {
    const Table stated =
        open_one(put("a.txt", "# # Date (ISO): 2023-02-25T06:00:00\n# Telescope = ATCA\n# Integration time: 2 min\n" +
                                  rows_of(first)))
            ->extras();
    EXPECT_EQ(stated.find("epoch")->number(0), 60000.25);
    EXPECT_EQ(stated.find("telescope")->text(0), "ATCA");
    EXPECT_EQ(stated.find("int_time")->number(0), 120);

    EXPECT_EQ(open_one(put("a.txt", "date," + plain_header + rows_of(first, rm_tools_cells, "44982,")))
                  ->extras()
                  .find("epoch")
                  ->number(0),
              60000);

    const Table listed = open_one(put("a.txt", "name,epoch,DATE-OBS,interval,BMAJ (arcsec),leakage," + plain_header +
                                                   rows_of(first, rm_tools_cells, "A,3,2023-02-25,0.5,36,0.25,")))
                             ->extras();
    const std::map<std::string, double> expected = {
        {"epoch", 60000}, {"input_epoch", 3}, {"obs_interval", 0.5}, {"beam_maj", 0.01}, {"leakage", 0.25}};
    for (const auto& [name, value] : expected) EXPECT_DOUBLE_EQ(listed.find(name)->number(0), value) << name;
}

}  // namespace
}  // namespace verdet::formats::readings
