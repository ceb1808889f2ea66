#include "core/faraday/qu_fit/qu_fit.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iostream>
#include <map>

#include "core/common/parallel.h"
#include "core/faraday/simulator.h"

namespace verdet::faraday {
namespace {

/// LOFAR, POSSUM, MeerKAT's L band, ATCA and 4-8 GHz, in turn.
BandPtr qu_band(std::size_t trial) {
    static const std::array bands{even_band(120e6, 168e6, 480), even_band(800e6, 1087e6, 288),
                                  even_band(900e6, 1670e6, 256), even_band(1.29e9, 3.02e9, 200),
                                  even_band(4e9, 8e9, 128)};
    return bands[trial % bands.size()];
}

/// The manual's figures come from running these tests with VERDET_QU_TRIALS=100.
std::size_t qu_trials(std::size_t multiple) {
    const char* text = std::getenv("VERDET_QU_TRIALS");
    return multiple * (text ? std::stoul(text) : 5);
}

std::vector<Screen> draw_qu_screens(QuModel model, const Band& band, Random& random) {
    const QuForm& form = form_of(model);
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

/// `snr` is that of the rms polarisation over the whole band.
Spectrum observe_at_snr(const std::vector<Screen>& screens, const BandPtr& band, double snr, Random& random,
                        double spectral_index = -0.7) {
    double power = 0;
    for (std::size_t c = 0; c < band->size(); ++c) power += std::norm(polarisation(screens, band->lambda2_m2(c)));
    return observe({screens, 1, spectral_index, std::sqrt(power) / snr}, band, random);
}

Spectrum changed(const Spectrum& spectrum, const std::function<void(SpectrumColumns&)>& change) {
    SpectrumColumns columns = columns_of(spectrum);
    change(columns);
    return make_spectrum(spectrum.name, columns);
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

QuFit fit_one(const Inspection& seen, QuModel model) { return fit_qu(seen, std::array{model}).at(0); }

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
    for (const QuModel model : all_qu_models) {
        const auto [at_noise, global, chosen] = shares<3>(qu_trials(1), [&](std::size_t trial) {
            Random random(11 + static_cast<int>(model), trial);
            const auto screens = draw_qu_screens(model, *qu_band(trial), random);
            const Inspection seen =
                inspect(observe_at_snr(screens, qu_band(trial), random.log_uniform(50, 3000), random));
            const auto fits = fit_qu(seen);
            const double truth = chi2_of(seen, [&](double l2) { return polarisation(screens, l2); });
            const QuFit& own = *std::ranges::find(fits, model, &QuFit::model);
            const double dof = fits[0].degrees_of_freedom;
            return std::array{fits[0].chi2 < dof + 3 * std::sqrt(2 * dof),
                              own.reduced_chi2 * own.degrees_of_freedom < truth + 1, fits[0].model == model};
        });
        std::cout << name_of(model) << ": at the noise level " << at_noise << ", as good as the truth " << global
                  << ", ranked first " << chosen << '\n';
        at_noise_mean += at_noise / all_qu_models.size();
        global_mean += global / all_qu_models.size();
    }
    EXPECT_GE(at_noise_mean, 0.98 - 1e-9);
    EXPECT_GE(global_mean, 0.96 - 1e-9);
}

TEST(QuFit, ThinSourcesGetM1WithOrWithoutStokesI) {
    for (const bool has_stokes_i : {true, false}) {
        const auto [thin] = shares<1>(qu_trials(5), [&](std::size_t trial) {
            Random random(31, trial);
            const auto screens = draw_qu_screens(QuModel::m1, *qu_band(trial), random);
            const Spectrum spectrum =
                observe_at_snr(screens, qu_band(trial), random.log_uniform(8, 3000), random, random.uniform(-1.5, 0.3));
            return std::array{fit_qu(inspect(has_stokes_i ? spectrum : without_stokes_i(spectrum)))[0].model ==
                              QuModel::m1};
        });
        std::cout << (has_stokes_i ? "with" : "without") << " Stokes I: m1 ranked first " << thin << '\n';
        EXPECT_GE(thin, 0.95);
    }
}

std::map<std::string, double> true_parameters(QuModel model, const std::vector<Screen>& screens) {
    std::map<std::string, double> truth;
    for (std::size_t k = 0; k < screens.size(); ++k) {
        const std::string n = screens.size() > 1 ? std::to_string(k + 1) : "";
        truth["fracPol" + n] = screens[k].amplitude;
        truth["psi0" + n + "_deg"] = screens[k].angle_rad / rad_per_deg;
        truth[model == QuModel::m12 ? "RM_screen" : "RM" + n + "_radm2"] = screens[k].depth_rad_m2;
        truth["deltaRM" + n + "_radm2"] = screens[k].thickness_rad_m2;
        truth["sigmaRM" + n + "_radm2"] = screens[k].external_sigma_rad_m2;
    }
    truth["sigmaRM_radm2_FG"] = screens[0].external_sigma_rad_m2;
    truth["sigmaRM_radm2"] =
        form_of(model).internal ? screens[0].internal_sigma_rad_m2 : screens[0].external_sigma_rad_m2;
    return truth;
}

TEST(QuFit, ErrorBarsCoverTheTruthAtTheStatedRate) {
    double one_sigma_mean = 0;
    for (const QuModel model : all_qu_models) {
        double count = 0, one_sigma = 0, two_sigma = 0;
        for (std::size_t trial = 0; trial < qu_trials(2); ++trial) {
            Random random(51 + static_cast<int>(model), trial);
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
        std::cout << name_of(model) << ": within 1σ " << one_sigma / count << ", within 2σ " << two_sigma / count
                  << '\n';
        one_sigma_mean += one_sigma / count / all_qu_models.size();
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
    std::map<std::string_view, std::string> names;
    for (const QuFit& fit : fit_qu(inspect(spectrum))) {
        for (const QuParameter& parameter : fit.parameters) names[name_of(fit.model)] += parameter.name + ' ';
        EXPECT_TRUE(std::ranges::is_sorted(fit.screens, std::greater(), &Screen::depth_rad_m2));
        double total = 0;
        for (const Screen& screen : fit.screens) {
            EXPECT_THAT(screen.angle_rad, testing::AllOf(testing::Ge(0), testing::Lt(pi)));
            total += screen.amplitude;
        }
        EXPECT_LE(total, 1) << name_of(fit.model);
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
            EXPECT_NEAR(chi2_of(seen, [&](double l2) { return fit.at(l2); }), fit.chi2, 1e-6 * fit.chi2)
                << name_of(fit.model);
            EXPECT_EQ(fit_one(seen, fit.model).chi2, fit.chi2);
        }
    }
}

TEST_F(QuFitOfTwoScreens, WrongErrorBarsChangeChi2ButNeitherRankNorErrors) {
    const QuFit right = fit_qu(inspect(spectrum))[0];
    const QuFit wrong = fit_qu(inspect(changed(spectrum, [](SpectrumColumns& columns) {
        for (std::size_t c = 0; c < columns.dq.size(); ++c) columns.dq[c] = columns.du[c] /= 3;
    })))[0];
    ASSERT_EQ(right.model, QuModel::m11);
    ASSERT_EQ(wrong.model, QuModel::m11);
    EXPECT_NEAR(wrong.chi2 / right.chi2, 9, 0.1);
    EXPECT_NEAR(wrong.parameters[2].error / right.parameters[2].error, 1, 0.15);
}

TEST_F(QuFitOfTwoScreens, AFarWeakScreenIsFound) {
    screens.push_back({0.006, -3000, 1});
    const QuFit best = fit_qu(inspect(observe_at_snr(screens, qu_band(1), 300, random)))[0];
    ASSERT_EQ(best.model, QuModel::m111);
    EXPECT_NEAR(best.screens[2].depth_rad_m2, -3000, 6);
}

TEST_F(QuFitOfTwoScreens, ItEndsWithTheRightModelAtAnySnr) {
    const QuFit best = fit_qu(inspect(observe_at_snr(screens, qu_band(1), 1e6, random)))[0];
    EXPECT_EQ(best.model, QuModel::m11);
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
    EXPECT_THROW(fit_qu(inspect(spectrum), all_qu_models, {stop.get_token()}), Cancelled);
}

TEST(QuFit, AReversedFieldGivesANegativeThickness) {
    Random random(6);
    const Screen slab{.amplitude = 0.2, .depth_rad_m2 = 40, .thickness_rad_m2 = -45, .internal_sigma_rad_m2 = 12};
    const QuFit fit = fit_one(inspect(observe_at_snr({slab}, qu_band(2), 1000, random)), QuModel::m7);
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
    EXPECT_EQ(best.model, QuModel::m1);
    EXPECT_NEAR(best.screens[0].amplitude, 0.1, 0.001);
}

}  // namespace
}  // namespace verdet::faraday
