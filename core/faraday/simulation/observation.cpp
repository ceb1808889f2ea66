#include "core/faraday/simulation/observation.h"

#include <algorithm>
#include <cmath>

namespace verdet::faraday {

Observation::Observation(const Scene& scene, BandPtr band, double curvature) : band_(std::move(band)) {
    const std::vector<double>& freq_hz = band_->freq_hz;
    const double centre_hz = (freq_hz.front() + freq_hz.back()) / 2;
    for (auto* values : {&columns_.i, &columns_.q, &columns_.u, &columns_.dq}) values->resize(freq_hz.size());
    const bool flat = scene.spectral_index == 0 && curvature == 0;
    for (std::size_t k = 0; k < freq_hz.size(); ++k) {
        const double x = flat ? 0 : std::log(freq_hz[k] / centre_hz);
        const double flux_jy =
            flat ? scene.flux_jy : scene.flux_jy * std::exp(x * (scene.spectral_index + curvature * x));
        const std::complex<double> value = flux_jy * polarisation(scene.screens, band_->lambda2_m2(k));
        columns_.i[k] = static_cast<float>(flux_jy);
        columns_.q[k] = static_cast<float>(value.real());
        columns_.u[k] = static_cast<float>(value.imag());
    }
}

Observation::Observation(std::span<const std::complex<double>> fractions, BandPtr band)
    : Observation(Scene(), std::move(band)) {
    for (std::size_t k = 0; k < columns_.q.size(); ++k) {
        columns_.q[k] = static_cast<float>(fractions[k].real());
        columns_.u[k] = static_cast<float>(fractions[k].imag());
    }
}

void Observation::set_even_noise(double noise_jy) { std::ranges::fill(columns_.dq, static_cast<float>(noise_jy)); }

void Observation::set_survey_noise(Random& random) {
    for (std::size_t k = 0; k < columns_.dq.size(); ++k) {
        columns_.dq[k] =
            static_cast<float>(band_->freq_hz.front() / band_->freq_hz[k] * std::exp(random.normal(0, 0.25)));
    }
}

void Observation::flag_as_in_survey(Random& random) {
    const std::size_t size = band_->size();
    const std::size_t length = random.below(size / 6 + 1);
    const std::size_t first = random.below(size - length + 1);
    for (std::size_t k = 0; k < size; ++k) {
        if (random.chance(0.05) || (k >= first && k < first + length)) {
            columns_.i[k] = columns_.q[k] = columns_.u[k] = undefined;
        }
    }
}

double Observation::snr() const {
    double sum = 0;
    for (std::size_t k = 0; k < columns_.q.size(); ++k) {
        const double snr2 = std::norm(std::complex<double>(columns_.q[k], columns_.u[k]) / double{columns_.dq[k]});
        if (!std::isnan(snr2)) sum += snr2;
    }
    return std::sqrt(sum);
}

void Observation::set_snr(double snr) {
    const auto factor = static_cast<float>(this->snr() / snr);
    for (float& error : columns_.dq) error *= factor;
}

void Observation::add_ripple(double rms, Random& random) {
    const double rad_per_hz = 2 * pi * random.log_uniform(0.5, 12) / (band_->freq_hz.back() - band_->freq_hz.front());
    const double start_rad = random.uniform(0, 2 * pi);
    const std::complex<double> size = std::polar(rms * std::sqrt(2), random.uniform(0, pi));
    for (std::size_t k = 0; k < columns_.q.size(); ++k) {
        const std::complex<float> gain(1.0 + size * std::sin(start_rad + rad_per_hz * band_->freq_hz[k]));
        const std::complex<float> value = gain * std::complex(columns_.q[k], columns_.u[k]);
        columns_.q[k] = value.real();
        columns_.u[k] = value.imag();
    }
}

Kind Observation::pass_through(const Instrument& instrument, Random& random) {
    if (instrument == Instrument{}) return Kind::thin;
    const auto draw = [&](double rms) { return std::complex(random.normal(), random.normal()) * (rms / std::sqrt(2)); };
    // The size of leakage depends on the place in the beam. This factor has a mean square of 1.
    constexpr double log_scatter = 0.35;
    const double off_axis = std::exp(random.normal(-log_scatter * log_scatter, log_scatter));
    std::array<std::complex<double>, leakage_terms> leakage{};
    for (std::size_t n = 0; n < leakage_terms; ++n)
        leakage[n] = draw(off_axis * instrument.leakage * std::sqrt(instrument.leakage_shares[n] * (2 * n + 1)));
    const std::complex<double> ripple = draw(off_axis * instrument.ripple * std::sqrt(2));
    const double ripple_rad = random.uniform(0, 2 * pi);
    std::array<double, angle_steps> angles_rad{};
    for (double& angle_rad : angles_rad) angle_rad = random.normal(0, instrument.angle_deg * rad_per_deg);
    const double u_gain = std::cos(random.normal(0, instrument.cross_hand_deg * rad_per_deg));
    const double index = random.normal(0, instrument.index_scatter);

    const std::vector<double>& freq_hz = band_->freq_hz;
    std::array<double, all_kinds.size()> chi2{};
    for (std::size_t k = 0; k < freq_hz.size(); ++k) {
        const double place = (freq_hz[k] - freq_hz.front()) / (freq_hz.back() - freq_hz.front());
        const double t = 2 * place - 1;
        std::complex<double> value(columns_.q[k], columns_.u[k]);
        if (std::isnan(value.real())) continue;
        const auto change_to = [&](std::complex<double> changed, Kind kind) {
            chi2[static_cast<std::size_t>(kind)] += std::norm((changed - value) / double{columns_.dq[k]});
            value = changed;
        };
        change_to(value * std::pow(freq_hz[k] / std::sqrt(freq_hz.front() * freq_hz.back()), index), Kind::spectrum);
        std::complex<double> leaked =
            leakage[0] + leakage[1] * t + leakage[2] * (1.5 * t * t - 0.5) + leakage[3] * t * (2.5 * t * t - 1.5);
        if (instrument.ripple > 0)
            leaked += ripple * std::sin(ripple_rad + 2 * pi * freq_hz[k] / instrument.ripple_period_hz);
        change_to(value + leaked * double{columns_.i[k]}, Kind::leakage);
        const std::complex<double> turned =
            value * std::polar(1.0, 2 * angles_rad[static_cast<std::size_t>(place * (angle_steps - 1e-9))]);
        change_to({turned.real(), turned.imag() * u_gain}, Kind::calibration);
        columns_.q[k] = static_cast<float>(value.real());
        columns_.u[k] = static_cast<float>(value.imag());
    }
    constexpr double plain_chi2 = 25;
    chi2[static_cast<std::size_t>(Kind::thin)] = plain_chi2;
    return all_kinds[static_cast<std::size_t>(std::ranges::max_element(chi2) - chi2.begin())];
}

void Observation::add_noise(Random& random, bool to_stokes_i) {
    columns_.di = columns_.du = columns_.dq;
    if (!to_stokes_i) std::ranges::fill(columns_.di, 1e-3F);
    for (std::size_t k = 0; k < columns_.q.size(); ++k) {
        columns_.q[k] += static_cast<float>(random.normal(0, columns_.dq[k]));
        columns_.u[k] += static_cast<float>(random.normal(0, columns_.du[k]));
        if (to_stokes_i) columns_.i[k] += static_cast<float>(random.normal(0, columns_.di[k]));
    }
}

void Observation::add_spikes(int count, Random& random) {
    for (int spike = 0; spike < count; ++spike) {
        const std::size_t k = random.below(columns_.q.size());
        const double size = columns_.dq[k] * random.log_uniform(8, 60);
        const std::complex<float> jump(std::polar(size, random.uniform(0, 2 * pi)));
        columns_.q[k] += jump.real();
        columns_.u[k] += jump.imag();
    }
}

void Observation::scale_error_bars(double factor) {
    for (auto* errors : {&columns_.di, &columns_.dq, &columns_.du}) {
        for (float& error : *errors) error *= static_cast<float>(factor);
    }
}

void Observation::drop_stokes_i() {
    columns_.i.clear();
    columns_.di.clear();
}

Spectrum Observation::finish(std::string name) && {
    columns_.freq_hz = band_->freq_hz;
    columns_.width_hz = band_->width_hz;
    return make_spectrum(std::move(name), std::move(columns_), band_);
}

}  // namespace verdet::faraday
