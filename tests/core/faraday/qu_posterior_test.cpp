#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iostream>

#include "tests/core/faraday/qu_oracle.h"
#include "tests/core/faraday/qu_sources.h"

namespace verdet::faraday {
namespace {

QuRequest posterior_of(std::initializer_list<const char*> names, QuPriors priors = {}) {
    QuRequest request{.models = {}, .posterior = true, .priors = std::move(priors), .as_given = true};
    for (const char* name : names) request.models.push_back(qu_model(name));
    return request;
}

Inspection seen_as_given(const std::vector<QuScreen>& screens, double noise, std::uint64_t seed,
                         std::size_t channels = 24) {
    Random random(seed);
    return inspect(observe_components(screens, even_band(900e6, 1670e6, channels), noise, random), {.as_given = true});
}

struct EvidenceCase {
    const char* name;
    std::vector<QuScreen> screens;
    double snr;
};

TEST(QuPosterior, EvidencesAreThoseOfBruteForce) {
    const std::vector<EvidenceCase> cases{{"faint thin", {{{0.1, 40, 0.02}}}, 6},
                                          {"bright thin", {{{0.1, 40, 0.02}}}, 100},
                                          {"bright turbulent", {{{0.1, -70, 1, 8}}}, 100},
                                          {"faint pair", {{{0.1, 90, 1}}, {{0.06, -30, 2}}}, 8},
                                          {"bright pair", {{{0.1, 90, 1}}, {{0.06, -30, 2}}}, 100},
                                          {"close pair", {{{0.1, 30, 1}}, {{0.08, 18, 1.3}}}, 40}};
    const std::size_t repeats = qu_trials(1) > 5 ? 3 : 1;
    for (std::size_t trial = 0; trial < repeats * cases.size(); ++trial) {
        const auto& [name, screens, snr] = cases[trial % cases.size()];
        const Inspection seen = seen_as_given(screens, 0.1 * std::sqrt(24.0) / snr, trial);
        std::cout << name;
        for (const QuFit& fit : fit_qu(seen, posterior_of({"m1", "m2", "m11"}, {.rm_tools = true}))) {
            const double miss = fit.posterior->log_evidence -
                                brute_force_log_evidence(seen, fit.model.name,
                                                         {screens.front().depth_rad_m2, screens.back().depth_rad_m2});
            std::cout << ", " << fit.model.name << " off by " << miss;
            EXPECT_LT(std::abs(miss), 0.25) << name << ' ' << fit.model.name;
            EXPECT_TRUE(fit.posterior->converged) << name << ' ' << fit.model.name;
        }
        std::cout << '\n';
    }
}

class QuPosteriorOfAPair : public testing::Test {
protected:
    Inspection seen = seen_as_given({{{0.1, 90, 0.003}}, {{0.06, -30, 2}}}, 0.02, 1, 64);
};

TEST_F(QuPosteriorOfAPair, ItIsSeededAndIndependentOfTheOtherModels) {
    QuRequest request = posterior_of({"m11"});
    const QuFit alone = fit_qu(seen, request).at(0);
    const auto among = fit_qu(seen, posterior_of({"m2", "m1", "m11"}));
    EXPECT_EQ(among[0].posterior->log_evidence, alone.posterior->log_evidence);
    EXPECT_EQ(among[0].parameters[2].quantiles, alone.parameters[2].quantiles);
    EXPECT_NEAR(among[0].posterior->probability, 1, 1e-9);
    request.seed = 2;
    const double other = fit_qu(seen, request)[0].posterior->log_evidence;
    EXPECT_NE(other, alone.posterior->log_evidence);
    EXPECT_NEAR(other, alone.posterior->log_evidence, 0.1);
}

TEST_F(QuPosteriorOfAPair, AnglesWrapAndIntervalsAgreeWithTheCurvature) {
    const QuFit fit = fit_qu(seen, posterior_of({"m11"})).at(0);
    for (const QuParameter& parameter : fit.parameters) {
        EXPECT_NEAR((parameter.quantiles[2] - parameter.quantiles[0]) / 2 / parameter.error, 1, 0.12) << parameter.name;
    }
    EXPECT_THAT(fit.parameters[1].quantiles[1], testing::AllOf(testing::Ge(0), testing::Lt(180)));
    EXPECT_LT(std::abs(std::remainder(fit.parameters[1].quantiles[1], 180)), 8);
}

TEST_F(QuPosteriorOfAPair, NarrowerPriorsRaiseTheEvidenceByTheirVolume) {
    const auto evidence = [&](const char* formula) {
        return fit_qu(seen, posterior_of({formula}, {.rm_tools = true})).at(0).posterior->log_evidence;
    };
    const double wide = evidence("m11");
    EXPECT_NEAR(evidence("thin:RM=50..150+thin:RM=-100..0") - wide, std::log(22 * 22 / 2.0), 0.1);
    // The first amplitude and angle are now sampled, not integrated.
    EXPECT_NEAR(evidence("thin:fracPol=0.05..0.15:psi0=-30..30+thin") - wide, std::log(10 * 3 / 4.0), 0.1);
    EXPECT_NEAR(evidence("thin:RM=50..150:fracPol=0.05..0.15+thin:fracPol=0..0.5") - wide, std::log(22 * 10 * 2 / 4.0),
                0.1);
    EXPECT_TRUE(std::isfinite(evidence("thin:RM=90+thin:RM=-30")));
}

TEST_F(QuPosteriorOfAPair, AnUnknownNoiseLevelWidensThePosteriorOfErrorBarsThatAreTooSmall) {
    seen.instrument.levels = {};
    QuRequest request = posterior_of({"m11"});
    const QuFit right = fit_qu(seen, request).at(0);
    request.as_given = false;
    EXPECT_NEAR(fit_qu(seen, request)[0].posterior->log_evidence, right.posterior->log_evidence - 0.7, 1);
    for (ChannelView& channel : seen.channels) channel.dq = channel.du /= 2;
    const QuFit wrong = fit_qu(seen, request).at(0);
    EXPECT_NEAR(wrong.outlines[0].centre_rad_m2.error / right.outlines[0].centre_rad_m2.error, 0.95, 0.15);
    EXPECT_TRUE(wrong.poor());
}

TEST_F(QuPosteriorOfAPair, InstrumentTermsAreIntegratedOut) {
    const QuRequest request = posterior_of({"m11"});
    Nuisance leakage{false, ChannelCurve(seen.channels.size(), 0.004F)}, gain{true, ChannelCurve(seen.channels.size())};
    std::fill_n(gain.shape.begin(), gain.shape.size() / 2, 0.05F);
    for (const Nuisance& nuisance : {leakage, gain}) {
        // The oracle undoes the term at each of many strengths. A gain also scales the noise, and so the density.
        const double plain = fit_qu(seen, request)[0].posterior->log_evidence;
        double mean = 0;
        for (int step = -6; step <= 6; ++step) {
            Inspection undone = seen;
            double log_jacobian = 0;
            for (std::size_t c = 0; c < seen.channels.size(); ++c) {
                ChannelView& channel = undone.channels[c];
                const float term = 0.6F * step * nuisance.shape[c].real(), factor = nuisance.multiplies ? 1 + term : 1;
                channel.polarisation =
                    nuisance.multiplies ? channel.polarisation / factor : channel.polarisation - term;
                channel.dq = channel.du /= factor;
                log_jacobian -= 2 * std::log(factor);
            }
            mean += 0.6 / std::sqrt(2 * pi) *
                    std::exp(fit_qu(undone, request)[0].posterior->log_evidence + log_jacobian - plain -
                             0.18 * step * step);
        }
        Inspection allowing = seen;
        allowing.nuisances = {nuisance};
        const QuFit fit = fit_qu(allowing, request)[0];
        EXPECT_NEAR(fit.posterior->log_evidence - plain, std::log(mean), 0.1) << nuisance.multiplies;
        EXPECT_EQ(fit.instrument.size(), seen.channels.size());
    }
}

TEST_F(QuPosteriorOfAPair, ASearchStopsWhenTheEvidenceDoes) {
    QuRequest request = posterior_of({});
    request.search = true;
    const auto fits = fit_qu(seen, request);
    EXPECT_EQ(fits.at(0).model.name, "m11");
    EXPECT_TRUE(std::ranges::none_of(fits, [](const QuFit& fit) { return fit.screens.size() == 4; }));
}

TEST_F(QuPosteriorOfAPair, SamplingCanBeCancelled) {
    std::stop_source stop;
    const Control control{stop.get_token(), [&](double) { stop.request_stop(); }};
    EXPECT_THROW(fit_qu(seen, posterior_of({"m1", "thin+slab+slab+slab"}), control), Cancelled);
}

TEST(QuPosterior, PriorsThatLeaveNoRoomForTheDataDoNotConverge) {
    const QuFit fit = fit_qu(seen_as_given({{{3, 40, 1}}}, 0.01, 1),
                             posterior_of({"m1"}, {.rm_tools = true, .ranges = {{"RM_radm2", {39, 41}}}}))
                          .at(0);
    EXPECT_FALSE(fit.posterior->converged);
    EXPECT_TRUE(fit.poor());
}

}  // namespace
}  // namespace verdet::faraday
