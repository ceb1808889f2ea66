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

/// A measurement with the curves behind it. With a Problem, only the channels are filled.
struct Inspection {
    Measurement measurement;
    bool fractional = false;              ///< Whether the divisor is Stokes I.
    std::vector<ChannelView> channels;    ///< One for each channel of the band.
    DepthCurve dirty, clean, components;  ///< On one grid, in the spectrum's flux unit.
    DepthCurve residual;                  ///< The dirty FDF less that of the best thin screen, on the same grid.
    DepthCurve rmsf;
    SimpleFit simple_fit;
    DepthGrid gain_grid;           ///< Depths near the peak...
    std::vector<float> gain_chi2;  ///< ...and how far a second screen at each lowers χ².
};

/// Cleans a spectrum and measures it. `masked` lists channels of its band that the user left out. Safe to call from any
/// thread; each keeps its own plans and buffers, so runs of spectra that share a band are fastest.
Measurement measure(const Spectrum& spectrum, const Settings& settings = {},
                    std::span<const std::uint32_t> masked = {});

/// The same analysis, keeping its curves.
Inspection inspect(const Spectrum& spectrum, const Settings& settings = {}, std::span<const std::uint32_t> masked = {});

}  // namespace verdet::faraday
