// Release 1.0.0 wrote these files. Never remake them: every later version must read them whole.
#include <gmock/gmock.h>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <fstream>

#include "core/advice/adviser_file.h"
#include "core/advice/example_file.h"
#include "core/faraday/analysis.h"
#include "core/formats/spectra_set.h"
#include "core/formats/table_io.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

std::filesystem::path stored(const std::string& name) { return source_path("tests/fixtures/release_1/" + name); }

/// `found` is numbered in the order of `rows`.
void expect_same_cells(const Column& found, const Column& printed, const std::array<std::size_t, 4>& rows) {
    SCOPED_TRACE(printed.name);
    for (std::size_t k = 0; k < rows.size(); ++k) {
        if (found.type == Column::Type::text) {
            EXPECT_EQ(found.text(k), printed.text(rows[k]));
        } else {
            EXPECT_THAT(static_cast<float>(found.number(k)),
                        testing::NanSensitiveFloatEq(static_cast<float>(printed.number(rows[k]))));
        }
    }
}

TEST(StoredFiles, ResultTablesHoldTheSameCellsInEveryFormat) {
    const Table printed = formats::read_table(stored("results.csv")).table;
    ASSERT_EQ(printed.rows, 4);
    ASSERT_EQ(printed.columns.size(), 67);
    EXPECT_EQ(printed.find("verdict")->text(2), "simple");
    EXPECT_EQ(printed.find("rm")->number(0), -430.3387);

    for (const char* name : {"results.fits", "results.h5", "results.xml"}) {
        SCOPED_TRACE(name);
        const auto [table, provenance] = formats::read_table(stored(name));
        ASSERT_EQ(table.rows, printed.rows);
        ASSERT_EQ(table.columns.size(), printed.columns.size());
        for (std::size_t k = 0; k < table.columns.size(); ++k) {
            ASSERT_EQ(table.columns[k].name, printed.columns[k].name);
            expect_same_cells(table.columns[k], printed.columns[k], {0, 1, 2, 3});
        }
        EXPECT_EQ(table.find("rm")->unit, "rad.m-2");
        EXPECT_THAT(table.find("second_gain")->description,
                    testing::EndsWith("χ² that the best second screen brings."));
        EXPECT_THAT(provenance, testing::Contains(testing::Pair("verdet_version", "1.0.0")));
        EXPECT_THAT(provenance, testing::Contains(testing::Pair("complex_above", "0.95")));
    }
}

TEST(StoredFiles, SpectraGiveTheirResultTable) {
    const formats::SpectraSet set(std::array{stored("spectra.h5")});
    EXPECT_TRUE(set.problems().empty());
    const Table printed = formats::read_table(stored("results.csv")).table;
    constexpr std::array<std::size_t, 4> ranks{1, 2, 3, 0};
    ASSERT_EQ(set.size(), ranks.size());

    const std::vector<Spectrum> spectra = set.read(0, set.size());
    for (std::size_t k = 0; k < ranks.size(); ++k) {
        EXPECT_EQ(set.name(k), printed.find("name")->text(ranks[k]));
        const faraday::Measurement m = faraday::measure(spectra[k]);
        const std::array<std::pair<const char*, double>, 6> cells{{{"Nchan", m.channels_used},
                                                                   {"maxfreq", m.max_freq_hz},
                                                                   {"rm", m.peak.depth_rad_m2},
                                                                   {"snr", m.peak.snr},
                                                                   {"fracpol", m.peak.fraction},
                                                                   {"stokesI_err", m.stokes_i.flux_error}}};
        for (const auto& [column, value] : cells) {
            EXPECT_NEAR(value / printed.find(column)->number(ranks[k]), 1, 1e-3) << column;
        }
    }
    const Table truth = set.extras();
    EXPECT_EQ(truth.columns.size(), 4);
    for (const Column& column : truth.columns) {
        ASSERT_TRUE(printed.find(column.name)) << column.name;
        expect_same_cells(column, *printed.find(column.name), ranks);
    }
}

TEST(StoredFiles, AdvisersLoseNothingWhenSavedAgain) {
    const QTemporaryDir folder;
    const std::filesystem::path copy = folder.filePath("copy.json").toStdString();
    save_advisers(copy, load_advisers(stored("advisers.json")));
    const auto contents = [](const std::filesystem::path& path) {
        auto json = nlohmann::json::parse(std::ifstream(path));
        json.erase("verdet_version");
        return json;
    };
    nlohmann::json migrated = contents(stored("advisers.json"));
    migrated["format_version"] = 2;
    migrated["premises"] = {{"gain_variance", 0.0}, {"near_deg", 0.0}};
    EXPECT_EQ(nlohmann::json::diff(migrated, contents(copy)).dump(), "[]");
}

// The probabilities are from `verdet-cli demix advise`, by the Verdet that wrote each file.
TEST(StoredFiles, AdvisersGiveTheSameAdvice) {
    const std::vector<std::tuple<std::string, demix::SkyPosition, demix::PerOutlier<double>>> cases{
        {"trained_advisers.json", {305, 44}, {0.9994, 0.0576, 0.0, 0.001, 0.0004}},
        {"trained_advisers.json", {255, 15}, {0.9983, 0.9972, 0.0, 0.0014, 0.0007}},
        {"../advisers_v2.json", {305, 44}, {0.999, 1.0, 0.0, 0.0006, 0.0002}},
        {"../advisers_v2.json", {255, 15}, {0.9977, 0.997, 0.0, 0.0008, 1.0}}};
    for (const auto& [file, target, expected] : cases) {
        const demix::Advice advice =
            load_advisers(stored(file))[demix::Policy::tsk].advise({target, 1534798800, {45e6, 45e6, 45e6}, 46});
        for (std::size_t k = 0; k < demix::outlier_count; ++k)
            EXPECT_NEAR(advice.probability[k], expected[k], 2e-4) << file << k;
    }
}

TEST(StoredFiles, AdvisersHaveTheSameRegretOnTheirExamples) {
    const std::vector<demix::Example> examples = read_demix_examples(stored("demix_examples.h5"));
    ASSERT_EQ(examples.size(), 30);
    const demix::AdviserSet set = load_advisers(stored("advisers.json"));
    const auto regrets = demix::mean_regrets(demix::evaluate(set.advisers, examples));
    // From `verdet-cli demix evaluate`, in the order of Policy.
    constexpr std::array expected{0.0, 0.0, 112.0718, 108.6745, 518.5915, 27.7342, 110.5332, 799.5798};
    for (std::size_t k = 0; k < expected.size(); ++k) {
        EXPECT_NEAR(regrets[k].mean, expected[k], 1e-3) << demix::policy_keys[k];
    }
}

}  // namespace
}  // namespace verdet::test
