#pragma once

#include "core/faraday/clues/intruders.h"
#include "core/faraday/steps/cleaned_source.h"
#include "core/faraday/steps/evidence.h"

namespace verdet::faraday {

/// A cleaned spectrum with even noise, in units of the amplitude of its best thin screen. It owns its arrays, so it can
/// be kept and weighed against one instrument after another.
struct Whitened {
    BandPtr band;
    Floats root;      ///< The root of each channel's weight, scaled so that the screen's norm is 1.
    Floats envelope;  ///< That, times the depolarisation within each channel.
    Complexes data;   ///< The fractional spectrum, times `root`.

    double depth_rad_m2 = 0, phase_rad = 0, index = 0;  ///< Of the thin screen.
    float amplitude = 0;                                ///< Its own, in the unit of the fractional spectrum.
    double fwhm_rad_m2 = 0;
    double snr2 = 0;
    double noise_doubt = 0;
    double pair_depth_rad_m2 = 0, pair_chi2 = 0;  ///< The best second screen, were the telescope perfect.
    bool has_far_peak = false;                    ///< Something stands out more than a few RMSF widths from the screen.
    bool unknown_widths = false;
    std::optional<DepthRange> excluded;

    bool has_stokes_i = false;
    double stokes_i = 0;           ///< Without one, that of a source of a rather low polarised fraction.
    double stokes_i_variance = 0;  ///< Relative, over the whole band, when the screen follows its channels.
    IndexPrior index_prior;        ///< From the fit to Stokes I, before any difference that is the source's own.
    float quoted_leakage = undefined;
    std::vector<Intruder> intruders;

    void set(const Spectrum& spectrum, const CleanedSource& source, const Evidence& evidence, const GainCurve& gains,
             const Settings& settings);
};

}  // namespace verdet::faraday
