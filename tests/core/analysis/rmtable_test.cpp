#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QTemporaryDir>
#include <random>

#include "core/analysis/open_survey.h"
#include "core/formats/table_tools.h"

namespace verdet {
namespace {

TEST(RmTable, SaysWhatIsKnownAndPassesOffNothing) {
    const QTemporaryDir folder;
    const std::filesystem::path root = formats::to_path(folder.path());
    std::mt19937 random(1);
    std::string text = "# Date: 2023-02-25\n# Telescope: ATCA\nname Ncomp rm_width freq width Q U rms\n";
    for (int k = 0; k < 100; ++k) {
        const auto noisy = [&](double value) {
            return std::to_string(std::normal_distribution(value, 0.01)(random)) + ' ';
        };
        text += "src 3 9.5 " + std::to_string(1000 + 4 * k) + " 1 " + noisy(0.1) + noisy(0.2) + "0.01\n";
    }
    for (const char* epoch : {"e1", "e2"}) {
        create_directory(root / epoch);
        formats::write_file(root / epoch / "src.txt", text);
    }
    formats::write_file(root / "known.csv", "name,id,RA (B1950),Dec (B1950)\nsrc,12,17:24:50,-16:10:00\n");

    verdet::Setup setup;
    setup.method.settings.leakage = 0.002F;
    OpenSurvey open(Inputs{.paths = {root / "e1", root / "e2"}, .catalogue = root / "known.csv"}, setup);
    open.classify();
    const Table table = open.output_table();
    const auto cell = [&](const char* name) {
        return table.find(name) ? formats::cell_text(*table.find(name), 1) : "no such column";
    };
    EXPECT_THAT(cell("file"), testing::EndsWith("e2/src.txt"));
    const std::map<const char*, std::string> expected = {
        {"cat_id", "src"},           {"cat_cat_id", "12"},          {"epoch", "60000"},   {"telescope", "ATCA"},
        {"channelwidth", "1000000"}, {"leakage", "0.002"},          {"input_Ncomp", "3"}, {"input_rm_width", "9.5"},
        {"Ncomp", "no such column"}, {"rm_width", "no such column"}};
    for (const auto& [name, value] : expected) EXPECT_EQ(cell(name), value) << name;
    EXPECT_NEAR(table.find("noise_chan")->number(0), 0.01, 0.001);
    EXPECT_NEAR(table.find("ra")->number(0), 261.929, 0.001);
    EXPECT_TRUE(table.find("input_Ncomp")->opinion);
}

}  // namespace
}  // namespace verdet
