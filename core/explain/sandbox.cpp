#include "core/explain/sandbox.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/models/train.h"
#include "core/table/text.h"

namespace verdet {
namespace {

/// Screens at one depth add up to one, so it is the depths that count.
std::size_t lit_depths(const Sandbox& sandbox) {
    std::set<double> depths_rad_m2;
    for (const faraday::Screen& screen : sandbox.screens) {
        if (screen.amplitude > 0) depths_rad_m2.insert(screen.depth_rad_m2);
    }
    return depths_rad_m2.size();
}

bool has_width(const Sandbox& sandbox, double faraday::Screen::* width_rad_m2) {
    return std::ranges::any_of(sandbox.screens,
                               [&](const auto& screen) { return screen.amplitude > 0 && screen.*width_rad_m2 > 0; });
}

Spectrum observed_spectrum(const Sandbox& sandbox, const BandPtr& band) {
    Random random(sandbox.seed);
    SpectrumColumns columns =
        columns_of(faraday::observe({.screens = sandbox.true_screens(), .noise_jy = sandbox.noise}, band, random));
    // Any angle would do. This one shows in both q and u.
    const std::complex<double> direction = std::polar(1.0, 1.0);
    for (std::size_t k = 0; k < columns.q.size(); ++k) {
        const double wave = std::sqrt(2) * std::sin(2 * pi * columns.freq_hz[k] / (1e6 * Sandbox::ripple_period_mhz));
        const std::complex<float> leaked_jy((sandbox.leakage + sandbox.ripple * wave) * direction);
        columns.q[k] += leaked_jy.real();
        columns.u[k] += leaked_jy.imag();
    }
    return make_spectrum({}, std::move(columns), band);
}

}  // namespace

BandPtr Sandbox::band() const {
    constexpr double channel_mhz = 2;
    return even_band(1e6 * low_mhz, 1e6 * high_mhz, 1 + std::lround((high_mhz - low_mhz) / channel_mhz));
}

std::vector<faraday::Screen> Sandbox::true_screens() const {
    std::vector<faraday::Screen> placed = screens;
    for (faraday::Screen& screen : placed) screen.depth_rad_m2 -= screen.thickness_rad_m2 / 2;
    return placed;
}

bool Sandbox::is_complex() const {
    return lit_depths(*this) > 1 || has_width(*this, &faraday::Screen::thickness_rad_m2) ||
           has_width(*this, &faraday::Screen::external_sigma_rad_m2);
}

QString Sandbox::truth() const {
    const std::size_t depths = lit_depths(*this);
    if (depths == 0) return Text::tr("In truth: unpolarised");
    if (depths > 1) return Text::tr("In truth: %1 screens").arg(depths);
    if (has_width(*this, &faraday::Screen::thickness_rad_m2)) return Text::tr("In truth: a thick screen");
    if (has_width(*this, &faraday::Screen::external_sigma_rad_m2)) return Text::tr("In truth: a turbulent screen");
    return Text::tr("In truth: one thin screen");
}

Model quick_paper_model(const BandPtr& band, const Control& control) {
    Recipe recipe = recipe_like(band, faraday::FeatureSet::paper);
    recipe.examples = 3000;
    return train(recipe, control);
}

SandboxView observe(const Sandbox& sandbox, const BandPtr& band, const std::optional<Model>& paper_model,
                    std::optional<ml::Kind> classifier) {
    const Spectrum spectrum = observed_spectrum(sandbox, band);
    faraday::Settings known;
    known.assume(
        {.leakage = sandbox.leakage, .ripple = sandbox.ripple, .ripple_period_hz = 1e6 * Sandbox::ripple_period_mhz});
    SandboxView view{sandbox, Explained(examine(spectrum, {{}, classifier, known}))};
    if (paper_model) view.paper.emplace(examine(spectrum, {ModelChoice(*paper_model), ml::Kind::lr, known}));
    return view;
}

}  // namespace verdet
