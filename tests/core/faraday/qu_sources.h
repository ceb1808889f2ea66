#pragma once

#include <functional>

#include "core/faraday/qu_fit/qu_fit.h"
#include "core/faraday/simulator.h"

namespace verdet::faraday {

/// LOFAR, POSSUM, MeerKAT's L band, ATCA and 4-8 GHz, in turn.
inline BandPtr qu_band(std::size_t trial) {
    static const std::array bands{even_band(120e6, 168e6, 480), even_band(800e6, 1087e6, 288),
                                  even_band(900e6, 1670e6, 256), even_band(1.29e9, 3.02e9, 200),
                                  even_band(4e9, 8e9, 128)};
    return bands[trial % bands.size()];
}

/// The manual's figures come from running these tests with VERDET_QU_TRIALS=100.
inline std::size_t qu_trials(std::size_t multiple) {
    const char* text = std::getenv("VERDET_QU_TRIALS");
    return multiple * (text ? std::stoul(text) : 5);
}

/// `snr` is that of the rms polarisation over the whole band.
inline Spectrum observe_at_snr(const std::vector<Screen>& screens, const BandPtr& band, double snr, Random& random,
                               double spectral_index = -0.7) {
    double power = 0;
    for (std::size_t c = 0; c < band->size(); ++c) power += std::norm(polarisation(screens, band->lambda2_m2(c)));
    return observe({screens, 1, spectral_index, std::sqrt(power) / snr}, band, random);
}

inline Spectrum changed(const Spectrum& spectrum, const std::function<void(SpectrumColumns&)>& change) {
    SpectrumColumns columns = columns_of(spectrum);
    change(columns);
    return make_spectrum(spectrum.name, columns);
}

inline QuModel qu_model(std::string_view text) { return std::get<QuModel>(parse_qu_model(text)); }

/// A component's q + iu from its definition: the sum of its emission over depth.
inline std::complex<double> slow_polarisation(const QuScreen& screen, double lambda2_m2, double lambda0_sq_m2) {
    double sum = 0, total = 0;
    for (int k = 0; k < (screen.width_rad_m2 > 0 ? 800 : 1); ++k) {
        const double x = (k + 0.5) / 100, share = std::exp(-std::pow(x, screen.order) / 2);
        if (share < 1e-12) break;
        sum += share * std::cos(2 * x * screen.width_rad_m2 * lambda2_m2);
        total += share;
    }
    return polarisation(screen, lambda2_m2) * (sum / total) * std::pow(lambda2_m2 / lambda0_sq_m2, -screen.index / 2);
}

/// Stokes I is 1, with next to no noise.
inline Spectrum observe_components(const std::vector<QuScreen>& screens, const BandPtr& band, double noise,
                                   Random& random, double lambda0_sq_m2 = 1) {
    return changed(observe({{}, 1, 0, noise}, band, random), [&](SpectrumColumns& columns) {
        for (std::size_t c = 0; c < band->size(); ++c) {
            columns.i[c] = static_cast<float>(random.normal(1, 1e-5));
            columns.di[c] = 1e-5F;
            for (const QuScreen& screen : screens) {
                const auto value = slow_polarisation(screen, band->lambda2_m2(c), lambda0_sq_m2);
                columns.q[c] += static_cast<float>(value.real());
                columns.u[c] += static_cast<float>(value.imag());
            }
        }
    });
}

}  // namespace verdet::faraday
