#pragma once

#include <cstdint>
#include <vector>

#include <optional>
#include "core/common/random.h"
#include "core/faraday/instrument.h"
#include "core/faraday/kind.h"
#include "core/faraday/screen.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

/// What kind of sources are drawn. Half of each population is complex.
enum class Population {
    paper_askap,  ///< The paper's two sets: one or two thin screens, a flat spectrum, even noise.
    paper_atca,
    paper,      ///< The ASKAP recipe scaled to any band. It trains the paper's model for that band.
    survey,     ///< The survey mix: up to three screens or turbulence, Stokes I, uneven noise, flags, S/N 8 to 1000.
    realistic,  ///< The survey mix with slabs, dispersion and the faults of real data. It trains evidence features.
    demo,       ///< Varied, named sources with sky positions, for trying Verdet out.
    published,  ///< Sources as surveys find them: weakly polarised, near zero depth, and nearly all depolarising if
                ///< complex.
    observed,   ///< `realistic` and `published`, through telescopes from ideal to poor. It trains the default model.
};

/// A source and how it is observed.
struct Scene {
    std::vector<Screen> screens;  ///< Amplitudes are fractions of Stokes I.
    double flux_jy = 1;           ///< Stokes I at the band's central frequency.
    double spectral_index = 0;
    double noise_jy = 0;  ///< In each of I, Q and U, for one channel.
};

/// What a simulated source really is. It labels training data and never reaches a feature.
struct Truth {
    bool is_complex = false;
    std::vector<Screen> screens;
    double snr = 0;  ///< Total polarised signal to noise.
    Kind kind =
        Kind::thin;  ///< For a thin source, the telescope's error that stands furthest above the noise, if any does.
};

struct Simulated {
    Spectrum spectrum;  ///< Has i, di, dq and du, unless a `realistic` source lacks Stokes I.
    Truth truth;
    Instrument instrument;  ///< As a survey of such sources would reveal it, with the errors of that estimate.
};

struct Simulation {
    Population population = Population::survey;
    BandPtr band;  ///< When null, bands vary from LOFAR's to 8 GHz, changing every few sources.
    std::uint64_t seed = 1;
    Telescope telescope = Telescope::ideal;  ///< For `survey` and `published`.
};

/// Source number `index` of a simulation. It depends on nothing else, so any source can be drawn again.
Simulated simulate(const Simulation& simulation, std::size_t index);

/// A scene seen with even noise and no flags.
Spectrum observe(const Scene& scene, const BandPtr& band, Random& random);

/// 2√3 over the span of λ², the unit in which populations place their screens.
double resolution_rad_m2(const Band& band);

}  // namespace verdet::faraday
