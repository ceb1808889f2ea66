#include "tests/accuracy/real_sky.h"

#include <algorithm>
#include <map>

#include "core/faraday/analysis.h"
#include "core/formats/table_io.h"
#include "tests/support/paths.h"

namespace verdet::accuracy {

namespace {

/// What the best thin screen leaves of a scene without noise, over its amplitude.
double departure_of(faraday::Scene scene, const Band& band) {
    scene.noise_jy = 1e-6;
    Random random(1);
    return faraday::measure(faraday::observe(scene, even_band(band.freq_hz.front(), band.freq_hz.back(), 96), random),
                            {.as_given = true, .extent = faraday::Extent::features})
        .departure;
}

}  // namespace

std::optional<RealSky> RealSky::load() {
    const std::filesystem::path folder = test::sample_path("spectra/catalogues");
    if (!exists(folder)) return std::nullopt;
    RealSky sky;
    const Table agn = formats::read_table(folder / "OSullivan2017.fits").table;
    std::map<std::string, std::vector<faraday::Screen>> sources;
    for (std::size_t row = 0; row < agn.rows; ++row) {
        const auto cell = [&](const char* name) { return agn.find(name)->number(row); };
        sources[agn.find("cat_id")->text(row)].push_back({cell("fracpol"), cell("rm"),
                                                          cell("derot_polangle") * rad_per_deg,
                                                          cell("rm_width") > 0 ? cell("rm_width") : 0});
    }
    for (const auto& [name, screens] : sources) {
        if (screens.size() > 1 || screens[0].external_sigma_rad_m2 > 0) sky.shapes_.push_back(screens);
    }
    const Table pilot = formats::read_table(folder / "Vanderwoude2024.fits").table;
    for (std::size_t row = 0; row < pilot.rows; ++row)
        sky.fractions_and_indices_.emplace_back(pilot.find("fracpol")->number(row),
                                                pilot.find("spectral_index")->number(row));
    return sky;
}

faraday::Scene RealSky::draw(const Band& band, double least_departure, Random& random) const {
    if (random.chance(0.5)) return scene_of(std::vector<faraday::Screen>(1), band, random);
    for (;;) {
        faraday::Scene scene = scene_of(shapes_[random.below(shapes_.size())], band, random);
        if (departure_of(scene, band) >= least_departure) return scene;
    }
}

faraday::Scene RealSky::scene_of(std::vector<faraday::Screen> screens, const Band& band, Random& random) const {
    static const BandPtr usual = even_band(0.9e9, 1.7e9, 2);
    const double resolution_rad_m2 = faraday::resolution_rad_m2(band);
    const double scale = resolution_rad_m2 / faraday::resolution_rad_m2(*usual);
    const auto jitter = [&] { return std::exp(random.normal(0, 0.2)); };
    faraday::Scene scene{std::move(screens)};
    const double first_rad_m2 = scene.screens[0].depth_rad_m2;
    const double foreground_rad_m2 = random.normal(0, resolution_rad_m2);
    const double turn_rad = random.uniform(0, pi);
    for (faraday::Screen& screen : scene.screens) {
        screen.amplitude *= jitter();
        screen.angle_rad += turn_rad;
        screen.depth_rad_m2 = foreground_rad_m2 + (screen.depth_rad_m2 - first_rad_m2) * jitter() * scale;
        screen.external_sigma_rad_m2 *= jitter() * scale;
    }
    double power = 0;
    for (std::size_t k = 0; k < band.size(); ++k) power += std::norm(polarisation(scene.screens, band.lambda2_m2(k)));
    const auto [fraction, index] = fractions_and_indices_[random.below(fractions_and_indices_.size())];
    for (faraday::Screen& screen : scene.screens)
        screen.amplitude *= fraction / std::sqrt(power / static_cast<double>(band.size()));
    scene.spectral_index = index;
    return scene;
}

OtherTelescope::OtherTelescope(const faraday::Instrument& levels, BandPtr band, std::uint64_t seed)
    : levels_(levels), band_(std::move(band)) {
    Random random(seed);
    ripple_periods_ = random.uniform(5, 20);
    step_places_.resize(3 + random.below(6));
    for (double& place : step_places_) place = random.uniform(0.05, 0.95);
    std::ranges::sort(step_places_);
}

Spectrum OtherTelescope::observe(const faraday::Scene& scene, double snr, Random& random,
                                 std::span<const double> stokes_i) const {
    const auto turn = [&] { return random.uniform(0, 2 * pi); };
    // Three times as large for some sources as for others, with an rms of 1.
    const double off_axis = random.uniform(0.5, 1.5) / 1.04;
    const std::complex<double> leakage =
        off_axis * levels_.leakage * std::complex(random.normal(), random.normal()) / std::sqrt(2);
    const double growth = random.normal(0, 0.5), leakage_turn_rad = random.normal(0, 0.8);
    const std::complex<double> ripple = std::polar(off_axis * levels_.ripple * std::sqrt(2), turn());
    const double ripple_rad = turn(), harmonic_rad = turn();
    std::vector<double> angles_rad(step_places_.size() + 1);
    for (double& angle_rad : angles_rad) angle_rad = random.normal(0, levels_.angle_deg * rad_per_deg);
    const double index = random.normal(0, levels_.index_scatter);
    const double u_gain = std::cos(levels_.cross_hand_deg * rad_per_deg);

    const std::size_t size = band_->size();
    SpectrumColumns c{band_->freq_hz, band_->width_hz};
    const std::size_t blank_length = random.below(size / 6 + 1);
    const std::size_t first_blank = random.below(size - blank_length + 1);
    double snr2 = 0;
    for (std::size_t k = 0; k < size; ++k) {
        const double relative_freq = c.freq_hz[k] / std::sqrt(c.freq_hz.front() * c.freq_hz.back());
        const double place = (c.freq_hz[k] - c.freq_hz.front()) / (c.freq_hz.back() - c.freq_hz.front());
        const double t = 2 * place - 1;
        const bool blank = random.chance(0.05) || (k >= first_blank && k < first_blank + blank_length);
        const double i =
            blank ? undefined : std::pow(relative_freq, scene.spectral_index) * (stokes_i.empty() ? 1 : stokes_i[k]);
        const std::complex<double> sky =
            i * polarisation(scene.screens, band_->lambda2_m2(k)) * std::pow(relative_freq, index);
        const double wave_rad = 2 * pi * ripple_periods_ * place;
        const std::complex<double> leaked =
            leakage * std::exp(std::complex(growth * t - growth * growth / 3, leakage_turn_rad * t)) +
            ripple * (1 + 0.2 * t) * (std::sin(ripple_rad + wave_rad) + 0.15 * std::sin(harmonic_rad + 2 * wave_rad));
        const auto step =
            static_cast<std::size_t>(std::ranges::lower_bound(step_places_, place) - step_places_.begin());
        const std::complex<double> seen = sky * std::polar(1.0, 2 * angles_rad[step]) + leaked * i;
        const double error = std::exp(random.normal(0, 0.25)) / relative_freq;
        if (!blank) snr2 += std::norm((std::norm(sky) > 0 ? sky : seen) / error);
        c.i.push_back(static_cast<float>(i));
        c.q.push_back(static_cast<float>(seen.real()));
        c.u.push_back(static_cast<float>(seen.imag() * u_gain));
        c.dq.push_back(static_cast<float>(error));
    }
    for (float& error : c.dq) error *= static_cast<float>(std::sqrt(snr2) / snr);
    c.di = c.du = c.dq;
    for (std::vector<float>* values : {&c.i, &c.q, &c.u}) {
        for (std::size_t k = 0; k < size; ++k) (*values)[k] += static_cast<float>(random.normal(0, c.dq[k]));
    }
    return make_spectrum("", std::move(c), band_);
}

}  // namespace verdet::accuracy
