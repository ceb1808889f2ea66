#include "core/analysis/open_survey.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>

#include "core/analysis/instrument_report.h"
#include "core/project/project.h"
#include "core/table/columns.h"
#include "tests/core/surveys.h"

namespace verdet {
namespace {

using formats::Label;

class OpenSurveyTest : public testing::Test {
protected:
    void open_with_project(const formats::Survey& survey) {
        open = OpenSurvey(survey);
        open.take_records({});
        project.attach(open.ledger());
    }

    Sources edit(std::uint32_t source, const std::function<void(formats::Annotation&)>& change) {
        project.edit(open.ledger().keys_of(std::array{source}), change);
        return open.set_ledger(project.ledger());
    }

    std::string cell(const char* column, std::size_t row) const {
        return formats::cell_text(*open.output_table().find(column), row);
    }

    /// Against a survey that is measured afresh.
    void expect_right_results() const {
        const verdet::Setup& setup = open.setup();
        const auto table_of = [&](const Results& results) {
            return result_table(results, {}, setup.method.model.features());
        };
        const Table expected = table_of(classify(open.survey(), setup.method, {.masks = open.masks()}));
        const Table found = table_of(open.results());
        for (std::size_t row = 0; row < found.rows; ++row)
            ASSERT_EQ(test::row_text(found, row), test::row_text(expected, row));
    }

    OpenSurvey open;
    Project project;
};

TEST_F(OpenSurveyTest, ResultsFollowAnySequenceOfMasksAndMethods) {
    // Without Stokes I, a model of the paper's ASKAP set takes spectra to be flat, and the default does not.
    std::vector<Spectrum> spectra = test::small_survey(Results::block_size + 20).read(0, Results::block_size + 20);
    for (Spectrum& spectrum : spectra) spectrum.i = spectrum.di = {};
    open_with_project(formats::Survey(spectra));
    const Model& built_in = Model::evidence();
    Model::Summary summary = built_in.summary();
    summary.recipe.simulation.population = faraday::Population::paper_askap;
    std::vector<ml::Classifier> classifiers;
    classifiers.reserve(ml::all_kinds.size());
    for (const ml::Kind kind : ml::all_kinds) classifiers.push_back(built_in.classifier(kind));
    const std::array<Method, 5> methods{Method{}, Method{ModelChoice(Model(summary, classifiers))},
                                        Method{.classifier = ml::Kind::tsk}, Method{ModelChoice(test::small_model())},
                                        Method{.settings = {.as_given = true}}};
    EXPECT_NE(methods[0].measuring_key(), methods[1].measuring_key());
    EXPECT_EQ(methods[0].measuring_key(), methods[2].measuring_key());

    Random random(5);
    for (std::size_t step = 0; step < 24; ++step) {
        if (random.chance(0.7)) open.set_method(methods[step < methods.size() ? step : random.below(methods.size())]);
        if (random.chance(0.6)) {
            const auto channel = static_cast<std::uint32_t>(random.below(20));
            edit(130 * random.below(3),
                 [&](formats::Annotation& annotation) { annotation.mask.assign(channel % 3 == 0 ? 0 : 1, channel); });
        }
        if (random.chance(0.3)) continue;
        open.classify();
        ASSERT_TRUE(open.up_to_date());
        expect_right_results();
    }
}

TEST_F(OpenSurveyTest, StreamsOnlyWhatIsOutdatedAndKeepsNothing) {
    open_with_project(test::small_survey(3 * Results::block_size));
    const auto streamed = [&](OpenSurvey::Scope scope) {
        std::vector<std::size_t> firsts;
        open.run([&](const ResultBlock& block) { firsts.push_back(block.first / Results::block_size); }, {}, scope);
        return firsts;
    };
    EXPECT_THAT(streamed(OpenSurvey::Scope::everything), testing::UnorderedElementsAre(0, 1, 2));
    EXPECT_EQ(open.results().measured(), 0U);
    open.classify();
    EXPECT_THAT(edit(300, [](formats::Annotation& annotation) { annotation.note = "no mask"; }), testing::IsEmpty());
    EXPECT_THAT(edit(300, [](formats::Annotation& annotation) { annotation.mask = {1}; }), testing::ElementsAre(300));
    EXPECT_FALSE(open.up_to_date());
    EXPECT_THAT(streamed(OpenSurvey::Scope::remasked), testing::ElementsAre(1));
}

TEST_F(OpenSurveyTest, AVettedTableFollowsTheLabels) {
    open_with_project(test::small_survey(40));
    open.classify();
    const std::uint32_t top = ranked(open.table()).front();
    EXPECT_EQ(cell("complex_flag", top), "Y");
    EXPECT_THAT(cell("complex_test", top), testing::StartsWith("Machine learning"));
    for (const auto& [label, flag] :
         {std::pair(Label::simple, "N"), {Label::unsure, "U"}, {Label::bad, "U"}, {Label::complex, "Y"}}) {
        edit(top, [chosen = label](formats::Annotation& annotation) { annotation.label = chosen; });
        EXPECT_EQ(cell("complex_flag", top), flag);
        EXPECT_EQ(cell("complex_test", top), "Inspection");
        EXPECT_EQ(cell("verdict", top), "complex");
    }
}

TEST_F(OpenSurveyTest, TheComplexShareHeedsMasksBeforeAndAfterTheRun) {
    open_with_project(test::small_survey(40));
    const double unmasked = InstrumentReport(open).complex_share;
    for (std::uint32_t source = 0; source < 20; ++source) {
        edit(source, [&](formats::Annotation& annotation) {
            annotation.mask.resize(open.survey().spectrum(source).size() * 3 / 4);
            std::ranges::iota(annotation.mask, 0U);
        });
    }
    const double before_run = InstrumentReport(open).complex_share;
    EXPECT_NE(before_run, unmasked);
    open.classify();
    EXPECT_EQ(InstrumentReport(open).complex_share, before_run);
}

TEST_F(OpenSurveyTest, KnowsWhichColumnsAreOpinions) {
    open_with_project(test::small_survey(2));
    project.set_colleague({"Ana", {}, {{}}});
    open.set_ledger(project.ledger());
    std::vector<std::string> opinions;
    for (const Column& column : open.table().columns) {
        if (column.opinion) opinions.push_back(column.name);
    }
    EXPECT_THAT(opinions,
                testing::UnorderedElementsAre("verdict", "p_complex", "log_odds", "complex_flag", "spice_racs_flag",
                                              "possum_flag", "evidence", "is_complex", "true_screens", "true_kind",
                                              "true_second_rm", "true_second_strength", "true_thickness",
                                              "true_turbulence", "kind", "p_kind", "label_ana", "note_ana"));
}

}  // namespace
}  // namespace verdet
