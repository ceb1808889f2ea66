#include "core/explain/sandbox.h"

#include <algorithm>
#include <cmath>

#include "core/models/train.h"

namespace verdet {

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
    const auto first = std::ranges::find_if(screens, [](const auto& screen) { return screen.amplitude > 0; });
    return std::any_of(first, screens.end(), [&](const faraday::Screen& screen) {
        return screen.amplitude > 0 && (screen.depth_rad_m2 != first->depth_rad_m2 || screen.thickness_rad_m2 > 0 ||
                                        screen.external_sigma_rad_m2 > 0);
    });
}

Model quick_paper_model(const BandPtr& band, const Control& control) {
    Recipe recipe = recipe_like(band, faraday::FeatureSet::paper);
    recipe.examples = 3000;
    return train(recipe, control);
}

SandboxView observe(const Sandbox& sandbox, const BandPtr& band, const std::optional<Model>& paper_model,
                    std::optional<ml::Kind> classifier) {
    Random random(sandbox.seed);
    const Spectrum spectrum =
        faraday::observe({.screens = sandbox.true_screens(), .noise_jy = sandbox.noise}, band, random);
    faraday::Settings perfect;
    perfect.assume({});
    SandboxView view{sandbox, Explained(examine(spectrum, {{}, classifier, perfect}))};
    if (paper_model) view.paper.emplace(examine(spectrum, {ModelChoice(*paper_model), ml::Kind::lr, perfect}));
    return view;
}

}  // namespace verdet
