// A stored model means something only while the features mean what they did. The tables are release 1.0.0's
// `verdet-cli classify` of the pinned spectra. Never remake them: a feature that changes needs a new name.
#include "core/faraday/analysis.h"
#include "core/formats/table_io.h"
#include "core/models/model.h"
#include "tests/core/faraday/instruction_sets.h"
#include "tests/stored/pinned_spectra.h"
#include "tests/support/paths.h"

namespace verdet::test {
namespace {

/// Instruction sets round differently. This is a fifth of a percent in the quantity behind a feature.
constexpr double feature_tolerance = 2e-3;
/// The paper's first feature is a small difference of two depths, in which they were seen to differ by 0.4%.
constexpr double marker_gap_tolerance = 0.02;

/// The numbers that follow a source's name.
std::vector<float> pinned_row(const std::string& file, std::string_view name) {
    const Table table = formats::read_table(source_path("tests/fixtures/release_1/" + file)).table;
    std::vector<float> numbers;
    for (std::size_t row = 0; row < table.rows; ++row) {
        if (table.columns[0].text(row) != name) continue;
        for (std::size_t k = 1; k < table.columns.size(); ++k) {
            numbers.push_back(static_cast<float>(table.columns[k].number(row)));
        }
    }
    return numbers;
}

void expect_pinned_features(const std::string& file, const Recipe& recipe) {
    for (const PinnedSpectrum& source : pinned_spectra) {
        SCOPED_TRACE(source.name);
        const Spectrum spectrum = make_spectrum("", source.columns());
        const std::vector<float> expected = pinned_row(file, source.name);
        faraday::samples::on_every_instruction_set([&] {
            const faraday::Measurement measured = faraday::measure(spectrum, recipe.applied_to({}));
            const std::span<const float> found = measured.features(recipe.features);
            ASSERT_GE(expected.size(), found.size());
            for (std::size_t k = 0; k < found.size(); ++k) {
                const bool is_gap = recipe.features == faraday::FeatureSet::paper && k == 0;
                EXPECT_NEAR(found[k], expected[k], is_gap ? marker_gap_tolerance : feature_tolerance) << k;
            }
        });
    }
}

Model first_model() { return Model::load(source_path("tests/fixtures/model_v1.json")); }

TEST(PinnedFeatures, OfTheEvidence) {
    expect_pinned_features("evidence_features.csv", recipe_like(nullptr, faraday::FeatureSet::evidence));
}

TEST(PinnedFeatures, OfTheClues) { expect_pinned_features("../clue_features.csv", Model::evidence().recipe()); }

TEST(PinnedFeatures, OfAModelThatLearntFromLabels) {
    expect_pinned_features("../vetting_features.csv", recipe_like(nullptr, faraday::FeatureSet::vetting));
}

TEST(PinnedFeatures, OfThePaperAroundThePeak) { expect_pinned_features("paper_features.csv", first_model().recipe()); }

TEST(PinnedFeatures, OfThePaperInItsFixedWindow) {
    Recipe recipe = first_model().recipe();
    recipe.simulation.population = faraday::Population::paper_askap;
    recipe.window = {.half_width_rad_m2 = 100, .samples = 201};
    expect_pinned_features("paper_features_fixed_window.csv", recipe);
}

TEST(PinnedFeatures, GetTheSameScoresFromAModelOfFormat1) {
    const Model model = first_model();
    for (const PinnedSpectrum& source : pinned_spectra) {
        const std::vector<float> row = pinned_row("paper_features.csv", source.name);
        ASSERT_EQ(row.size(), faraday::paper_feature_count + ml::all_kinds.size());
        const auto features = std::span(row).first(faraday::paper_feature_count);
        for (std::size_t k = 0; k < ml::all_kinds.size(); ++k) {
            EXPECT_NEAR(model.classifier(ml::all_kinds[k]).log_odds(features), row[features.size() + k], 1e-3)
                << source.name << " by " << ml::kind_name(ml::all_kinds[k]);
        }
    }
}

}  // namespace
}  // namespace verdet::test
