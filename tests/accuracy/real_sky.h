#pragma once

#include <optional>

#include "core/faraday/simulator.h"

// Sources and telescopes to judge the default model by. None of this shares a shape with what it was trained on.
namespace verdet::accuracy {

/// The catalogues of O'Sullivan et al. (2017) and Vanderwoude et al. (2024).
class RealSky {
public:
    /// Empty without the sample data.
    static std::optional<RealSky> load();

    /// Half are thin. The rest are the fitted AGN, jittered, and scaled to look as they do at 0.9 to 1.7 GHz.
    /// Some have all but one component faded from the band: those under `least_departure` are drawn again.
    faraday::Scene draw(const Band& band, double least_departure, Random& random) const;

private:
    faraday::Scene scene_of(std::vector<faraday::Screen> screens, const Band& band, Random& random) const;

    std::vector<std::vector<faraday::Screen>> shapes_;
    std::vector<std::pair<double, double>> fractions_and_indices_;
};

/// A telescope at the levels of a faraday::Telescope. Its leakage is a power law that turns in phase, its ripple grows
/// across the band and has a harmonic, and its angle steps at uneven places.
class OtherTelescope {
public:
    OtherTelescope(const faraday::Instrument& levels, BandPtr band, std::uint64_t seed);

    /// With a survey's uneven noise and flags. `stokes_i` multiplies the whole source, channel by channel, if given.
    Spectrum observe(const faraday::Scene& scene, double snr, Random& random,
                     std::span<const double> stokes_i = {}) const;

    double ripple_period_hz() const { return (band_->freq_hz.back() - band_->freq_hz.front()) / ripple_periods_; }

private:
    faraday::Instrument levels_;
    BandPtr band_;
    double ripple_periods_;
    std::vector<double> step_places_;
};

}  // namespace verdet::accuracy
