#include "core/faraday/simulation/published.h"

#include <algorithm>
#include <cmath>

namespace verdet::faraday {

Scene draw_published_scene(const Band& band, Random& random) {
    const auto around = [&](double median, double log_sigma) { return median * std::exp(random.normal(0, log_sigma)); };
    // Depths and widths are scaled to look in this band as they do at 0.9 to 1.7 GHz.
    constexpr double usual_resolution_rad_m2 = 43.4, usual_longest_m2 = 0.111;
    const double depth_scale = resolution_rad_m2(band) / usual_resolution_rad_m2;
    const double width_scale = usual_longest_m2 / band.lambda2_m2(0);

    Scene scene{{{1, random.normal(0, resolution_rad_m2(band)), random.uniform(0, pi)}}};
    const auto add_screen = [&](double amplitude, double offset_rad_m2) {
        scene.screens.push_back(
            {std::min(amplitude, 1.0),
             scene.screens[0].depth_rad_m2 + (random.chance(0.5) ? 1 : -1) * offset_rad_m2 * depth_scale,
             random.uniform(0, pi)});
    };
    if (random.chance(0.5)) {
        // Of their 100 sources, 27 had one depolarising component, 52 had two components and 11 three.
        const double draw = random.uniform(0, 90);
        if (draw > 27) add_screen(around(0.4, 0.7), around(48, 1));
        if (draw > 79) add_screen(around(0.08, 0.7), around(147, 0.6));
        // Beside a thin main component, one that had faded from the band would leave a source that is thin there.
        const bool all_thin = scene.screens.size() > 1 && random.chance(0.15);
        for (std::size_t k = 0; k < scene.screens.size() && !all_thin; ++k) {
            if (k == 0 || random.chance(0.6))
                scene.screens[k].external_sigma_rad_m2 = width_scale * std::min(around(k == 0 ? 12 : 18, 0.4), 25.0);
        }
    }

    double power = 0;
    const std::size_t stride = band.size() / 16 + 1;
    for (std::size_t k = 0; k < band.size(); k += stride)
        power += std::norm(polarisation(scene.screens, band.lambda2_m2(k)));
    const std::size_t samples = (band.size() + stride - 1) / stride;
    const double rms = std::sqrt(power / static_cast<double>(samples));
    const double fraction = std::clamp(around(0.033, 1.1), 0.003, 0.3);
    for (Screen& screen : scene.screens) screen.amplitude *= fraction / std::max(rms, 1e-3);
    scene.flux_jy = random.log_uniform(0.003, 3);
    scene.spectral_index = random.normal(-0.7, 0.45);
    return scene;
}

}  // namespace verdet::faraday
