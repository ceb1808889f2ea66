#include "core/faraday/simulation/populations.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "core/faraday/measurement.h"
#include "core/faraday/simulation/observation.h"
#include "core/faraday/simulation/published.h"

namespace verdet::faraday {
namespace {

enum class Structure { thin, two_screens, three_screens, turbulent, slab, internal, two_turbulent };

Structure survey_structure(Random& random) {
    const double draw = random.uniform();
    if (draw < 0.5) return Structure::thin;
    if (draw < 0.8) return Structure::two_screens;
    return draw < 0.9 ? Structure::three_screens : Structure::turbulent;
}

/// The survey's mix, with a fifth of the complex sources replaced by thicker kinds.
Structure realistic_structure(Random& random) {
    const Structure structure = survey_structure(random);
    if (structure == Structure::thin || random.chance(0.8)) return structure;
    constexpr std::array thick{Structure::slab, Structure::internal, Structure::two_turbulent};
    return thick[random.below(thick.size())];
}

double any_angle_rad(Random& random) { return random.uniform(0, pi); }

Scene draw_scene(Structure structure, const Band& band, double depth_range_rad_m2, Random& random) {
    const double fwhm_rad_m2 = resolution_rad_m2(band);
    const double longest_m2 = band.lambda2_m2(0);
    Scene scene{{{1, random.uniform(-1, 1) * depth_range_rad_m2, any_angle_rad(random)}}};
    const auto add_screen = [&] {
        const double side = random.chance(0.5) ? 1 : -1;
        scene.screens.push_back({random.uniform(0.05, 1),
                                 scene.screens[0].depth_rad_m2 + side * random.uniform(0.2, 4) * fwhm_rad_m2,
                                 any_angle_rad(random)});
    };
    const auto width_rad_m2 = [&](double low, double high) { return random.uniform(low, high) / longest_m2; };
    switch (structure) {
    case Structure::thin: break;
    case Structure::three_screens: add_screen(); [[fallthrough]];
    case Structure::two_screens: add_screen(); break;
    case Structure::turbulent: scene.screens[0].external_sigma_rad_m2 = width_rad_m2(0.3, 1.2); break;
    case Structure::slab: scene.screens[0].thickness_rad_m2 = width_rad_m2(1, 5); break;
    case Structure::internal:
        scene.screens[0].thickness_rad_m2 = width_rad_m2(0, 3);
        scene.screens[0].internal_sigma_rad_m2 = width_rad_m2(0.5, 2);
        break;
    case Structure::two_turbulent:
        add_screen();
        for (Screen& screen : scene.screens) screen.external_sigma_rad_m2 = width_rad_m2(0, 1);
        break;
    }

    const double fraction = random.uniform(0.01, 0.1);
    for (Screen& screen : scene.screens) screen.amplitude *= fraction;
    scene.flux_jy = random.log_uniform(0.003, 3);
    scene.spectral_index = random.normal(-0.8, 0.3);
    return scene;
}

/// `shown` is the kind that a thin source would have.
Simulated finish_source(Observation&& observation, Scene scene, double snr, Kind shown = Kind::thin) {
    const Screen& first = scene.screens[0];
    if (first.external_sigma_rad_m2 + first.thickness_rad_m2 + first.internal_sigma_rad_m2 > 0) shown = Kind::thick;
    if (scene.screens.size() > 1) shown = Kind::screens;
    return {std::move(observation).finish(""), {is_complex(shown), std::move(scene.screens), snr, shown}};
}

Kind observe_as_survey(Observation& observation, double snr, const Instrument& instrument, Random& random,
                       bool flagged = true) {
    observation.set_survey_noise(random);
    if (flagged) observation.flag_as_in_survey(random);
    observation.set_snr(snr);
    const Kind shown = observation.pass_through(instrument, random);
    observation.add_noise(random);
    return shown;
}

Simulated survey_source_of(Scene scene, const BandPtr& band, const Instrument& instrument, Random& random) {
    Observation observation(scene, band);
    const double snr = random.log_uniform(8, 1000);
    const Kind shown = observe_as_survey(observation, snr, instrument, random);
    Simulated source = finish_source(std::move(observation), std::move(scene), snr, shown);
    source.instrument = instrument;
    return source;
}

Scene draw_realistic_scene(const Band& band, Random& random) {
    const Structure structure = realistic_structure(random);
    // A band of few channels cannot follow as many turns of the angle.
    const double range_fwhm = std::min(8.0, static_cast<double>(band.size()) / 12);
    Scene scene = draw_scene(structure, band, range_fwhm * resolution_rad_m2(band), random);
    if (random.chance(0.15)) scene.spectral_index = random.normal(-0.4, 0.5);
    if (structure == Structure::two_screens && random.chance(0.08)) {
        const double offset_rad_m2 = scene.screens[1].depth_rad_m2 - scene.screens[0].depth_rad_m2;
        scene.screens[1].depth_rad_m2 += offset_rad_m2 * random.uniform(0, range_fwhm);
    }
    return scene;
}

/// A scene at any brightness, with the faults of real files.
Simulated faulty_source_of(Scene scene, const BandPtr& band, const Instrument& instrument, Random& random) {
    Observation observation(scene, band, random.chance(0.2) ? random.normal(0, 0.08) : 0);
    if (random.chance(0.4)) observation.add_ripple(random.uniform(0, 0.004), random);

    const double draw = random.uniform();
    const double snr = draw < 0.03   ? random.uniform(6, 8)
                       : draw < 0.94 ? random.log_uniform(8, 1000)
                                     : random.log_uniform(1000, 40000);
    const Kind shown = observe_as_survey(observation, snr, instrument, random, random.chance(0.85));
    if (random.chance(0.1)) observation.add_spikes(1 + static_cast<int>(random.below(3)), random);
    if (random.chance(0.2)) observation.scale_error_bars(random.log_uniform(0.4, 1.3));
    if (random.chance(instrument == Instrument{} ? 0.2 : 0.05)) observation.drop_stokes_i();
    return finish_source(std::move(observation), std::move(scene), snr, shown);
}

/// Such as "SIM J134502-2817", from the position, as catalogues name sources.
std::string position_name(double ra_deg, double dec_deg) {
    const auto seconds = static_cast<int>(ra_deg * 240);
    const auto minutes = static_cast<int>(std::abs(dec_deg) * 60);
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "SIM J%02d%02d%02d%c%02d%02d", seconds / 3600, seconds / 60 % 60,
                  seconds % 60, dec_deg < 0 ? '-' : '+', minutes / 60, minutes % 60);
    return text.data();
}

}  // namespace

Simulated draw_paper_source(Population population, const BandPtr& band, Random& random) {
    const bool atca = population == Population::paper_atca;
    // The ASKAP set's depths span 2.25 resolution elements each way, and it has 900 channels.
    const double range_rad_m2 = atca                                    ? 500
                                : population == Population::paper_askap ? 50
                                                                        : 2.25 * resolution_rad_m2(*band);
    const double most_noise =
        0.333 * (population == Population::paper ? std::sqrt(static_cast<double>(band->size()) / 900) : 1);
    const auto draw_screen = [&](double amplitude) {
        return Screen{amplitude, random.uniform(-range_rad_m2, range_rad_m2), any_angle_rad(random)};
    };
    const bool is_complex = random.chance(0.5);
    Scene scene{{draw_screen(atca ? random.uniform(1e-4, 1) : 1)}};
    if (is_complex) scene.screens.push_back(draw_screen(random.uniform()));

    Observation observation(scene, band);
    observation.set_even_noise(atca ? (std::exp(random.normal(0, 0.63)) + 0.5) / 50 : random.uniform(1e-5, most_noise));
    // Flags raise the RMSF's sidelobes, and a classifier that has never met them takes that for complexity.
    if (population == Population::paper && band->size() > 4 * min_channels && random.chance(0.5)) {
        observation.flag_as_in_survey(random);
    }
    const double snr = observation.snr();
    observation.add_noise(random, false);
    return finish_source(std::move(observation), std::move(scene), snr);
}

Simulated draw_survey_source(const BandPtr& band, const Instrument& instrument, Random& random) {
    const Structure structure = survey_structure(random);
    return survey_source_of(draw_scene(structure, *band, 8 * resolution_rad_m2(*band), random), band, instrument,
                            random);
}

Simulated draw_published_source(const BandPtr& band, const Instrument& instrument, Random& random) {
    return survey_source_of(draw_published_scene(*band, random), band, instrument, random);
}

Simulated draw_realistic_source(const BandPtr& band, Random& random) {
    return faulty_source_of(draw_realistic_scene(*band, random), band, {}, random);
}

Instrument draw_instrument(Telescope telescope, const Band& band, Random& random) {
    Instrument instrument = instrument_of(telescope);
    if (instrument.ripple > 0)
        instrument.ripple_period_hz = (band.freq_hz.back() - band.freq_hz.front()) / random.uniform(5, 20);
    return instrument;
}

Simulated draw_observed_source(const BandPtr& band, Random& random) {
    constexpr std::array levels{&Instrument::leakage, &Instrument::ripple, &Instrument::angle_deg,
                                &Instrument::cross_hand_deg, &Instrument::index_scatter};
    Instrument instrument = draw_instrument(all_telescopes[random.below(all_telescopes.size())], *band, random);
    for (const auto level : levels) instrument.*level *= random.log_uniform(0.6, 1.5);
    const double roughness = random.uniform(0.08, 0.3);
    for (std::size_t order = 0; order < leakage_terms; ++order)
        instrument.leakage_shares[order] = (1 - roughness) * std::pow(roughness, order);
    Scene scene = random.chance(0.6) ? draw_published_scene(*band, random) : draw_realistic_scene(*band, random);
    Simulated source = faulty_source_of(std::move(scene), band, instrument, random);

    // A survey knows its levels only roughly, and a source that comes alone has no period to go by.
    for (const auto level : levels) instrument.*level *= random.log_uniform(0.85, 1.2);
    if (random.chance(0.2)) instrument.ripple_period_hz = 0;
    source.instrument = instrument;
    return source;
}

Simulated draw_demo_source(const BandPtr& band, Random& random) {
    const Structure structure = random.chance(0.2) ? Structure::thin : realistic_structure(random);
    const double ra_deg = random.uniform(150, 230);
    const double dec_deg = std::asin(random.uniform(-0.85, -0.1)) / rad_per_deg;
    Scene scene = draw_scene(structure, *band, 15, random);
    // A few are so weakly polarised that leakage rivals them.
    if (structure == Structure::thin && random.chance(0.06)) scene.screens[0].amplitude = 0.001;
    // A smooth foreground, so that the sky map of RM has something to show.
    const double foreground_rad_m2 = 70 * std::sin((ra_deg - 185) / 18) * std::cos((dec_deg + 30) / 22);
    for (Screen& screen : scene.screens) screen.depth_rad_m2 += foreground_rad_m2;
    const double snr = random.chance(0.05) ? random.uniform(1, 4) : random.log_uniform(7, 400);
    scene.flux_jy = 2e-5 * snr / scene.screens[0].amplitude;

    Observation observation(scene, band);
    // Its levels are set so that each kind of error shows in a few sources.
    constexpr Instrument instrument{
        .leakage = 0.0015, .ripple = 0.0006, .ripple_period_hz = 70e6, .angle_deg = 1, .index_scatter = 0.15};
    const Kind shown = observe_as_survey(observation, snr, instrument, random);
    if (random.chance(0.12)) observation.add_spikes(3, random);
    if (random.chance(0.06)) observation.scale_error_bars(0.6);
    Simulated source = finish_source(std::move(observation), std::move(scene), snr, shown);
    source.instrument = instrument;
    source.spectrum.name = position_name(ra_deg, dec_deg);
    source.spectrum.ra_deg = ra_deg;
    source.spectrum.dec_deg = dec_deg;
    return source;
}

BandPtr draw_band(Random& random) {
    const double ratio = random.log_uniform(1.25, 2.8);
    const double low_hz = random.log_uniform(110e6, 8e9 / ratio);
    const double channels = random.chance(0.12) ? random.log_uniform(14, 56) : random.log_uniform(56, 700);
    Band band = *even_band(low_hz, low_hz * ratio, static_cast<std::size_t>(channels));
    if (channels > 56 && random.chance(0.2)) {
        const auto gap = band.freq_hz.begin() + static_cast<std::ptrdiff_t>(channels * random.uniform(0.2, 0.55));
        band.freq_hz.erase(gap, gap + static_cast<std::ptrdiff_t>(channels * random.uniform(0.05, 0.25)));
    }
    return std::make_shared<const Band>(std::move(band));
}

}  // namespace verdet::faraday
