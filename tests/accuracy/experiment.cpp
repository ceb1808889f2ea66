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

Experiment::Experiment(const BandPtr& band, std::size_t sources, Fault fault, const Method& method)
    : outcomes_(sources) {
    method.model.for_band(band);
    parallel_blocks(sources, 256, [&](std::size_t first, std::size_t last) {
        for (std::size_t k = first; k < last; ++k) {
            const auto [spectrum, truth] = faraday::simulate({faraday::Population::survey, band, experiment_seed}, k);
            Random random(experiment_seed + 1, k);
            const Result result = classify(formats::Survey({with_fault(spectrum, fault, random)}), method)[0];
            outcomes_[k] = {truth.is_complex, truth.snr, static_cast<const Result&>(result)};
        }
    });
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
