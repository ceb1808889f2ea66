#pragma once

#include <string>

#include "core/common/constants.h"
#include "core/spectra/band.h"

namespace verdet {

namespace faraday {
struct Instrument;
}

struct Surroundings;

/// One observation of one source: an immutable value, cheap to copy. Each array has the band's length, or is empty
/// when the file lacks it; q and u are always there. NaN marks a flagged channel. Fluxes are in Jy where the file
/// states a unit.
struct Spectrum {
    std::string name;
    BandPtr band;
    std::span<const float> i, q, u, v;
    std::span<const float> di, dq, du, dv;
    double ra_deg = undefined;
    double dec_deg = undefined;
    float leakage = undefined;            ///< Instrumental polarisation, as a fraction of Stokes I.
    float foreground_rad_m2 = 0;          ///< An RM that is still in the arrays, but is taken out of all results.
    std::shared_ptr<const void> storage;  ///< Keeps the arrays alive; a batch shares one.
    std::shared_ptr<const Surroundings> surroundings;  ///< Only for a pixel of a cube.

    /// Only for a source of a training set, in which each has a telescope of its own. It replaces the survey's.
    std::shared_ptr<const faraday::Instrument> instrument;

    std::size_t size() const { return q.size(); }
};

/// A spectrum's arrays in any channel order. Those that are not empty have the length of freq_hz.
struct SpectrumColumns {
    std::vector<double> freq_hz, width_hz;
    std::vector<float> i, q, u, v;
    std::vector<float> di, dq, du, dv;
};

/// Sorts the channels and drops those without a frequency. Shares `known` when it holds the same channels.
Spectrum make_spectrum(std::string name, SpectrumColumns columns, const BandPtr& known = nullptr);

/// A copy of the arrays, to be changed and made into a new spectrum.
SpectrumColumns columns_of(const Spectrum& spectrum);

}  // namespace verdet
