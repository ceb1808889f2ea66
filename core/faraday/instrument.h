#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "core/spectra/band.h"

namespace verdet::faraday {

inline constexpr std::size_t leakage_terms = 4;

/// How large a telescope's errors are, each as an rms over its sources. The errors of any one source stay unknown.
struct Instrument {
    double leakage = 0;           ///< Stokes I that appears in Q and U, as a fraction of it.
    double ripple = 0;            ///< A standing wave in the leakage, as a fraction of Stokes I.
    double ripple_period_hz = 0;  ///< 0 when it is not known.
    double angle_deg = 0;         ///< Errors of angle that step from one part of the band to the next.
    double cross_hand_deg = 0;    ///< The error of the phase between the two feeds.
    double index_scatter = 0;     ///< The polarised spectral index less Stokes I's. The sky causes it, without Faraday.
    /// For files that give no channel widths: the square of the width over the spacing, and its error.
    double channel_fill = 0.5, channel_fill_error = 0.35;
    /// The shares of the leakage's power that are constant, linear, quadratic and cubic in frequency.
    std::array<double, leakage_terms> leakage_shares{0.9, 0.09, 0.009, 0.001};
    bool operator==(const Instrument&) const = default;
};

/// Calibration is solved in about this many parts of a band, each with its own error of angle.
inline constexpr int angle_steps = 6;

enum class Telescope { ideal, good, typical, poor };
inline constexpr std::array all_telescopes{Telescope::ideal, Telescope::good, Telescope::typical, Telescope::poor};

std::string_view name_of(Telescope telescope);
Instrument instrument_of(Telescope telescope);

/// The instrument in one band, and how it came to be known.
struct BandInstrument {
    static constexpr double any_hz = 1e15;  ///< As high_hz, it covers every band.

    double low_hz = 0, high_hz = 0;
    Instrument levels = instrument_of(Telescope::typical);
    Instrument errors;        ///< 1σ, if the levels were learnt.
    std::size_t sources = 0;  ///< The detections that they were learnt from, or too few to learn from.
    bool learnt = false;
    bool operator==(const BandInstrument&) const = default;

    /// Whether a band has nearly the same ends, as one survey's do whatever was flagged.
    bool covers(double from_hz, double to_hz) const;
};

/// The first also serves every band that none of them covers.
using Instruments = std::vector<BandInstrument>;

/// Its place among them.
std::size_t instrument_in(const Instruments& instruments, const Band& band);

}  // namespace verdet::faraday
