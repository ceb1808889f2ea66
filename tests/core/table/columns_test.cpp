#include "core/table/columns.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "core/analysis/classify.h"
#include "core/analysis/export.h"
#include "core/formats/output_file.h"
#include "core/formats/text/delimited.h"
#include "core/models/settings_json.h"
#include "core/table/feature_info.h"
#include "core/table/flags.h"
#include "core/table/galactic.h"
#include "tests/core/surveys.h"
#include "tests/support/paths.h"

namespace verdet {
namespace {

std::string reference_row(std::string_view name, std::optional<std::string_view> middle, QString definition) {
    return fmt::format("| `{}` |{} {} |\n", name, middle ? fmt::format(" {} |", *middle) : "",
                       definition.replace("|", "\\|").toStdString());
}

std::string reference_text() {
    std::string text = "## Result columns\n\n| Column | Unit | Definition |\n|---|---|---|\n";
    for (const ColumnInfo& info : result_columns()) text += reference_row(info.name, info.unit, info.definition());
    using enum faraday::FeatureSet;
    for (const auto& [title, features] :
         {std::pair("The clues of the default model", features_of(clues)),
          {"The sizes that a model adds when it learns from labels", features_of(vetting).subspan(faraday::clue_count)},
          {"The evidence features", features_of(evidence)},
          {"Features of the `paper` model", features_of(paper)}}) {
        text += fmt::format("\n## {}\n\n| Column | Shown as | Definition |\n|---|---|---|\n", title);
        for (const FeatureInfo& info : features) text += reference_row(info.name, info.source_label, info.definition());
    }
    text += "\n## Columns that exports add\n\n| Column | Definition |\n|---|---|\n";
    const Table plain = result_table({});
    for (const Column& column : as_rmtable(plain, {}, {}).columns) {
        if (!plain.find(column.name))
            text += reference_row(column.name, {}, QString::fromStdString(column.description));
    }
    text += "\n## Verdicts\n\n| Verdict | Meaning |\n|---|---|\n";
    for (const Verdict verdict : all_verdicts) text += reference_row(name_of(verdict), {}, definition_of(verdict));
    text += "\n## Flags\n\n| Flag | Meaning |\n|---|---|\n";
    for (const FlagInfo& flag : all_flags()) text += reference_row(flag.name, {}, flag.definition());
    return text;
}

TEST(Columns, TheManualIsInStep) {
    const auto path = test::source_path("docs/columns.md");
    const std::string page = formats::read_text(path);
    const std::string expected = page.substr(0, page.find("## Result columns")) + reference_text();
    if (qEnvironmentVariableIsSet("VERDET_UPDATE_DOCS")) return formats::write_file(path, expected);
    EXPECT_EQ(page, expected) << "Run this test with VERDET_UPDATE_DOCS=1.";
}

TEST(Columns, HaveDistinctNamesAndTheRightAccessor) {
    for (const auto set : faraday::all_feature_sets) {
        std::set<QString> names;
        for (const Column& column : as_rmtable(result_table({}, {}, set), {}, {}).columns) {
            EXPECT_TRUE(names.insert(QString::fromStdString(column.name).toLower()).second) << column.name;
            EXPECT_EQ(column.type == Column::Type::text, bool{column.text}) << column.name;
            EXPECT_NE(bool{column.number}, bool{column.text}) << column.name;
        }
    }
}

TEST(Columns, WhatIsUndefinedIsEmpty) {
    const Table pending = result_table(Results(1));
    const Table bad =
        result_table(Results({Result{.measurement = {.problem = faraday::Problem::too_few_channels}, .name = "a"}}));
    for (std::size_t k = 0; k < bad.columns.size(); ++k) {
        EXPECT_EQ(formats::cell_text(pending.columns[k], 0), "");
        if (bad.columns[k].type == Column::Type::real32 || bad.columns[k].type == Column::Type::real64) {
            EXPECT_EQ(formats::cell_text(bad.columns[k], 0), "") << bad.columns[k].name;
        }
    }
    EXPECT_EQ(bad.find("complex_flag")->text(0), "U");
    EXPECT_EQ(bad.find("possum_flag")->text(0), "U");
}

TEST(Columns, AUsersColumnNeverReplacesOurs) {
    Table table = result_table(classify(test::small_survey(1)));
    append_columns(table, std::array{formats::number_column("RM", {1}), formats::text_column("model", {"mine"})});
    table = as_rmtable(table, {}, {});
    EXPECT_EQ(table.find("input_RM")->number(0), 1);
    EXPECT_EQ(table.find("input_model")->text(0), "mine");
    EXPECT_EQ(table.find("model")->text(0), "evidence");
    EXPECT_EQ(table.columns.front().name, "name");
}

TEST(Columns, FeaturesMapToPhysicalUnitsAndBack) {
    for (const auto set : faraday::all_feature_sets) {
        for (const FeatureInfo& info : features_of(set))
            EXPECT_NEAR(info.from_physical(info.to_physical(1.7)), 1.7, 1e-12);
    }
    const Result result = classify(test::small_survey(1))[0];
    const auto physical = [&](faraday::EvidenceFeature feature) {
        const auto index = static_cast<std::size_t>(feature);
        return features_of(faraday::FeatureSet::evidence)[index].to_physical(
            result.measurement.evidence_features[index]);
    };
    EXPECT_NEAR(physical(faraday::EvidenceFeature::snr) / result.measurement.peak.snr, 1, 1e-3);
    EXPECT_NEAR(physical(faraday::EvidenceFeature::second_gain) / result.measurement.evidence.second_gain_chi2, 1,
                1e-3);
}

TEST(Export, GalacticCoordinatesOf3C286) {
    const Galactic position = galactic(202.78453, 30.50916);
    EXPECT_NEAR(position.l_deg, 56.524, 0.002);
    EXPECT_NEAR(position.b_deg, 80.675, 0.002);
}

TEST(Export, AJoinedCatalogueSuppliesMissingPositions) {
    Table table = result_table(Results({Result{}, Result{.ra_deg = 10, .dec_deg = 20}}));
    EXPECT_THAT(missing_positions_note(table).toStdString(), testing::HasSubstr(": 1."));
    append_columns(table, std::array{formats::number_column("cat_ra", {202.78453, 0}),
                                     formats::number_column("cat_dec", {30.50916, 0})});
    table = as_rmtable(table, {}, {});
    EXPECT_TRUE(missing_positions_note(table).isEmpty());
    EXPECT_NEAR(table.find("b")->number(0), 80.675, 0.002);
    EXPECT_EQ(table.find("ra")->number(1), 10);
}

TEST(Export, RowsSayWhichSettingsChanged) {
    const Table table = as_rmtable(result_table(Results(1)), {.settings = {.leakage = 0.003F}}, {.prior = 0.2});
    EXPECT_EQ(table.find("settings")->text(0), "leakage=0.003;prior=0.2");
}

TEST(SettingsJson, RoundTripsAndRefusesNonsense) {
    const faraday::Settings settings{true, faraday::Weighting::uniform, 1500, 4, 5, faraday::DepthRange{-3, 9}, 0.003F};
    const faraday::Settings copy = settings_from_json(settings_to_json(settings));
    EXPECT_EQ(settings_to_json(copy), settings_to_json(settings));
    EXPECT_EQ(copy.leakage, settings.leakage);
    EXPECT_EQ(copy.excluded, settings.excluded);
    const Thresholds thresholds{0.9, 0.1, 5, 7, 0.3};
    EXPECT_EQ(thresholds_from_json(thresholds_to_json(thresholds)), thresholds);
    EXPECT_EQ(thresholds_from_json(nlohmann::json::object()), Thresholds());

    for (const char* text :
         {R"({"weights": "x"})", R"({"phi_max": -1})", R"({"phi_max": "far"})", R"({"exclude_depths": [1]})"}) {
        EXPECT_THROW(settings_from_json(nlohmann::json::parse(text)), std::invalid_argument) << text;
    }
    EXPECT_THROW(thresholds_from_json({{"prior", 1}}), std::invalid_argument);
}

}  // namespace
}  // namespace verdet
