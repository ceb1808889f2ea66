#pragma once

#include "core/faraday/settings.h"
#include "core/faraday/steps/band_plan.h"
#include "core/faraday/steps/channels.h"
#include "core/faraday/steps/noise.h"
#include "core/faraday/steps/peak.h"
#include "core/faraday/steps/stokes_i.h"
#include "core/faraday/steps/thin_screen.h"

namespace verdet::faraday {

/// An FDF with its phases measured from the middle of the band's range of λ², in the unit of the fractional spectrum.
struct Dispersion {
    DepthGrid grid;
    Complexes values;

    void synthesise(const Complexes& spectrum, const Floats& weights, Transform& transform);
};

/// A spectrum made fit to judge: Stokes I divided out, spikes rejected, the noise checked and one thin screen fitted.
class CleanedSource {
public:
    Problem prepare(const Spectrum& spectrum, const Settings& settings, std::span<const std::uint32_t> masked);

    BandPlan* plan = nullptr;
    Channels channels;
    StokesIModel stokes_i;
    IndexPrior index_prior;
    NoiseCheck noise;

    /// The fractional spectrum less the screen that was found among the excluded depths, if any.
    std::optional<Weighted> without_excluded;
    Dispersion search;  ///< Of that spectrum, variance weighted, over the whole range.
    Summit summit;
    Floats envelope;  ///< Depolarisation within each channel, where the file gives their widths.
    ThinScreen screen;

    const Weighted& astronomical() const { return without_excluded ? *without_excluded : channels.fractional; }

    /// The resolution in depth that the channels in use give.
    double fwhm_rad_m2() const;

private:
    bool find_screen(const Settings& settings);
    bool search_for_screen(const Settings& settings);
    bool search_without(std::complex<float> amplitude, double depth_rad_m2, const Settings& settings);
    bool remove_excluded(const Settings& settings);
    void refit_screen(const Settings& settings, double depth_rad_m2);
};

/// How many samples a grid has on each side of zero. Empty when there would be too many.
std::optional<std::size_t> samples_each_side(double phi_max_rad_m2, double step_rad_m2);

}  // namespace verdet::faraday
