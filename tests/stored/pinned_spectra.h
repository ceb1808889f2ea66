#pragma once

#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>

#include "core/spectra/spectrum.h"

namespace verdet::test {

/// A spectrum whose features are pinned. Never change one: tests/fixtures holds what release 1.0.0 made of it.
struct PinnedSpectrum {
    const char* name = "";
    double first_hz = 800e6, last_hz = 1087e6;
    int channels = 288;
    double snr = 50;
    double depth_rad_m2 = 40;
    double second_strength = 0, second_depth_rad_m2 = 0;
    double turbulence_rad_m2 = 0;
    bool has_stokes_i = true, has_widths = false, has_spikes = false, has_gap = false;
    double error_bar_scale = 1;  ///< Over the true noise. 0 leaves the error bars out.

    SpectrumColumns columns() const {
        // The standard fixes this engine's numbers, but not those of its distributions.
        std::mt19937 engine(static_cast<unsigned>(channels + snr));
        const auto uniform = [&] { return (static_cast<double>(engine()) + 0.5) / 0x1p32; };
        const double step_hz = (last_hz - first_hz) / (channels - 1);
        SpectrumColumns c;
        for (int k = 0; k < channels; ++k) {
            const double freq_hz = first_hz + k * step_hz;
            const double lambda2_m2 = std::pow(299'792'458 / freq_hz, 2);
            const double flux = 2 * std::pow(freq_hz / first_hz, -0.8);
            const double error = 0.1 * std::sqrt(channels) / snr * (1 + 0.3 * std::sin(0.05 * k));
            const auto noisy = [&](double value) {
                const double radius = std::sqrt(-2 * std::log(uniform()));
                return static_cast<float>(value + error * radius * std::cos(2 * std::numbers::pi * uniform()));
            };
            std::complex<double> p = std::polar(1.0, 2 * depth_rad_m2 * lambda2_m2 + 0.6) +
                                     std::polar(second_strength, 2 * second_depth_rad_m2 * lambda2_m2 + 2);
            p *= 0.05 * flux * std::exp(-2 * std::pow(turbulence_rad_m2 * lambda2_m2, 2));
            const double turn_rad = 2 * depth_rad_m2 * lambda2_m2 * step_hz / freq_hz;
            if (has_widths) p *= std::sin(turn_rad) / turn_rad;
            if (has_spikes && k % 70 == 33) p += 40 * error;
            if (has_gap && k > channels / 3 && k < channels / 2) p = std::nan("");

            c.freq_hz.push_back(freq_hz);
            if (has_widths) c.width_hz.push_back(step_hz);
            if (has_stokes_i) c.i.push_back(noisy(flux + (has_spikes && k == 150 ? 60 * error : 0)));
            c.q.push_back(noisy(p.real()));
            c.u.push_back(noisy(p.imag()));
            if (error_bar_scale > 0) c.dq.push_back(static_cast<float>(error_bar_scale * error));
        }
        c.du = c.dq;
        if (has_stokes_i) c.di = c.dq;
        return c;
    }
};

inline constexpr std::array<PinnedSpectrum, 14> pinned_spectra{{
    {.name = "thin"},
    {.name = "faint", .snr = 10},
    {.name = "bright", .snr = 2000, .second_strength = 0.02, .second_depth_rad_m2 = -70},
    {.name = "close_pair", .snr = 80, .second_strength = 0.6, .second_depth_rad_m2 = 75},
    {.name = "far_pair", .snr = 60, .second_strength = 0.2, .second_depth_rad_m2 = -1500},
    {.name = "turbulent", .snr = 70, .turbulence_rad_m2 = 5},
    {.name = "no_stokes_i", .snr = 120, .turbulence_rad_m2 = 4, .has_stokes_i = false},
    {.name = "no_errors", .snr = 40, .second_strength = 0.3, .second_depth_rad_m2 = 160, .error_bar_scale = 0},
    {.name = "q_and_u_alone", .channels = 36, .snr = 30, .has_stokes_i = false, .error_bar_scale = 0},
    {.name = "small_errors", .snr = 45, .error_bar_scale = 0.4},
    {.name = "spikes", .snr = 55, .has_spikes = true},
    {.name = "wide_channels", .channels = 72, .snr = 200, .depth_rad_m2 = 900, .has_widths = true},
    {.name = "lofar", .first_hz = 120e6, .last_hz = 168e6, .channels = 481, .depth_rad_m2 = -12, .has_gap = true},
    {.name = "atca", .first_hz = 1.1e9, .last_hz = 3.1e9, .channels = 201, .second_strength = 0.4},
}};

}  // namespace verdet::test
