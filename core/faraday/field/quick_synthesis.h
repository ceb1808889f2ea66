#pragma once

#include <optional>

#include "core/faraday/steps/transform.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

/// The dirty FDF of many pixels that share their channels and their noise, with nothing cleaned. It serves one thread.
class QuickSynthesis {
public:
    /// Takes the band and the error bars of `like`, and searches at least as far as `phi_max_rad_m2`.
    explicit QuickSynthesis(const Spectrum& like, double phi_max_rad_m2 = 0);

    struct Highest {
        float amplitude = undefined, depth_rad_m2 = undefined;
        float snr = undefined;  ///< Infinite without error bars, since then only the full analysis can tell.
    };
    /// Good to a few per cent. Undefined without a usable channel.
    Highest highest(std::span<const float> q, std::span<const float> u);

    /// That of the FDF, when every channel with an error bar is there.
    float noise() const { return noise_; }

    /// What at_depth() multiplies each channel by.
    std::vector<std::complex<float>> factors_at(double depth_rad_m2) const;
    static std::complex<float> at_depth(std::span<const std::complex<float>> factors, std::span<const float> q,
                                        std::span<const float> u);

private:
    std::vector<double> x_m2_;
    Floats weights_;  ///< They sum to 1.
    float noise_ = undefined;
    std::optional<Transform> transform_;
    Complexes weighted_, fdf_;
};

}  // namespace verdet::faraday
