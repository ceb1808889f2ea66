#include <gtest/gtest.h>

#include <print>

#include "core/common/parallel.h"
#include "tests/core/faraday/qu_prior_sources.h"

namespace verdet::faraday {
namespace {

/// The shares of parameters whose true value lies in each interval, and the share of runs that converged.
struct Coverage {
    double in_68 = 0, in_95 = 0, converged = 0;

    void add(const Coverage& other, double weight) {
        in_68 += weight * other.in_68;
        in_95 += weight * other.in_95;
        converged += weight * other.converged;
    }
};

Coverage coverage_of(const QuFit& fit, const std::vector<QuScreen>& screens) {
    Coverage coverage;
    for (std::size_t j = 0; j < fit.parameters.size(); ++j) {
        const QuParameter& parameter = fit.parameters[j];
        const std::vector<double>& draws = fit.posterior->draws->values[j];
        double truth = screens[parameter.component].get(parameter.quantity);
        if (parameter.quantity == QuQuantity::angle) truth -= 180 * std::round((truth - parameter.quantiles[1]) / 180);
        const double rank =
            static_cast<double>(std::ranges::count_if(draws, [&](double draw) { return draw < truth; })) / draws.size();
        coverage.add({parameter.quantiles[0] <= truth && truth <= parameter.quantiles[2] ? 1.0 : 0,
                      std::abs(rank - 0.5) < 0.475 ? 1.0 : 0, fit.posterior->converged ? 1.0 : 0},
                     1.0 / fit.parameters.size());
    }
    return coverage;
}

void expect_coverage(QuRequest request, const BandPtr& band, QuRange noise) {
    constexpr std::array names{"thin",           "turbulent",  "slab",      "turbulent_slab",
                               "super_gaussian", "thin:index", "thin+thin", "thin+slab"};
    request.priors.ranges.insert({{"sigmaRM_radm2", {0, 30}}, {"alpha", {-2, 2}}});
    Coverage pooled;
    for (const char* name : names) {
        request.models = {qu_model(name)};
        const PriorSources sources(request, band, noise);
        std::vector<Coverage> trials(qu_trials(4));
        parallel_blocks(trials.size(), 1, [&](std::size_t trial, std::size_t) {
            const auto [screens, seen] = sources.draw(trial);
            trials[trial] = coverage_of(fit_qu(seen, request).at(0), screens);
        });
        Coverage rates;
        for (const Coverage& trial : trials) rates.add(trial, 1.0 / trials.size());
        pooled.add(rates, 1.0 / names.size());
        std::println("{}: 68% covers {:.3f}, 95% covers {:.3f}, converged {:.3f}", name, rates.in_68, rates.in_95,
                     rates.converged);
        // Three standard deviations of the count, if a source's parameters were worth two independent ones.
        EXPECT_NEAR(rates.in_68, 0.68, std::max(0.04, 3 * std::sqrt(0.68 * 0.32 / 2 / trials.size()))) << name;
        EXPECT_NEAR(rates.in_95, 0.95, std::max(0.04, 3 * std::sqrt(0.95 * 0.05 / 2 / trials.size()))) << name;
    }
    EXPECT_NEAR(pooled.in_68, 0.68, 0.04);
    EXPECT_NEAR(pooled.in_95, 0.95, 0.04);
    EXPECT_GT(pooled.converged, 0.97);
}

TEST(QuCoverage, IntervalsCoverTheTruthAsGiven) {
    expect_coverage({.posterior = true, .priors = {.rm_tools = true}, .as_given = true}, even_band(900e6, 1670e6, 24),
                    {0.01, 0.4});
}

TEST(QuCoverage, IntervalsCoverTheTruthThroughATelescopeWithWrongErrorBars) {
    // Depths stay near zero, where leakage matters, and the brightest sources are limited by calibration.
    expect_coverage({.posterior = true, .priors = {.rm_tools = true, .ranges = {{"RM_radm2", {-150, 150}}}}},
                    even_band(900e6, 1670e6, 48), {0.003, 0.3});
}

}  // namespace
}  // namespace verdet::faraday
