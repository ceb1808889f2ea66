#include "core/models/model.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/faraday/analysis.h"
#include "core/models/paper_models.h"
#include "tests/core/surveys.h"
#include "tests/support/paths.h"

namespace verdet {
namespace {

using formats::FormatError;
using test::small_model;
using testing::HasSubstr;

std::string refusal_of(const std::string& text) {
    try {
        Model::from_text(text, "some.json");
    } catch (const FormatError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Model, SurvivesItsFile) {
    const Model& model = small_model();
    const Model copy = Model::from_text(model.to_text(), "copy");
    EXPECT_EQ(copy.to_text(), model.to_text());
    EXPECT_EQ(*copy.recipe().simulation.band, *model.recipe().simulation.band);

    // The file alone gives back the held-out examples, and so the scores.
    const Examples held_out = simulate_examples(copy.recipe(), copy.recipe().first_held_out(), 600);
    for (const ml::Kind kind : ml::all_kinds) {
        EXPECT_EQ(score(copy.classifier(kind), held_out).log_loss, model.scores(kind).log_loss);
        EXPECT_GT(model.scores(kind).confusion.accuracy(), 0.8);
    }
}

TEST(Model, TheBuiltInOneIsTheShippedFile) {
    const Model file = Model::load(test::source_path("resources/models/evidence.json"));
    EXPECT_TRUE(file.to_text() == Model::evidence().to_text());
    EXPECT_EQ(file.features(), faraday::FeatureSet::clues);
    EXPECT_EQ(file.recipe().simulation.band, nullptr);
}

/// Never remake this fixture: every later version must read it.
TEST(Model, OpensFormatVersion1) {
    const Model model = Model::load(test::source_path("tests/fixtures/model_v1.json"));
    const std::array<float, 5> features{1, -3.5F, -3.4F, 3, -3.5F};
    const std::array expected{4.6218F, 0.5421F, 13.5626F, 10.6213F};
    for (const ml::Kind kind : ml::all_kinds) {
        EXPECT_NEAR(model.classifier(kind).log_odds(features), expected[static_cast<std::size_t>(kind)], 1e-3);
    }
}

TEST(Model, RefusesANewerVersionByName) {
    auto json = nlohmann::json::parse(small_model().to_text());
    json["format_version"] = 7;
    EXPECT_THAT(refusal_of(json.dump()), testing::AllOf(HasSubstr("some.json"), HasSubstr("version 7")));
}

TEST(Model, NamesTheDamagedKey) {
    const auto sound = nlohmann::json::parse(small_model().to_text());
    for (const auto& item : sound.items()) {
        if (item.key().starts_with("format") || item.key() == "verdet_version") continue;
        auto missing = sound;
        missing.erase(item.key());
        EXPECT_THAT(refusal_of(missing.dump()), HasSubstr(item.key()));
        missing[item.key()] = -1.5;
        EXPECT_THAT(refusal_of(missing.dump()), HasSubstr("damaged")) << item.key();
    }
    auto swapped = sound;
    swapped["classifier_lr"] = sound["classifier_mlp"];
    EXPECT_THAT(refusal_of(swapped.dump()), HasSubstr("classifier_lr"));
}

TEST(Model, RefusesWhatIsNoModel) {
    const std::string text = small_model().to_text();
    for (const std::string& other :
         {std::string(), std::string("[1]"), std::string("{}"), text.substr(0, text.size() / 2),
          std::string(100'000, '[') + std::string(100'000, ']')}) {
        EXPECT_THAT(refusal_of(other), HasSubstr("some.json"));
    }
    EXPECT_THROW(Model::load("no/such/model.json"), FormatError);
    EXPECT_THROW(Model::load(test::source_path("tests")), FormatError);
}

TEST(Model, KnowsItsTrainingRange) {
    std::vector<float> features;
    for (const FeatureRange& range : small_model().summary().ranges) features.push_back(range.high);
    EXPECT_TRUE(small_model().covers(features));
    features[3] += 0.1F * (features[3] - small_model().summary().ranges[3].low);
    EXPECT_FALSE(small_model().covers(features));
}

TEST(Examples, CanBeDrawnAgainOneByOne) {
    const Recipe recipe = recipe_like(nullptr, faraday::FeatureSet::evidence);
    const Examples examples = simulate_examples(recipe, 1000, 40).usable();
    ASSERT_GT(examples.size(), 20);
    const faraday::Simulated source = faraday::simulate(recipe.simulation, examples.sources[17]);
    EXPECT_EQ(source.truth.is_complex, examples.labels[17] == 1);
    // In use, more is measured than in training; the features must not notice.
    EXPECT_THAT(faraday::measure(source.spectrum).evidence_features,
                testing::ElementsAreArray(examples.features.row(17)));
}

TEST(Examples, AnUndetectedSourceCountsAsSimple) {
    Examples examples = simulate_examples(small_model().recipe(), 0, 10);
    examples.labels.assign(10, 1);
    const ml::Classifier& classifier = small_model().classifier(ml::Kind::lr);
    std::ranges::fill(examples.features.values().subspan(5), undefined);
    EXPECT_GE(score(classifier, examples).confusion.false_negatives, 9);
}

TEST(PaperRecipe, IsThePapersOwnOnItsBands) {
    for (const auto preset : {faraday::Preset::askap, faraday::Preset::atca}) {
        const Recipe recipe = paper_recipe(*faraday::band_of(preset));
        EXPECT_EQ(recipe.simulation.population, faraday::population_of(preset));
        EXPECT_EQ(recipe.window, faraday::paper_window_of(preset));
    }
}

TEST(PaperRecipe, IsSharedByNearlyEqualBandsAndKeepsTheResolution) {
    Band band = *faraday::band_of(faraday::Preset::possum);
    const std::string name = paper_recipe(band).name;
    band.freq_hz.erase(band.freq_hz.begin() + 100, band.freq_hz.begin() + 120);
    band.freq_hz.pop_back();
    EXPECT_EQ(paper_recipe(band).name, name);
    EXPECT_EQ(paper_recipe(*even_band(800e6, 1087e6, 72)).name, name);
    EXPECT_NE(paper_recipe(*even_band(900e6, 1670e6, 288)).name, name);

    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const double low_hz = random.log_uniform(50e6, 8e9);
        const BandPtr real = even_band(low_hz, low_hz * (1 + random.log_uniform(0.01, 2)), 4 + random.below(2000));
        const double ratio =
            faraday::resolution_rad_m2(*paper_recipe(*real).simulation.band) / faraday::resolution_rad_m2(*real);
        EXPECT_NEAR(ratio, 1, 0.16);
    }
}

}  // namespace
}  // namespace verdet
