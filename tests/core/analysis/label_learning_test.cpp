#include "core/analysis/label_learning.h"

#include <gmock/gmock.h>

#include <numeric>

#include "core/explain/explanation.h"
#include "tests/core/surveys.h"

namespace verdet {
namespace {

const OpenSurvey& vetted_survey() {
    static const OpenSurvey classified = [] {
        OpenSurvey open(test::small_survey(2000, 41));
        open.classify();
        return open;
    }();
    return classified;
}

/// A vetter who calls a source complex only if it is, and departs this far from a thin screen.
struct Vetter {
    double least_departure = 0;
    double slip_rate = 0;

    bool calls_complex(std::size_t source) const {
        static const Table truth = vetted_survey().survey().extras();
        return truth.find("is_complex")->number(source) != 0 &&
               vetted_survey().results()[source].measurement.departure >= least_departure;
    }

    /// On the first sources.
    RecordsByRow labels(std::size_t count) const {
        Random random(count);
        std::vector<std::uint32_t> rows(count);
        std::iota(rows.begin(), rows.end(), 0);
        std::vector<formats::Record> records(count);
        for (const std::uint32_t row : rows)
            records[row].annotation.label =
                calls_complex(row) != random.chance(slip_rate) ? formats::Label::complex : formats::Label::simple;
        RecordsByRow placed;
        placed.set(rows, records);
        return placed;
    }

    /// On the sources that no test labels.
    double disagreement(const Model& model, ml::Kind kind = ml::Kind::lr) const {
        constexpr std::size_t first_unseen = 300;
        OpenSurvey open = vetted_survey();
        open.set_method({ModelChoice(model), kind});
        open.classify();
        double wrong = 0;
        for (std::size_t source = first_unseen; source < open.results().size(); ++source)
            wrong += (p_complex_of(open.results()[source]) > 0.5) != calls_complex(source) ? 1 : 0;
        return wrong / static_cast<double>(open.results().size() - first_unseen);
    }
};

TEST(LabelLearning, AVetterWhoIgnoresWeakStructureIsFollowedByEveryClassifier) {
    const Vetter vetter{0.3};
    const auto learnt = learn_from_labels(vetted_survey(), vetter.labels(300), "mine.csv");
    if (!learnt) FAIL();
    const Model stored = Model::from_text(learnt->model.to_text(), "learnt.json");
    const double before = vetter.disagreement(Model::evidence());
    for (const ml::Kind kind : ml::all_kinds)
        EXPECT_LT(vetter.disagreement(stored, kind), before / 2) << ml::kind_name(kind);

    const LabelHistory history = stored.summary().labels.value_or(LabelHistory());
    EXPECT_EQ(history.count() + learnt->left_out, 300);
    EXPECT_EQ(history.start, Model::evidence().recipe().name);
    EXPECT_THAT(history.origin, testing::StartsWith("mine.csv"));
    EXPECT_NEAR(1 - history.agreement_after, vetter.disagreement(stored), 0.04);
    const std::size_t departure = faraday::clue_count;
    EXPECT_EQ(learnt->weights[departure].before, 0);
    EXPECT_GT(learnt->weights[departure].after, 1);
    ASSERT_EQ(learnt->suggestions.size(), 20);
    for (const auto& suggestion : learnt->suggestions) EXPECT_GE(suggestion.source, 300);

    // A bright source with slight structure is now simple, and its explanation does not deny the structure.
    const Results& results = vetted_survey().results();
    std::size_t slight = 0;
    while (results[slight].log_odds < 30 || results[slight].measurement.departure > 0.1) ++slight;
    const Explanation explained = explain(examine(vetted_survey().survey().spectrum(slight),
                                                  {ModelChoice(stored), {}, vetted_survey().method().settings}));
    EXPECT_EQ(explained.verdict, Verdict::simple);
    EXPECT_EQ(explained.contributions.size(), faraday::vetting_feature_count);
    EXPECT_THAT(explained.summary.front().toStdString(), testing::HasSubstr("labels"));
}

TEST(LabelLearning, FewOrCarelessLabelsDoNoHarm) {
    for (const auto& [vetter, count] : {std::pair(Vetter{0}, 20), {Vetter{0, 0.1}, 300}, {Vetter{0.3, 0.1}, 20}}) {
        const auto learnt = learn_from_labels(vetted_survey(), vetter.labels(count), {});
        if (!learnt) FAIL();
        EXPECT_LE(vetter.disagreement(learnt->model), vetter.disagreement(Model::evidence()) + 0.01) << count;
    }
    EXPECT_FALSE(learn_from_labels(vetted_survey(), {}, {}));
}

}  // namespace
}  // namespace verdet
