#include "core/faraday/qu_fit/qu_fit.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iostream>
#include <map>

#include "core/common/parallel.h"
#include "tests/core/faraday/instruction_sets.h"
#include "tests/core/faraday/qu_sources.h"

namespace verdet::faraday {
namespace {

/// What RM-Tools' models have in common: their screens are all of one kind.
struct QuForm {
    explicit QuForm(const QuModel& model)
        : screens(model.components.size()),
          external(model.components[0].has(QuQuantity::external)),
          shared(model.components[0].foreground == QuComponent::Foreground::shared),
          thick(model.components[0].has(QuQuantity::thickness)),
          internal(model.components[0].has(QuQuantity::internal)) {}

    std::size_t screens;
    bool external, shared, thick, internal;
};

int number_of(const QuModel& model) { return static_cast<int>(&model - rm_tools_models().data()); }

std::vector<Screen> draw_qu_screens(const QuModel& model, const Band& band, Random& random) {
    const QuForm form(model);
    const double width = resolution_rad_m2(band), fading = 1 / band.lambda2_m2(0);
    std::vector<Screen> screens(form.screens);
    double depth = random.uniform(-6, 8) * width;
    const std::size_t strongest = random.below(form.screens);
    for (std::size_t k = 0; k < form.screens; ++k) {
        Screen& screen = screens[k];
        screen = {k == strongest ? 0.1 : random.uniform(0.02, 0.1), depth, random.uniform(0, pi)};
        depth -= random.uniform(0.4, 3) * width;
        if (form.external) screen.external_sigma_rad_m2 = random.uniform(0.3, 1.2) * fading;
        if (form.shared) screen.external_sigma_rad_m2 = screens[0].external_sigma_rad_m2;
        if (form.thick) screen.thickness_rad_m2 = random.uniform(0.8, 7) * fading;
        if (form.internal) screen.internal_sigma_rad_m2 = random.uniform(0.3, 1.5) * fading;
    }
    return screens;
}

Spectrum without_stokes_i(const Spectrum& spectrum) {
    return changed(spectrum, [](SpectrumColumns& columns) { columns.i = columns.di = {}; });
}

double chi2_of(const Inspection& seen, const std::function<std::complex<double>(double)>& model) {
    double sum = 0;
    for (const ChannelView& channel : seen.channels) {
        if (channel.state != ChannelState::used) continue;
        const auto residual = std::complex<double>(channel.polarisation) - model(channel.lambda2_m2);
        sum += std::pow(residual.real() / channel.dq, 2) + std::pow(residual.imag() / channel.du, 2);
    }
    return sum;
}

QuFit fit_one(const Inspection& seen, const QuModel& model) { return fit_qu(seen, {{model}}).at(0); }

/// The share of trials for which each of the outcomes held.
template <std::size_t N>
std::array<double, N> shares(std::size_t trials, const std::function<std::array<bool, N>(std::size_t)>& trial) {
    std::vector<std::array<bool, N>> outcomes(trials);
    parallel_blocks(trials, 1, [&](std::size_t k, std::size_t) { outcomes[k] = trial(k); });
    std::array<double, N> result{};
    for (std::size_t n = 0; n < N; ++n) {
        result[n] = static_cast<double>(std::ranges::count_if(outcomes, [n](const auto& o) { return o[n]; })) / trials;
    }
    return result;
}

TEST(QuFit, BrightSourcesOfEveryModelAreFittedToTheNoise) {
    double at_noise_mean = 0, global_mean = 0;
    for (const QuModel& model : rm_tools_models()) {
        const auto [at_noise, global, chosen] = shares<3>(qu_trials(1), [&](std::size_t trial) {
            Random random(11 + number_of(model), trial);
            const auto screens = draw_qu_screens(model, *qu_band(trial), random);
            const Inspection seen =
                inspect(observe_at_snr(screens, qu_band(trial), random.log_uniform(50, 3000), random));
            const auto fits = fit_qu(seen);
            const double truth = chi2_of(seen, [&](double l2) { return polarisation(screens, l2); });
            const QuFit& own = *std::ranges::find(fits, model.name, [](const QuFit& fit) { return fit.model.name; });
            const double dof = fits[0].degrees_of_freedom;
            return std::array{fits[0].chi2 < dof + 3 * std::sqrt(2 * dof),
                              own.reduced_chi2 * own.degrees_of_freedom < truth + 1, fits[0].model.name == model.name};
        });
        std::cout << model.name << ": at the noise level " << at_noise << ", as good as the truth " << global
                  << ", ranked first " << chosen << '\n';
        at_noise_mean += at_noise / rm_tools_models().size();
        global_mean += global / rm_tools_models().size();
    }
    EXPECT_GE(at_noise_mean, 0.98 - 1e-9);
    EXPECT_GE(global_mean, 0.96 - 1e-9);
}

TEST(QuFit, ThinSourcesGetM1WithOrWithoutStokesI) {
    for (const bool has_stokes_i : {true, false}) {
        const auto [thin] = shares<1>(qu_trials(5), [&](std::size_t trial) {
            Random random(31, trial);
            const auto screens = draw_qu_screens(qu_model("m1"), *qu_band(trial), random);
            const Spectrum spectrum =
                observe_at_snr(screens, qu_band(trial), random.log_uniform(8, 3000), random, random.uniform(-1.5, 0.3));
            return std::array{fit_qu(inspect(has_stokes_i ? spectrum : without_stokes_i(spectrum)))[0].model.name ==
                              "m1"};
        });
        std::cout << (has_stokes_i ? "with" : "without") << " Stokes I: m1 ranked first " << thin << '\n';
        EXPECT_GE(thin, 0.95);
    }
}

std::map<std::string, double> true_parameters(const QuModel& model, const std::vector<Screen>& screens) {
    std::map<std::string, double> truth;
    for (std::size_t k = 0; k < screens.size(); ++k) {
        const std::string n = screens.size() > 1 ? std::to_string(k + 1) : "";
        truth["fracPol" + n] = screens[k].amplitude;
        truth["psi0" + n + "_deg"] = screens[k].angle_rad / rad_per_deg;
        truth[model.name == "m12" ? "RM_screen" : "RM" + n + "_radm2"] = screens[k].depth_rad_m2;
        truth["deltaRM" + n + "_radm2"] = screens[k].thickness_rad_m2;
        truth["sigmaRM" + n + "_radm2"] = screens[k].external_sigma_rad_m2;
    }
    truth["sigmaRM_radm2_FG"] = screens[0].external_sigma_rad_m2;
    truth["sigmaRM_radm2"] =
        QuForm(model).internal ? screens[0].internal_sigma_rad_m2 : screens[0].external_sigma_rad_m2;
    return truth;
}

TEST(QuFit, ErrorBarsCoverTheTruthAtTheStatedRate) {
    double one_sigma_mean = 0;
    for (const QuModel& model : rm_tools_models()) {
        double count = 0, one_sigma = 0, two_sigma = 0;
        for (std::size_t trial = 0; trial < qu_trials(2); ++trial) {
            Random random(51 + number_of(model), trial);
            const auto screens = draw_qu_screens(model, *qu_band(trial), random);
            const auto truth = true_parameters(model, screens);
            const Spectrum spectrum = observe_at_snr(screens, qu_band(trial), random.log_uniform(200, 3000), random);
            for (const QuParameter& parameter : fit_one(inspect(spectrum), model).parameters) {
                double miss = parameter.value - truth.at(parameter.name);
                if (parameter.name.ends_with("_deg")) miss = std::remainder(miss, 180);
                ++count;
                one_sigma += std::abs(miss) < parameter.error;
                two_sigma += std::abs(miss) < 2 * parameter.error;
            }
        }
        std::cout << model.name << ": within 1σ " << one_sigma / count << ", within 2σ " << two_sigma / count << '\n';
        one_sigma_mean += one_sigma / count / rm_tools_models().size();
    }
    EXPECT_NEAR(one_sigma_mean, 0.683, 0.07);
}

class QuFitOfTwoScreens : public testing::Test {
protected:
    Random random{5};
    std::vector<Screen> screens{{0.05, 130, 0.3}, {0.1, 20, 3.1}};
    Spectrum spectrum = observe_at_snr(screens, qu_band(1), 200, random);
};

TEST_F(QuFitOfTwoScreens, NamesAndOrderAreThoseOfRmTools) {
    std::map<std::string, std::string> names;
    for (const QuFit& fit : fit_qu(inspect(spectrum))) {
        for (const QuParameter& parameter : fit.parameters) names[fit.model.name] += parameter.name + ' ';
        EXPECT_TRUE(std::ranges::is_sorted(fit.screens, std::greater(), &Screen::depth_rad_m2));
        double total = 0;
        for (const Screen& screen : fit.screens) {
            EXPECT_THAT(screen.angle_rad, testing::AllOf(testing::Ge(0), testing::Lt(pi)));
            total += screen.amplitude;
        }
        EXPECT_LE(total, 1) << fit.model.name;
    }
    EXPECT_EQ(names.size(), 10);
    EXPECT_EQ(names["m2"], "fracPol psi0_deg RM_radm2 sigmaRM_radm2 ");
    EXPECT_EQ(names["m3"], "fracPol1 psi01_deg RM1_radm2 fracPol2 psi02_deg RM2_radm2 sigmaRM_radm2 ");
    EXPECT_EQ(names["m12"], "fracPol psi0_deg RM_screen deltaRM_radm2 sigmaRM_radm2 sigmaRM_radm2_FG ");
}

TEST_F(QuFitOfTwoScreens, ReportedScreensGiveTheReportedChi2) {
    for (const Spectrum& each : {spectrum, without_stokes_i(spectrum)}) {
        const Inspection seen = inspect(each, {.as_given = true});
        for (const QuFit& fit : fit_qu(seen)) {
            EXPECT_NEAR(chi2_of(seen, [&](double l2) { return fit.at({&l2, 1})[0]; }), fit.chi2, 1e-6 * fit.chi2)
                << fit.model.name;
            EXPECT_EQ(fit_one(seen, fit.model).chi2, fit.chi2);
        }
    }
}

TEST_F(QuFitOfTwoScreens, WrongErrorBarsChangeChi2ButNeitherRankNorErrors) {
    const QuFit right = fit_qu(inspect(spectrum))[0];
    const QuFit wrong = fit_qu(inspect(changed(spectrum, [](SpectrumColumns& columns) {
        for (std::size_t c = 0; c < columns.dq.size(); ++c) columns.dq[c] = columns.du[c] /= 3;
    })))[0];
    ASSERT_EQ(right.model.name, "m11");
    ASSERT_EQ(wrong.model.name, "m11");
    EXPECT_NEAR(wrong.chi2 / right.chi2, 9, 0.1);
    EXPECT_NEAR(wrong.parameters[2].error / right.parameters[2].error, 1, 0.15);
}

TEST_F(QuFitOfTwoScreens, AFarWeakScreenIsFound) {
    screens.push_back({0.006, -3000, 1});
    const QuFit best = fit_qu(inspect(observe_at_snr(screens, qu_band(1), 300, random)))[0];
    ASSERT_EQ(best.model.name, "m111");
    EXPECT_NEAR(best.screens[2].depth_rad_m2, -3000, 6);
}

TEST_F(QuFitOfTwoScreens, ItEndsWithTheRightModelAtAnySnr) {
    const QuFit best = fit_qu(inspect(observe_at_snr(screens, qu_band(1), 1e6, random)))[0];
    EXPECT_EQ(best.model.name, "m11");
    EXPECT_NEAR(best.screens[0].depth_rad_m2, 130, 1e-3);
    EXPECT_EQ(fit_qu(inspect(observe_at_snr(screens, qu_band(1), 1e-3, random))).size(), 10);
}

TEST_F(QuFitOfTwoScreens, ModelsThatTheChannelsCannotConstrainAreLeftOut) {
    const auto fits = fit_qu(inspect(observe_at_snr(screens, even_band(1e9, 1.2e9, 4), 100, random)));
    EXPECT_EQ(fits.size(), 7);
    EXPECT_TRUE(
        fit_qu(inspect(changed(spectrum, [](auto& columns) { std::ranges::fill(columns.q, undefined); }))).empty());
}

TEST_F(QuFitOfTwoScreens, ItCanBeCancelled) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(fit_qu(inspect(spectrum), {}, {stop.get_token()}), Cancelled);
}

TEST(QuFit, AReversedFieldGivesANegativeThickness) {
    Random random(6);
    const Screen slab{.amplitude = 0.2, .depth_rad_m2 = 40, .thickness_rad_m2 = -45, .internal_sigma_rad_m2 = 12};
    const QuFit fit = fit_one(inspect(observe_at_snr({slab}, qu_band(2), 1000, random)), qu_model("m7"));
    EXPECT_NEAR(fit.screens[0].thickness_rad_m2, -45, 2);
}

TEST(QuFit, WideChannelsAreNotTakenForDepolarisation) {
    // Each wide channel is the mean of twenty narrow ones.
    Random random(7);
    const std::vector<Screen> thin{{0.1, 450, 1}};
    SpectrumColumns columns = columns_of(observe({{}, 1, 0, 1e-3}, even_band(800e6, 1080e6, 41), random));
    columns.width_hz.assign(41, 7e6);
    for (std::size_t c = 0; c < 41; ++c) {
        for (int part = 0; part < 20; ++part) {
            const double freq_hz = columns.freq_hz[c] + (part - 9.5) / 20 * 7e6;
            const auto share = polarisation(thin, std::pow(speed_of_light_m_s / freq_hz, 2)) / 20.0;
            columns.q[c] += static_cast<float>(share.real());
            columns.u[c] += static_cast<float>(share.imag());
        }
    }
    const QuFit best = fit_qu(inspect(make_spectrum("wide", columns)))[0];
    EXPECT_EQ(best.model.name, "m1");
    EXPECT_NEAR(best.screens[0].amplitude, 0.1, 0.001);
}

TEST(QuModels, FormulasAreReadAndWrittenAgain) {
    const QuModel model = qu_model("Thin:RM=+5 + super-gaussian:N=2..4.5:alpha=-1:sigmaRM_radm2_FG=0..1e+1");
    ASSERT_EQ(model.components.size(), 2);
    EXPECT_EQ(formula_of(model.components),
              "thin:RM=5+super_gaussian:foreground:index:N=2..4.5:sigmaFG=0..10:alpha=-1");
    EXPECT_EQ(qu_model(formula_of(model.components)).components, model.components);
    EXPECT_EQ(qu_model("thin+thin").components, qu_model("m11").components);

    using enum QuFormulaError::Cause;
    for (const auto& [text, cause] : {std::pair{"", unknown_kind},
                                      {"thin+", unknown_kind},
                                      {"m9", unknown_kind},
                                      {"thin:deltaRM=3", unknown_option},
                                      {"thin:RM", unknown_option},
                                      {"turbulent:shared", unknown_option},
                                      {"thin:RM=3..1", bad_range},
                                      {"thin:RM=nan", bad_range},
                                      {"slab:deltaRM=-1", bad_range},
                                      {"thin:RM=1,5", bad_range},
                                      {"super_gaussian:N=1", bad_range},
                                      {"thin+thin+thin+thin+thin", too_many_components}}) {
        EXPECT_EQ(std::get<QuFormulaError>(parse_qu_model(text)).cause, cause) << text;
    }
}

TEST(QuModels, CurvesAreTheSumOfTheirEmission) {
    samples::on_every_instruction_set([] {
        Random random(3);
        const std::vector<double> lambda2_m2{1e-3, 0.01, 0.04, 0.1, 0.13};
        for (int trial = 0; trial < 100; ++trial) {
            QuScreen screen{{1, random.uniform(-1e5, 1e5), random.uniform(0, pi)}};
            const auto maybe = [&](double most) { return random.chance(0.5) ? random.log_uniform(1e-5, 1) * most : 0; };
            screen.external_sigma_rad_m2 = maybe(20);
            screen.thickness_rad_m2 = maybe(500);
            screen.thickness_rad_m2 -= maybe(500);
            screen.internal_sigma_rad_m2 = maybe(40);
            screen.width_rad_m2 = random.chance(0.5) ? random.uniform(0, 200) : 0;
            screen.order = random.log_uniform(2, 32);
            screen.index = maybe(3);
            const auto fast = polarisation({&screen, 1}, lambda2_m2, 1e-3);
            for (std::size_t c = 0; c < fast.size(); ++c) {
                EXPECT_LT(std::abs(fast[c] - slow_polarisation(screen, lambda2_m2[c], 1e-3)),
                          screen.width_rad_m2 > 0 ? 3e-5 : 1e-9)
                    << trial;
            }
        }
    });
}

TEST(QuModels, AProfileIsTheTransformOfItsCurve) {
    for (const QuScreen& screen : {QuScreen{{1, 30, 0, 8}}, QuScreen{{1, -20, 0, 0, 197}},
                                   QuScreen{{1, 5, 0, 3, -60, 12}}, QuScreen{{1, 5}, 25, 6}}) {
        const DepthProfile profile = profile_of(screen);
        const double step = profile.depth_rad_m2[1] - profile.depth_rad_m2[0];
        std::complex<double> sum;
        double variance = 0;
        for (std::size_t k = 0; k < profile.density.size(); ++k) {
            sum += std::polar(step * profile.density[k], 2 * profile.depth_rad_m2[k] * 0.02);
            variance += step * profile.density[k] * std::pow(profile.depth_rad_m2[k] - screen.centre_rad_m2(), 2);
        }
        EXPECT_LT(std::abs(sum - slow_polarisation(screen, 0.02, 1)), 3e-3);
        EXPECT_NEAR(std::sqrt(variance) / spread_rad_m2(screen), 1, 0.01);
    }
    EXPECT_TRUE(profile_of({}).density.empty());
}

class QuFitOfThreeKinds : public testing::Test {
protected:
    Random random{8};
    std::vector<QuScreen> screens{{{0.02, -5, 0.1}}, {{0.05, 60, 2, 0, 70}}, {{0.04, -90, 1}, 20, 5}};
    Inspection seen = inspect(observe_components(screens, qu_band(2), 5e-4, random));
};

TEST_F(QuFitOfThreeKinds, AComposedModelFitsWhereTheTenDoNot) {
    const QuFit fit = fit_one(seen, qu_model("thin+slab+super_gaussian"));
    EXPECT_FALSE(fit.poor());
    EXPECT_TRUE(fit_qu(seen)[0].poor());
    for (const QuParameter& parameter : fit.parameters) {
        EXPECT_NEAR(parameter.value, screens[parameter.component].get(parameter.quantity), 4 * parameter.error)
            << parameter.name;
    }
    EXPECT_NEAR(fit.outlines[1].centre_rad_m2.value, 95, 4 * fit.outlines[1].centre_rad_m2.error);
    EXPECT_NEAR(fit.outlines[1].spread_rad_m2.error * std::sqrt(12.0) / fit.parameters[6].error, 1, 1e-3);
}

TEST_F(QuFitOfThreeKinds, TheOrderInAFormulaMakesNoDifference) {
    const QuFit one = fit_one(seen, qu_model("thin+turbulent+slab")),
                other = fit_one(seen, qu_model("slab+thin+turbulent"));
    EXPECT_EQ(one.chi2, other.chi2);
    EXPECT_EQ(one.screens[2].thickness_rad_m2, other.screens[0].thickness_rad_m2);
}

TEST_F(QuFitOfThreeKinds, ASearchStopsAtThreeComponents) {
    const QuFit best = fit_qu(seen, {.models = {}, .search = true}).at(0);
    EXPECT_EQ(best.model.components.size(), 3) << best.model.name;
    EXPECT_FALSE(best.poor());
}

TEST_F(QuFitOfThreeKinds, LimitsHoldAndFixedParametersAreNotCounted) {
    const QuFit free = fit_one(seen, qu_model("thin+slab+super_gaussian"));
    const QuFit held = fit_one(seen, qu_model("thin:RM=-5:fracPol=0.02+slab:RM=60:psi0=100..130+super_gaussian:N=5"));
    EXPECT_EQ(held.degrees_of_freedom, free.degrees_of_freedom + 4);
    EXPECT_THAT(held.chi2 - free.chi2, testing::AllOf(testing::Gt(0), testing::Lt(19)));
    EXPECT_EQ(held.parameters[2].error, 0);

    const QuFit pressed =
        fit_qu(seen, {.models = {qu_model("thin+slab:deltaRM=0..50+super_gaussian")},
                      .priors = {.ranges = {{"deltaRM_radm2", {0, 5}}, {"RM3_radm2", {-200, -100}}}}})[0];
    for (const QuParameter& parameter : pressed.parameters) {
        EXPECT_THAT(parameter.value,
                    testing::AllOf(testing::Ge(parameter.range.low - 1e-9), testing::Le(parameter.range.high + 1e-9)))
            << parameter.name;
    }
    EXPECT_EQ(pressed.parameters[6].range, (QuRange{0, 50}));
    EXPECT_EQ(pressed.parameters[9].range, (QuRange{-200, -100}));
}

TEST(QuFit, AComponentCanHaveItsOwnSpectralIndex) {
    Random random(9);
    const std::vector<QuScreen> screens{{{0.1, 80, 1}, 0, 2, -1.5}, {{0.05, -40, 2}}};
    const QuFit fit =
        fit_one(inspect(observe_components(screens, qu_band(2), 1e-3, random, 0.06)), qu_model("thin:index+thin"));
    ASSERT_EQ(fit.parameters[3].name, "alpha1");
    EXPECT_NEAR(fit.parameters[3].value, -1.5, 0.02);
}

}  // namespace
}  // namespace verdet::faraday
