// The Bayes factor against one least-squares fit for each hypothesis, in double precision and with no transform.
#include <algorithm>
#include <numeric>

#include "core/common/random.h"
#include "core/faraday/screen.h"
#include "core/faraday/steps/evidence.h"
#include "tests/core/faraday/instruction_sets.h"

namespace verdet::faraday {
namespace {

using PerChannel = std::vector<std::complex<double>>;

/// A real coefficient times a shape. Its prior is Gaussian, or flat if the precision is 0.
struct LinearTerm {
    PerChannel shape;
    double prior_precision = 0;
    double prior_mean = 0;
};

struct LinearFit {
    double chi2 = 0;          ///< The least, with the priors' share.
    double log_evidence = 0;  ///< Up to a constant for each flat prior.
};

/// Eliminates the coefficients from the quadratic form of χ² one by one. Each pivot is an Occam factor.
LinearFit fit_linear(const PerChannel& data, const std::vector<double>& weights, const std::vector<LinearTerm>& terms) {
    const std::size_t n = terms.size();
    const auto column = [&](std::size_t i) -> const PerChannel& { return i < n ? terms[i].shape : data; };
    std::vector form(n + 1, std::vector<double>(n + 1));
    for (std::size_t i = 0; i <= n; ++i) {
        for (std::size_t j = i; j <= n; ++j) {
            for (std::size_t k = 0; k < data.size(); ++k) {
                form[i][j] += weights[k] * (std::conj(column(i)[k]) * column(j)[k]).real();
            }
        }
    }
    double log_occam = 0;
    for (std::size_t i = 0; i < n; ++i) {
        const double precision = terms[i].prior_precision;
        form[i][i] += precision;
        form[i][n] += precision * terms[i].prior_mean;
        form[n][n] += precision * std::pow(terms[i].prior_mean, 2);
        log_occam += std::log((precision > 0 ? precision : 1) / form[i][i]) / 2;
        for (std::size_t j = i + 1; j <= n; ++j) {
            for (std::size_t k = j; k <= n; ++k) form[j][k] -= form[i][j] * form[i][k] / form[i][i];
        }
    }
    return {form[n][n], log_occam - form[n][n] / 2};
}

/// Small changes to a fitted thin screen, with or without something more.
class PlainEvidence {
public:
    PlainEvidence(const Band& band, const ThinScreen& screen, const EvidenceContext& context)
        : band_(band), context_(context), depth_rad_m2_(screen.depth_rad_m2) {
        const auto log_freq = [&](std::size_t k) {
            return std::log(band.freq_hz[k] / std::sqrt(band.freq_hz.front() * band.freq_hz.back()));
        };
        for (std::size_t k = 0; k < band.size(); ++k) {
            residual_.emplace_back(screen.residual.values[k]);
            weights_.push_back(screen.residual.weights[k] / context.noise.likeliest);
        }
        // A calibration error of 0.2% lowers every precision by this factor.
        trust_ = 1 / (1 + 0.002 * 0.002 * std::accumulate(weights_.begin(), weights_.end(), 0.0));
        for (double& weight : weights_) weight *= trust_;
        const double index_sigma = std::max(context.index_prior.sigma, 1e-6);
        thin_terms_ = {{shape([](std::size_t) { return 1.0; })},
                       {shape([](std::size_t) { return std::complex(0.0, 1.0); })},
                       {shape([&](std::size_t k) { return std::complex(0.0, band.lambda2_m2(k)); })},
                       {shape(log_freq), trust_ / std::pow(index_sigma, 2), context.index_prior.mean - screen.index}};
        thin_ = fit_linear(residual_, weights_, thin_terms_);
    }

    double gain_chi2(double offset_rad_m2) const { return -second_screen(offset_rad_m2, 0.5).chi2 / trust_; }
    double fading_sigma_squared() const { return -fading(0).chi2 / trust_; }

    double log_bayes_factor(double phi_max_rad_m2) const {
        const double fwhm_rad_m2 = context_.fwhm_rad_m2;
        std::vector<double> density;
        for (int step = -55; step <= 55; ++step)
            density.push_back(step == 0 ? 1e-6 : 1 / (1 + std::pow(step / 40.0, 6)));
        const double total_density = std::accumulate(density.begin(), density.end(), 0.0);

        std::vector log_odds{std::log(0.2) + fading(2).log_evidence};
        for (int step = -55; step <= 55; ++step) {
            const double offset_rad_m2 = step * fwhm_rad_m2 / 10;
            if (is_excluded(offset_rad_m2)) continue;
            const double prior = 0.72 * density[step + 55] / total_density;
            log_odds.push_back(std::log(0.3 * prior) + second_screen(offset_rad_m2, 0.14).log_evidence);
            log_odds.push_back(std::log(0.7 * prior) + second_screen(offset_rad_m2, 0.5).log_evidence);
        }
        const double far_rad_m2 = brightest_far_offset(phi_max_rad_m2);
        const double far_density = 0.08 * 5.5 * fwhm_rad_m2 / (2 * far_rad_m2 * far_rad_m2);
        log_odds.push_back(std::log(far_density * fwhm_rad_m2 / 2) + second_screen(far_rad_m2, 0.5).log_evidence);

        const double largest = std::ranges::max(log_odds);
        double sum = 0;
        for (const double term : log_odds) sum += std::exp(term - largest);
        return with_students_tail(largest + std::log(sum));
    }

private:
    template <typename Function>
    PerChannel shape(const Function& of_channel) const {
        PerChannel values(band_.size());
        for (std::size_t k = 0; k < values.size(); ++k) values[k] = of_channel(k);
        return values;
    }

    PerChannel wave(double offset_rad_m2, double phase_rad = 0) const {
        return shape(
            [&](std::size_t k) { return std::polar(1.0, 2 * offset_rad_m2 * band_.lambda2_m2(k) + phase_rad); });
    }

    /// Relative to the thin screen alone.
    LinearFit with(std::vector<LinearTerm> terms) const {
        terms.insert(terms.begin(), thin_terms_.begin(), thin_terms_.end());
        const LinearFit fit = fit_linear(residual_, weights_, terms);
        return {fit.chi2 - thin_.chi2, fit.log_evidence - thin_.log_evidence};
    }

    LinearFit second_screen(double offset_rad_m2, double sigma) const {
        return with({{wave(offset_rad_m2), 1 / (sigma * sigma)}, {wave(offset_rad_m2, pi / 2), 1 / (sigma * sigma)}});
    }

    LinearFit fading(double prior_precision) const {
        const auto loss = [&](std::size_t k) { return -std::pow(band_.lambda2_m2(k) / band_.lambda2_m2(0), 2); };
        return with({{shape(loss), prior_precision, 1}});
    }

    bool is_excluded(double offset_rad_m2) const {
        const double depth_rad_m2 = depth_rad_m2_ + offset_rad_m2;
        const auto& range = context_.excluded;
        return range && depth_rad_m2 >= range->low_rad_m2 && depth_rad_m2 <= range->high_rad_m2;
    }

    double brightest_far_offset(double phi_max_rad_m2) const {
        const double step_rad_m2 = context_.fwhm_rad_m2 / 10;
        std::pair<double, double> best;
        for (int step = 56; step * step_rad_m2 < phi_max_rad_m2; ++step) {
            for (const double offset_rad_m2 : {-step * step_rad_m2, step * step_rad_m2}) {
                const PerChannel turn = wave(-offset_rad_m2);
                std::complex<double> sum;
                for (std::size_t k = 0; k < turn.size(); ++k) sum += weights_[k] * residual_[k] * turn[k];
                if (!is_excluded(offset_rad_m2)) best = std::max(best, {std::abs(sum), offset_rad_m2});
            }
        }
        return best.second;
    }

    /// With noise known to ν degrees of freedom, Δχ² / 2 becomes ν / 2 · ln(1 + Δχ² / ν). Occam's factor is about e⁻³.
    double with_students_tail(double log_odds) const {
        if (context_.noise.doubt == 0 || log_odds < -3) return log_odds;
        const double degrees = 1 / context_.noise.doubt;
        return degrees / 2 * std::log1p(2 * (log_odds + 3) / degrees) - 3;
    }

    const Band& band_;
    EvidenceContext context_;
    double depth_rad_m2_;
    double trust_ = 1;
    PerChannel residual_;
    std::vector<double> weights_;
    std::vector<LinearTerm> thin_terms_;
    LinearFit thin_;
};

/// With uneven errors, and a tenth of the channels flagged.
Weighted observe_screens(const Band& band, const std::vector<Screen>& screens, double snr, double noise_variance,
                         Random& random) {
    Weighted data;
    data.values.resize(padded(band.size()));
    data.weights.resize(padded(band.size()));
    for (std::size_t k = 0; k < band.size(); ++k) {
        if (random.chance(0.1)) continue;
        const double error = std::sqrt(band.size()) / snr * random.log_uniform(0.7, 1.4);
        const std::complex<double> value = polarisation(screens, band.lambda2_m2(k));
        data.values.re[k] = static_cast<float>(random.normal(value.real(), error));
        data.values.im[k] = static_cast<float>(random.normal(value.imag(), error));
        data.weights[k] = static_cast<float>(noise_variance / (error * error));
    }
    return data;
}

/// The thin fit stops within 0.1σ of the best depth, and the fast path takes that for the best. This removes the rest.
void finish_depth_fit(ThinScreen& screen, const Floats& x_m2) {
    Floats& turn = screen.residual.values.im;
    double slope = 0;
    for (std::size_t k = 0; k < turn.size(); ++k) {
        slope += screen.residual.weights[k] * turn[k] * (x_m2[k] - screen.x.mean) / screen.x.weight / screen.x.variance;
    }
    for (std::size_t k = 0; k < turn.size(); ++k) turn[k] -= static_cast<float>(slope * (x_m2[k] - screen.x.mean));
}

enum class Structure { thin, near_screen, turbulence, far_screen };

void expect_plain_evidence(const BandPtr& band, Structure structure, Random& random) {
    BandPlan plan(band);
    const double fwhm_rad_m2 = plan.fwhm_rad_m2;
    const double depth_rad_m2 = random.uniform(-2, 2) * fwhm_rad_m2;
    const double snr = random.log_uniform(15, 600);
    // The structure is at 4σ to 9σ, where the Bayes factor decides the verdict.
    const double strength = random.uniform(4, 9) / snr;
    std::vector<Screen> screens{{1, depth_rad_m2, random.uniform(0, pi)}};
    if (structure == Structure::near_screen) {
        screens.push_back({strength, depth_rad_m2 + random.uniform(-5, 5) * fwhm_rad_m2, random.uniform(0, pi)});
    } else if (structure == Structure::far_screen) {
        screens.push_back({strength, depth_rad_m2 + random.uniform(0.7, 0.9) * plan.phi_max_rad_m2});
    } else if (structure == Structure::turbulence) {
        screens[0].external_sigma_rad_m2 = std::sqrt(2 * strength) / band->lambda2_m2(0);
    }
    EvidenceContext context{.channel_count = band->size(), .fwhm_rad_m2 = fwhm_rad_m2};
    if (random.chance(0.5)) context.index_prior = {-0.3, 0.45};
    if (random.chance(0.5)) context.noise = {.likeliest = 2.5, .doubt = 0.02};
    if (random.chance(0.3)) context.excluded = {depth_rad_m2 + 2 * fwhm_rad_m2, depth_rad_m2 + 3 * fwhm_rad_m2};
    const Weighted data = observe_screens(*band, screens, snr, context.noise.likeliest, random);

    ThinScreen screen;
    fit_thin_screen(data, plan.axes, plan.ones, depth_rad_m2, context.index_prior, screen);
    finish_depth_fit(screen, plan.axes.x_m2);
    const PlainEvidence plain(*band, screen, context);
    const double expected = plain.log_bayes_factor(plan.phi_max_rad_m2);
    samples::on_every_instruction_set([&] {
        GainCurve curve;
        const Evidence found = weigh_evidence(screen, context, plan, curve);
        // A far peak is read off a coarse grid, and fitted without its overlap with the first screen.
        const double tolerance = structure == Structure::far_screen ? 0.05 * (std::abs(expected) + 12) : 0.05;
        EXPECT_NEAR(found.log_bayes_factor, expected, tolerance);
        EXPECT_NEAR(std::abs(found.fading_sigma), std::sqrt(plain.fading_sigma_squared()), 0.02);
        for (const int step : {-55, -31, -8, -1, 3, 12, 55}) {
            const double gain = plain.gain_chi2(step * fwhm_rad_m2 / 10);
            EXPECT_NEAR(curve.gain_chi2[step + 55], gain, 0.005 * gain + 0.05) << step;
        }
    });
}

TEST(BayesFactor, IsThatOfPlainLeastSquares) {
    const std::array bands{even_band(800e6, 1087e6, 31), even_band(800e6, 1087e6, 288), even_band(120e6, 168e6, 97),
                           even_band(1.1e9, 3.1e9, 129), even_band(4e9, 8e9, 64)};
    std::uint64_t seed = 0;
    for (const BandPtr& band : bands) {
        for (const auto structure :
             {Structure::thin, Structure::near_screen, Structure::turbulence, Structure::far_screen}) {
            for (int repeat = 0; repeat < 3; ++repeat) {
                Random random(++seed);
                SCOPED_TRACE(testing::Message() << band->size() << " channels, seed " << seed);
                expect_plain_evidence(band, structure, random);
            }
        }
    }
}

}  // namespace
}  // namespace verdet::faraday
