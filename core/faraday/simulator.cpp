#include "core/faraday/simulator.h"

#include <cmath>

#include "core/faraday/simulation/observation.h"
#include "core/faraday/simulation/populations.h"

namespace verdet::faraday {
namespace {

/// Enough that planning a band's transforms costs little, and few enough that a training set meets thousands of bands.
constexpr std::size_t sources_per_band = 16;

Simulated draw_source(const Simulation& simulation, const BandPtr& band, Random& random) {
    // One telescope sees the whole simulation. An ideal one draws nothing, and a stream is slow to start.
    Instrument instrument;
    if (simulation.telescope != Telescope::ideal) {
        Random shared(~simulation.seed, ~std::uint64_t{0});
        instrument = draw_instrument(simulation.telescope, *band, shared);
    }
    switch (simulation.population) {
    case Population::survey: return draw_survey_source(band, instrument, random);
    case Population::published: return draw_published_source(band, instrument, random);
    case Population::realistic: return draw_realistic_source(band, random);
    case Population::observed: return draw_observed_source(band, random);
    case Population::demo: return draw_demo_source(band, random);
    default: return draw_paper_source(simulation.population, band, random);
    }
}

}  // namespace

Simulated simulate(const Simulation& simulation, std::size_t index) {
    BandPtr band = simulation.band;
    if (!band) {
        Random random(~simulation.seed, index / sources_per_band);
        band = draw_band(random);
    }
    Random random(simulation.seed, index);
    Simulated source = draw_source(simulation, band, random);
    if (source.spectrum.name.empty()) source.spectrum.name = "sim" + std::to_string(index);
    return source;
}

Spectrum observe(const Scene& scene, const BandPtr& band, Random& random) {
    Observation observation(scene, band);
    observation.set_even_noise(scene.noise_jy);
    observation.add_noise(random);
    return std::move(observation).finish("");
}

double resolution_rad_m2(const Band& band) {
    return 2 * std::sqrt(3) / (band.lambda2_m2(0) - band.lambda2_m2(band.size() - 1));
}

}  // namespace verdet::faraday
