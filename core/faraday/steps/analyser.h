#pragma once

#include "core/faraday/analysis.h"
#include "core/faraday/clues/clue_finder.h"
#include "core/faraday/steps/cleaned_source.h"
#include "core/faraday/steps/evidence.h"
#include "core/faraday/steps/rm_clean.h"
#include "core/faraday/steps/simple_manifold.h"

namespace verdet::faraday {

/// Below this a peak may be noise, and warnings about its place mean nothing. It is the default limit of detection:
/// noise passes it in one resolution element of e¹⁸, or 66 million.
inline constexpr double believable_snr = 6;

/// Takes one spectrum at a time through every step, and keeps its working arrays for the next.
class Analyser {
public:
    /// With `fit`, also keeps the distributions behind φ_w.
    void run(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked,
             SimpleFit* fit = nullptr);

    /// Only as far as `whitened`.
    Problem prepare(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked);

    Measurement measurement;
    CleanedSource source;
    GainCurve gains;
    Whitened whitened;
    ClueFinder finder;
    double divisor_index = 0;  ///< Of the power law that stands in for Stokes I.
    PeakContext context;
    Complexes rmsf;  ///< With the FDF's step, over twice its range.
    Cleaned cleaned;

    const Dispersion& dirty() const { return own_dirty_ ? dirty_ : source.search; }
    const Floats& weights() const {
        return uniform_ ? source.channels.readings.used : source.channels.fractional.weights;
    }

private:
    void describe_band();
    void measure_departure();
    void settle_channels(const Settings& settings);
    void describe_weights();
    Problem measure_peak(const Settings& settings);
    void prefer_sky_peak(const Dispersion& searched);
    void raise_flags();
    void measure_clean(const Settings& settings);
    void measure_sigma_add(const Settings& settings);
    void measure_phi_w(SimpleFit* fit);

    Dispersion dirty_;
    bool own_dirty_ = false;
    bool uniform_ = false;
    Summit summit_;
    SimpleManifold manifold_;
};

}  // namespace verdet::faraday
