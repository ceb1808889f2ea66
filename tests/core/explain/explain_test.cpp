#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "core/explain/curves.h"
#include "core/explain/lessons.h"
#include "core/explain/reference.h"
#include "core/explain/simulated_truth.h"
#include "core/explain/summary.h"
#include "core/explain/what_if.h"
#include "core/models/simulate.h"

namespace verdet {
namespace {

using testing::HasSubstr;
using testing::Not;

const BandPtr& sandbox_band() {
    static const BandPtr band = Sandbox().band();
    return band;
}

const Model& sandbox_paper_model() {
    static const Model model = quick_paper_model(sandbox_band());
    return model;
}

Spectrum spectrum_of_screens(std::vector<faraday::Screen> screens, double noise, std::uint64_t seed = 1) {
    Random random(seed);
    return faraday::observe({.screens = std::move(screens), .noise_jy = noise}, sandbox_band(), random);
}

std::string reason_for_screens(std::vector<faraday::Screen> screens, double noise, const Thresholds& thresholds = {}) {
    return explain(examine(spectrum_of_screens(std::move(screens), noise)), thresholds).summary.front().toStdString();
}

TEST(Explanation, ContributionsSumToTheLogOddsForEveryClassifierAndPrior) {
    const faraday::Simulation simulation{faraday::Population::survey, sandbox_band(), 77};
    for (const ModelChoice& model : {ModelChoice(), ModelChoice(sandbox_paper_model())}) {
        for (const ml::Kind kind : ml::all_kinds) {
            for (std::size_t source = 0; source < 6; ++source) {
                const Examination examined = examine(faraday::simulate(simulation, source).spectrum, {model, kind});
                const Explanation even = explain(examined, {.detection_snr = 0});
                const Explanation rare = explain(examined, {.detection_snr = 0, .prior = 0.1});
                double sum = rare.baseline;
                for (const Contribution& contribution : rare.contributions) sum += contribution.log_odds;
                EXPECT_NEAR(sum, rare.log_odds, 1e-9);
                EXPECT_NEAR(rare.p_complex, 1 / (1 + std::exp(-sum)), 1e-9);
                EXPECT_NEAR(rare.baseline - even.baseline, std::log(1.0 / 9), 1e-9);
                // Only rounding is folded into the baseline.
                const auto features = examined.result.measurement.features(model.features());
                const ml::Classifier& classifier = examined.model.classifier(kind);
                EXPECT_NEAR(even.baseline,
                            model.features() == faraday::FeatureSet::clues
                                ? classifier.log_odds(faraday::ClueFeatures{})
                                : classifier.explain(features).baseline,
                            1e-3);
                EXPECT_EQ(opinions_of(examined, {.detection_snr = 0})[static_cast<int>(kind)].p_complex,
                          even.p_complex);
            }
        }
    }
}

TEST(Explanation, TheReasonNamesWhatWasSimulated) {
    EXPECT_THAT(reason_for_screens({{0.2, -100}, {0.042, 83, 1}}, 0.001),
                HasSubstr("A second component at +83 rad m⁻², 21% as strong"));
    EXPECT_THAT(reason_for_screens({{0.2, 50, 0, 5}}, 0.02), HasSubstr("fades and its angle stays straight"));
    EXPECT_THAT(reason_for_screens({{0.05, 200}, {0.004, 0, 1}}, 0.001),
                testing::ContainsRegex("with leakage: 0.(3[89]|4[0-2])%"));
    EXPECT_THAT(reason_for_screens({{0.002, 0}}, 0.0005), HasSubstr("Leakage alone could make this"));
    EXPECT_THAT(reason_for_screens({{0.2, -50}}, 0.02), testing::ContainsRegex("One thin screen at −(49|50)"));
    EXPECT_THAT(reason_for_screens({{0, 0}}, 0.02), HasSubstr("short of the 6 that a detection needs"));
    EXPECT_THAT(reason_for_screens({{0.2, -50}}, 0.02, {.prior = 0.9999}), HasSubstr("more than on the data"));
}

TEST(Explanation, EverySentenceIsCompleteForEveryVerdictAndFeatureSet) {
    const faraday::Simulation simulation{faraday::Population::realistic, sandbox_band(), 78};
    std::vector<Spectrum> spectra{spectrum_of_screens({{0, 0}}, 0.02), spectrum_of_screens({{undefined, 0}}, 0.02)};
    for (std::size_t source = 0; source < 200; ++source)
        spectra.push_back(faraday::simulate(simulation, source).spectrum);
    for (const ModelChoice& model : {ModelChoice(), ModelChoice(sandbox_paper_model())}) {
        std::set<Verdict> met;
        for (const Spectrum& spectrum : spectra) {
            const Examination examined = examine(spectrum, {model, ml::Kind::lr});
            const Explanation explanation = explain(examined);
            met.insert(explanation.verdict);
            EXPECT_EQ(explanation.contributions.empty(), std::isnan(explanation.p_complex));
            EXPECT_EQ(explanation.summary.front(), verdict_reason(examined.result, model.features()));
            for (const QString& sentence : explanation.summary) {
                EXPECT_TRUE(sentence.endsWith('.')) << sentence.toStdString();
                EXPECT_THAT(sentence.toStdString(), Not(testing::ContainsRegex("%[0-9]| – |–%|–\\.|nan")));
            }
        }
        EXPECT_EQ(met.size(), all_verdicts.size());
    }
}

TEST(Explanation, SaysWhatLeakageItWouldTake) {
    const auto summary_for = [](std::vector<faraday::Screen> screens) {
        return explain(examine(spectrum_of_screens(std::move(screens), 0.001))).summary.at(1).toStdString();
    };
    EXPECT_THAT(summary_for({{0.2, 150}, {0.04, 0, 1}}),
                testing::ContainsRegex("only at (3.9|4.0|4.1)% of Stokes I, and 0.30% is assumed"));
    EXPECT_THAT(summary_for({{0.2, 300}, {0.1, 500, 1}}), HasSubstr("No smooth leakage could do this"));
}

TEST(Explanation, AccountsAddUpAndNoClueCountsAgainstComplexity) {
    const faraday::Simulation simulation{faraday::Population::observed, sandbox_band(), 79};
    for (std::size_t source = 0; source < 150; ++source) {
        for (const ml::Kind kind : {ml::Kind::lr, ml::Kind::xgb}) {
            const Examination examined = examine(faraday::simulate(simulation, source).spectrum, {{}, kind});
            const Explanation explanation = explain(examined, {.detection_snr = 0});
            for (const Contribution& contribution : explanation.contributions) EXPECT_GE(contribution.log_odds, -1e-4);
            double sum = 0;
            for (const Account& account : explanation.accounts) sum += account.probability;
            EXPECT_NEAR(sum, 1, 1e-9);
            if (explanation.summary.front().contains("as noise alone can")) {
                EXPECT_LE(examined.result.measurement.evidence.second_gain_chi2, hint_chi2);
            }
        }
    }
}

TEST(Explanation, NoiseSeldomReachesTheLevelOfAHint) {
    int hints = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        hints += faraday::measure(spectrum_of_screens({{0.2, 30}}, 0.05, seed)).evidence.second_gain_chi2 > hint_chi2;
    }
    EXPECT_THAT(hints, testing::AllOf(testing::Gt(20), testing::Lt(90)));
}

TEST(WhatIf, NoiseAndErrorBarsGrowTogether) {
    const Spectrum spectrum = spectrum_of_screens({{0.2, 30}}, 0.005);
    const faraday::Inspection real = faraday::inspect(spectrum);
    const faraday::Measurement poorer = faraday::measure(degraded(spectrum, real, {.snr_share = 0.1}));
    EXPECT_NEAR(poorer.peak.snr, real.measurement.peak.snr / 10, 3);
    EXPECT_FALSE(poorer.has(faraday::Flag::noise_rescaled));
}

TEST(WhatIf, MasksTakeTheirShareFromTheChosenPart) {
    const Spectrum spectrum = spectrum_of_screens({{0.2, 30}}, 0.005);
    const faraday::Inspection real = faraday::inspect(spectrum, {}, std::array<std::uint32_t, 1>{70});
    const auto masked = [&](WhatIf::Part part) {
        const auto measured = faraday::measure(degraded(spectrum, real, {.masked_share = 0.25, .masked_part = part}));
        EXPECT_EQ(measured.channels_used, 108);
        return std::pair(std::lround(measured.min_freq_hz / 1e6), std::lround(measured.max_freq_hz / 1e6));
    };
    EXPECT_THAT(masked(WhatIf::Part::low_end), testing::Pair(872, 1088));
    EXPECT_THAT(masked(WhatIf::Part::high_end), testing::Pair(800, 1016));
    EXPECT_THAT(masked(WhatIf::Part::middle), testing::Pair(800, 1088));
    EXPECT_LT(masked(WhatIf::Part::scattered).first, 820);
}

TEST(FeatureCurves, TheArrowsOfTheTransportHaveTheFeatureAsTheirRmsLength) {
    const Examination examined =
        examine(spectrum_of_screens({{0.2, -60}, {0.15, 90}}, 0.01), {ModelChoice(sandbox_paper_model())});
    double sum = 0;
    for (const Move& move : transport_plan(examined.inspection.simple_fit, 500))
        sum += std::pow(move.to_rad_m2 - move.from_rad_m2, 2);
    const float feature =
        examined.result.measurement.paper_features[static_cast<int>(faraday::PaperFeature::transport_distance)];
    EXPECT_NEAR(std::sqrt(sum / 500) / std::exp(feature), 1, 0.02);
}

TEST(FeatureCurves, TheAlignedAmplitudeOfAFaintScreenHasNoNoiseBias) {
    const faraday::Inspection seen = faraday::inspect(spectrum_of_screens({{0.1, 30}}, 0.1));
    const Binned bins = binned(seen, over_thin_screen(seen), thin_screen_of(seen), 5);
    EXPECT_NEAR(std::reduce(bins.along.begin(), bins.along.end()) / 5, 0, 0.02);
    EXPECT_NEAR(bins.error[2] * seen.measurement.peak.fraction, 0.1 / std::sqrt(29), 0.003);
}

TEST(Reference, NeighboursShareAPlainSourcesTruth) {
    const Reference reference(Model::evidence(), sandbox_band());
    const auto around = [&](std::vector<faraday::Screen> screens) {
        return reference.neighbours(
            faraday::measure(spectrum_of_screens(std::move(screens), 0.02)).features(faraday::FeatureSet::clues));
    };
    EXPECT_LE(around({{0.2, 30}}).complex, 4);
    EXPECT_GE(around({{0.2, 30}, {0.1, 150}}).complex, 24);
    EXPECT_TRUE(reference.serves(Model::evidence(), *even_band(805e6, 1080e6, 140)));
    EXPECT_FALSE(reference.serves(Model::evidence(), *even_band(900e6, 1670e6, 140)));
    EXPECT_FALSE(reference.serves(sandbox_paper_model(), *sandbox_band()));
}

TEST(Lessons, EachChallengeIsOpenAtFirstAndMetByDoingWhatItSays) {
    const std::vector<std::function<void(Sandbox&)>> deeds{
        [](Sandbox& s) { s.screens[0].depth_rad_m2 = -160; },
        [](Sandbox& s) { s.screens[0].depth_rad_m2 = -122; },
        [](Sandbox& s) { s.screens[0].depth_rad_m2 = 49; },
        [](Sandbox& s) { s.screens[1].depth_rad_m2 = s.screens[0].depth_rad_m2 + 1; },
        [](Sandbox& s) { s.low_mhz = 600; },
        [](Sandbox& s) { s.screens[1].depth_rad_m2 = -30; },
        [](Sandbox& s) { s.screens[1].amplitude = 0.2; },
        [](Sandbox& s) { s.noise = 0.2; },
        [](Sandbox& s) { s.noise = 0.03; },
        [](Sandbox& s) { s.screens[0].external_sigma_rad_m2 = 4; },
        [](Sandbox& s) { s.leakage = 0.05; },
        [](Sandbox& s) { s.ripple = 0.05, s.screens[0].depth_rad_m2 = -260; },
        [](Sandbox& s) { s.screens[1].amplitude = 0.08; },
        [](Sandbox& s) { s.screens = {{0.2, 0, 1.6}, {0.04, 16, 0}}, s.noise = 0.05; },
    };
    const std::vector<Lesson> all = lessons();
    ASSERT_EQ(all.size(), deeds.size());
    for (std::size_t k = 0; k < all.size(); ++k) {
        Sandbox scene = all[k].scene;
        const auto is_met = [&] {
            return all[k].is_met(observe(scene, scene.band(), sandbox_paper_model(), all[k].classifier()));
        };
        EXPECT_FALSE(is_met()) << all[k].title.toStdString();
        deeds[k](scene);
        EXPECT_TRUE(is_met()) << all[k].title.toStdString();
    }
}

TEST(Lessons, ThatOfTurbulenceIsCaptionedAsFading) {
    const std::vector<Lesson> all = lessons();
    Sandbox scene = std::ranges::find(all, "Thick and turbulent screens", &Lesson::title)->scene;
    for (const auto& [thickness, sigma] : {std::pair(0, 3), {0, 5}, {0, 8}, {8, 0}, {15, 0}}) {
        scene.screens[0].thickness_rad_m2 = thickness;
        scene.screens[0].external_sigma_rad_m2 = sigma;
        const QString caption = observe(scene, scene.band()).evidence.explanation.summary.front();
        EXPECT_THAT(caption.toStdString(), testing::HasSubstr("turbulent or thick")) << thickness << ' ' << sigma;
        EXPECT_EQ(scene.truth(), sigma > 0 ? "In truth: a turbulent screen" : "In truth: a thick screen");
    }
}

TEST(Sandbox, TheTelescopesErrorsAreNotTakenForTheSky) {
    for (const auto& [leakage, ripple] : {std::pair(0.01, 0.0), {0.08, 0.0}, {0.0, 0.01}, {0.0, 0.08}, {0.04, 0.04}}) {
        const Sandbox scene{.screens = {{0.12, 140, 0.5}}, .noise = 0.005, .leakage = leakage, .ripple = ripple};
        const Explanation explanation = observe(scene, scene.band()).evidence.explanation;
        EXPECT_EQ(explanation.kind, faraday::Kind::leakage) << leakage << ' ' << ripple;
    }
}

TEST(SimulatedTruth, NamesWhatMadeASourceComplex) {
    TruthColumns columns;
    columns.add({true, {{0.02, 80}, {0.1, -12}}, 50, faraday::Kind::screens});
    columns.add({true, {{.depth_rad_m2 = 5, .external_sigma_rad_m2 = 3}}, 50, faraday::Kind::thick});
    columns.add({true, {{.depth_rad_m2 = 10, .thickness_rad_m2 = 20}}, 50, faraday::Kind::thick});
    columns.add({false, {{}}, 50, faraday::Kind::leakage});
    const Table table = std::move(columns).table();
    const auto text = [&](std::size_t source) {
        return simulated_truth(table, source).value_or(SimulatedTruth()).text.toStdString();
    };
    EXPECT_THAT(text(0),
                testing::HasSubstr("brightest at −12.0 rad m⁻². The next is at +80.0 rad m⁻², and 20% as strong"));
    EXPECT_THAT(text(1), testing::HasSubstr("Turbulence of σ = 3.0"));
    EXPECT_THAT(text(2), testing::HasSubstr("at +20.0 rad m⁻². A slab 20 rad m⁻² thick"));
    EXPECT_THAT(text(3), testing::HasSubstr("leaks"));
    EXPECT_FALSE(simulated_truth(Table{1}, 0));
}

}  // namespace
}  // namespace verdet
