#pragma once

#include <complex>
#include <cstdint>
#include <span>
#include <vector>

#include "core/faraday/depth_grid.h"
#include "core/faraday/measurement.h"
#include "core/faraday/settings.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

enum class ChannelState : std::uint8_t {
    used,
    flagged,  ///< NaN, zero-filled or without a usable error bar in the file.
    spike,
    masked,  ///< By the user.
};

/// One channel as the analysis saw it.
struct ChannelView {
    ChannelState state = ChannelState::flagged;
    bool stokes_i_spike = false;  ///< Left out of the Stokes I fit.
    double lambda2_m2 = 0;
    double lambda2_width_m2 = 0;  ///< 0 when the file gives no channel widths.
    /// What Q and U were divided by: the Stokes I fit or, without one, a power law that is 1 at the reference
    /// frequency.
    float divisor = undefined;
    std::complex<float> polarisation{undefined, undefined};  ///< q + iu.
    float dq = undefined, du = undefined;                    ///< After Measurement::noise_scale.
    std::complex<float> thin_model{undefined, undefined};
};

/// The two distributions that the paper compares, each summing to 1 over the window.
struct SimpleFit {
    DepthGrid window;
    std::vector<float> observed;   ///< |F|.
    std::vector<float> transport;  ///< |RMSF| centred on φ_w: the nearest simple FDF.
    std::vector<float> euclidean;  ///< |RMSF| centred on φ_e; only with Settings::paper_window.
    float flux_sum = undefined;    ///< Multiplies the three into the dirty FDF's unit.
};

/// A value for each channel of the band; undefined in those that are not used.
using ChannelCurve = std::vector<std::complex<float>>;

/// Something that the telescope may have done, times an unknown factor with a standard normal prior.
struct Nuisance {
    /// The spectrum is model · (1 + factor · shape) if so, and otherwise model + factor · shape.
    bool multiplies = false;
    ChannelCurve shape;  ///< 0 in channels that are not used.
};

/// The rival accounts of a spectrum, and the clues that tell them apart.
struct Accounts {
    /// In the unit of ChannelView::polarisation, and each with the telescope's errors as it would have them.
    ChannelCurve thin, screens, thick;
    ChannelCurve screen;                 ///< The thin screen within `screens`, which the next two are relative to.
    ChannelCurve relative;               ///< The data less those errors, over that screen, less 1.
    std::array<ChannelCurve, 3> orders;  ///< The parts of that of the first, second and third order in λ².
    bool rules_out_telescope = false;    ///< Whether the clues favour the sky, before any classifier.
    /// If so, the least leakage, as a fraction of Stokes I, with which one thin screen would do. Undefined if none
    /// would.
    float leakage_needed = undefined;
};

/// A measurement with the curves behind it. With a Problem, only the channels are filled.
struct Inspection {
    Measurement measurement;
    bool fractional = false;              ///< Whether the divisor is Stokes I.
    bool joined = false;                  ///< Whether the band joins several.
    double foreground_rad_m2 = 0;         ///< What has been subtracted from every depth.
    std::vector<ChannelView> channels;    ///< One for each channel of the band.
    DepthCurve dirty, clean, components;  ///< On one grid, in the spectrum's flux unit.
    DepthCurve residual;                  ///< The dirty FDF less that of the best thin screen, on the same grid.
    DepthCurve rmsf;
    SimpleFit simple_fit;
    BandInstrument instrument;  ///< The band's. Clues::leakage_level is the source's own.

    // Only with Detail::accounts.
    Accounts accounts;
    std::vector<Nuisance> nuisances;  ///< None with Settings::as_given.
    DepthGrid gain_grid;              ///< Depths near the peak...
    std::vector<float> gain_chi2;     ///< ...and how far a second screen at each lowers χ².
};

/// Cleans a spectrum and measures it. `masked` lists channels of its band that the user left out. Safe to call from any
/// thread; each keeps its own plans and buffers, so runs of spectra that share a band are fastest.
Measurement measure(const Spectrum& spectrum, const Settings& settings = {},
                    std::span<const std::uint32_t> masked = {});

enum class Detail { curves, accounts };

/// The same analysis, keeping its curves.
Inspection inspect(const Spectrum& spectrum, const Settings& settings = {}, std::span<const std::uint32_t> masked = {},
                   Detail detail = Detail::accounts);

}  // namespace verdet::faraday
