#include "tests/accuracy/experiment.h"

#include <algorithm>

#include "core/analysis/classify.h"
#include "core/common/parallel.h"
#include "core/ml/metrics.h"

namespace verdet::accuracy {
namespace {

/// No shipped model was trained on this seed.
constexpr std::uint64_t experiment_seed = 20270102;

void add_spikes(SpectrumColumns& c, Random& random) {
    for (int spikes = 0; spikes < 3;) {
        const std::size_t k = random.below(c.q.size());
        if (std::isnan(c.q[k])) continue;
        (random.chance(0.5) ? c.q : c.u)[k] += (random.chance(0.5) ? 30.0F : -30.0F) * c.dq[k];
        ++spikes;
    }
}

/// A standing wave of 0.5% in the polarised gain.
void add_ripple(SpectrumColumns& c, Random& random) {
    const double rad_per_channel = 2 * pi * random.uniform(1, 10) / static_cast<double>(c.q.size());
    const double start_rad = random.uniform(0, 2 * pi);
    for (std::size_t k = 0; k < c.q.size(); ++k) {
        const auto gain =
            static_cast<float>(1 + 0.005 * std::sin(start_rad + rad_per_channel * static_cast<double>(k)));
        c.q[k] *= gain;
        c.u[k] *= gain;
    }
}

Spectrum with_fault(const Spectrum& spectrum, Fault fault, Random& random) {
    SpectrumColumns c = columns_of(spectrum);
    const auto change = [](std::initializer_list<std::vector<float>*> arrays, const auto& rule) {
        for (std::vector<float>* values : arrays) std::ranges::transform(*values, values->begin(), rule);
    };
    switch (fault) {
    case Fault::none: break;
    case Fault::spikes: add_spikes(c, random); break;
    case Fault::ripple: add_ripple(c, random); break;
    case Fault::small_errors: change({&c.di, &c.dq, &c.du}, [](float error) { return error / 1.6F; }); break;
    case Fault::zeros_for_blanks:
        change({&c.i, &c.q, &c.u}, [](float value) { return std::isnan(value) ? 0 : value; });
        break;
    case Fault::no_stokes_i: c.i = c.di = {}; break;
    case Fault::no_errors: c.di = c.dq = c.du = {}; break;
    case Fault::pure_noise:
        for (auto* values : {&c.q, &c.u}) {
            std::ranges::transform(c.dq, values->begin(), [&](float error) { return random.normal(0, error); });
        }
        break;
    }
    return make_spectrum(spectrum.name, std::move(c), spectrum.band);
}

}  // namespace

Experiment::Experiment(std::size_t sources, const Draw& draw, const Method& method) : outcomes_(sources) {
    std::vector<Spectrum> spectra(sources);
    parallel_blocks(sources, 256, [&](std::size_t first, std::size_t last) {
        for (std::size_t k = first; k < last; ++k) {
            faraday::Simulated source = draw(k);
            outcomes_[k] = {source.truth.is_complex, source.truth.snr, source.truth.kind};
            spectra[k] = std::move(source.spectrum);
        }
    });
    const Results results = classify(formats::Survey(std::move(spectra)), method);
    for (std::size_t k = 0; k < sources; ++k) outcomes_[k].result = results[k];
}

Experiment::Experiment(const BandPtr& band, faraday::Telescope telescope, std::size_t sources,
                       const std::function<faraday::Scene(Random&)>& scene, const Method& method) {
    const std::uint64_t seed = experiment_seed + 4 * band->size() + static_cast<std::uint64_t>(telescope);
    faraday::Instrument levels = instrument_of(telescope);
    levels.cross_hand_deg = 0;
    const OtherTelescope other(levels, band, seed);
    const auto draw = [&](std::size_t k) {
        Random random(seed, k + 1);
        const faraday::Scene drawn = scene(random);
        const double snr = random.log_uniform(8, 1000);
        const bool is_complex = drawn.screens.size() > 1 || drawn.screens[0].external_sigma_rad_m2 > 0;
        return faraday::Simulated{other.observe(drawn, snr, random), {is_complex, drawn.screens, snr}};
    };
    *this = Experiment(sources, draw, method);
}

Experiment::Experiment(const BandPtr& band, std::size_t sources, Fault fault, const Method& method) {
    const auto draw = [&](std::size_t k) {
        faraday::Simulated source = draw_from_survey_mix(band, k);
        Random random(experiment_seed + 1, k);
        source.spectrum = with_fault(source.spectrum, fault, random);
        return source;
    };
    *this = Experiment(sources, draw, method);
}

faraday::Simulated draw_from_survey_mix(const BandPtr& band, std::size_t index) {
    return faraday::simulate({faraday::Population::survey, band, experiment_seed}, index);
}

faraday::Simulated draw_mixed_kind(const BandPtr& band, std::size_t index) {
    Random random(experiment_seed + 2, index);
    const faraday::Kind kind = mixed_kinds[index % mixed_kinds.size()];
    const double resolution_rad_m2 = faraday::resolution_rad_m2(*band);
    faraday::Scene scene{
        {{random.uniform(0.02, 0.1), random.uniform(-5, 5) * resolution_rad_m2, random.uniform(0, pi)}}, 1, -0.7};
    const faraday::Screen first = scene.screens[0];
    if (kind == faraday::Kind::thick)
        scene.screens[0].external_sigma_rad_m2 = random.uniform(0.3, 1.2) / band->lambda2_m2(0);
    if (kind == faraday::Kind::screens) {
        const double offset_rad_m2 = (random.chance(0.5) ? 1 : -1) * random.uniform(1, 4) * resolution_rad_m2;
        scene.screens.push_back(
            {first.amplitude * random.uniform(0.2, 1), first.depth_rad_m2 + offset_rad_m2, random.uniform(0, pi)});
    }
    if (kind == faraday::Kind::leakage)
        scene.screens.push_back({random.uniform(0.005, 0.015), 0, random.uniform(0, pi)});
    const double snr = random.log_uniform(50, 1000);
    return {OtherTelescope({}, band, 1).observe(scene, snr, random), {is_complex(kind), scene.screens, snr, kind}};
}

faraday::Simulated draw_transient(const BandPtr& band, std::size_t index) {
    Random random(experiment_seed + 3, index);
    const auto size = static_cast<double>(band->size());
    std::vector<double> stokes_i(band->size());
    const double centre = random.uniform(0.2, 0.8) * size, width = random.log_uniform(0.04, 0.25) * size;
    const double memory = std::exp(-1 / random.log_uniform(1, size / 8));
    std::complex<double> field(random.normal(), random.normal());
    for (std::size_t k = 0; k < stokes_i.size(); ++k) {
        field = memory * field + std::sqrt(1 - memory * memory) * std::complex(random.normal(), random.normal());
        stokes_i[k] = index % 2 == 1 ? std::norm(field) / 2
                                     : std::exp(-std::pow((static_cast<double>(k) - centre) / width, 2) / 2);
    }
    const faraday::Scene scene{{{random.log_uniform(0.05, 1), random.uniform(-8, 8) * faraday::resolution_rad_m2(*band),
                                 random.uniform(0, pi)}},
                               1,
                               -1.5};
    const double snr = random.log_uniform(8, 1000);
    return {OtherTelescope({}, band, 1).observe(scene, snr, random, stokes_i), {false, scene.screens, snr}};
}

Experiment Experiment::judged_by(const std::function<double(std::size_t)>& log_odds) const {
    Experiment judged = *this;
    parallel_blocks(outcomes_.size(), 64, [&](std::size_t first, std::size_t last) {
        for (std::size_t k = first; k < last; ++k)
            judged.outcomes_[k].result.log_odds = static_cast<float>(log_odds(k));
    });
    return judged;
}

Experiment Experiment::where(const Test& test) const {
    Experiment part;
    std::ranges::copy_if(outcomes_, std::back_inserter(part.outcomes_), test);
    return part;
}

double Experiment::share(const Test& test) const {
    return static_cast<double>(std::ranges::count_if(outcomes_, test)) / static_cast<double>(outcomes_.size());
}

Experiment Experiment::thin() const { return where(std::not_fn(&Outcome::is_complex)); }
Experiment Experiment::complex() const { return where(&Outcome::is_complex); }

Experiment Experiment::in_snr_bin(std::size_t bin) const {
    return where([=](const Outcome& o) { return o.true_snr >= snr_edges[bin] && o.true_snr < snr_edges[bin + 1]; });
}

double Experiment::share_of(Verdict verdict) const {
    return share([=](const Outcome& outcome) { return outcome.verdict() == verdict; });
}

double Experiment::share_of(faraday::Kind kind) const {
    return share([=](const Outcome& outcome) { return kind_of(outcome.result) == kind; });
}

double Experiment::accuracy(const Test& says_complex) const {
    return share([&](const Outcome& outcome) { return says_complex(outcome) == outcome.is_complex; });
}

double Experiment::calibration_error() const {
    std::vector<float> log_odds;
    std::vector<std::uint8_t> labels;
    for (const Outcome& outcome : outcomes_) {
        if (std::isnan(log_odds_of(outcome.result))) continue;
        log_odds.push_back(outcome.result.log_odds);
        labels.push_back(outcome.is_complex ? 1 : 0);
    }
    return ml::reliability(log_odds, labels).expected_calibration_error;
}

double Experiment::worst_false_alarms() const {
    const Experiment thin_sources = thin();
    double worst = 0;
    for (std::size_t bin = 0; bin + 1 < snr_edges.size(); ++bin) {
        worst = std::max(worst, thin_sources.in_snr_bin(bin).share_of(Verdict::complex));
    }
    return worst;
}

}  // namespace verdet::accuracy
