#pragma once

#include "core/faraday/analysis.h"
#include "core/faraday/presets.h"

namespace verdet::faraday::samples {

/// A source on 288 channels over 800-1087 MHz, with I = 1 at 943 MHz and an index of −0.7.
struct Source {
    std::vector<Screen> screens{{0.1, 50, 30 * rad_per_deg}};
    double snr = 50;  ///< Of a screen of amplitude 0.1.
    int seed = 1;     ///< 0 leaves the noise out but keeps the error bars.
    BandPtr band = band_of(Preset::possum);
    double spectral_index = -0.7;

    SpectrumColumns columns() const {
        Random random(seed);
        const auto error = static_cast<float>(0.1 * std::sqrt(band->size()) / snr);
        const auto noisy = [&](double value) {
            return static_cast<float>(random.normal(value, seed == 0 ? 0 : error));
        };
        SpectrumColumns c{band->freq_hz};
        for (std::size_t k = 0; k < band->size(); ++k) {
            const double flux = std::pow(band->freq_hz[k] / 943e6, spectral_index);
            const std::complex<double> value = flux * polarisation(screens, band->lambda2_m2(k));
            c.i.push_back(noisy(flux));
            c.q.push_back(noisy(value.real()));
            c.u.push_back(noisy(value.imag()));
        }
        c.di = c.dq = c.du = std::vector<float>(band->size(), error);
        return c;
    }
};

inline Measurement measured(SpectrumColumns columns, const Settings& settings = {}) {
    return measure(make_spectrum("", std::move(columns)), settings);
}

/// A log Bayes factor under this is far from the verdict `complex`, and over it well within.
inline constexpr float decisive = 4;

}  // namespace verdet::faraday::samples
