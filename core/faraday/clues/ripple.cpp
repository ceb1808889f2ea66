#include "core/faraday/clues/ripple.h"

#include <algorithm>

namespace verdet::faraday {

RipplePower::RipplePower(const Whitened& source, const Complexes& residual) {
    thread_local Complexes weighted, waves;
    Transform& scan = BandPlan::of(source.band).ripple_scan();
    float weight = 0;
    for (const float root : source.root) weight += root * root;
    channel_kernels().weigh(residual, source.root, static_cast<float>(1 / (weight * source.stokes_i)), weighted);
    scan.apply(weighted, waves);
    step_periods = scan.grid().step_rad_m2;
    const std::size_t middle = scan.grid().size / 2;
    power.resize(middle + 1);
    for (std::size_t k = 0; k <= middle; ++k) power[k] = std::norm(waves[middle + k]) + std::norm(waves[middle - k]);
}

std::size_t RipplePower::first() const {
    return std::min(static_cast<std::size_t>(fewest_periods / step_periods) + 1, power.size());
}

double RipplePower::strongest_periods() const {
    if (first() + 1 >= power.size()) return 0;
    const auto top = std::max_element(power.begin() + static_cast<std::ptrdiff_t>(first()), power.end() - 1);
    return (static_cast<double>(top - power.begin()) + parabola_summit(top[-1], top[0], top[1]).index) * step_periods;
}

}  // namespace verdet::faraday
