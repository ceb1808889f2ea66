#include "core/faraday/steps/rm_clean.h"

#include <algorithm>
#include <cmath>

#include "core/common/constants.h"
#include "core/faraday/kernels/depth_kernels.h"

namespace verdet::faraday {

void rm_clean(const Complexes& dirty, const DepthGrid& grid, const Complexes& rmsf, float cutoff, Cleaned& out) {
    constexpr float gain = 0.1F;
    constexpr int most_iterations = 1000;
    const DepthKernels& kernels = depth_kernels();
    thread_local Floats power;
    kernels.power(dirty, power);
    out.residual = dirty;
    out.components.clear();

    std::size_t peak = kernels.argmax(power);
    for (out.iterations = 0; out.iterations < most_iterations; ++out.iterations) {
        if (peak >= grid.size || !(std::norm(out.residual[peak]) >= cutoff * cutoff)) break;
        const std::complex<float> amplitude = gain * out.residual[peak];
        const auto known = std::ranges::find(out.components, peak, &CleanComponent::index);
        if (known == out.components.end()) {
            out.components.push_back({peak, amplitude});
        } else {
            known->amplitude += amplitude;
        }
        peak = kernels.subtract_rmsf(amplitude, rmsf, grid.size - 1 - peak, grid.size, out.residual);
    }
}

float second_moment_rad_m2(const Cleaned& cleaned, const DepthGrid& grid) {
    if (cleaned.components.empty()) return undefined;
    double total = 0;
    double first = 0;
    double second = 0;
    for (const auto& [index, amplitude] : cleaned.components) {
        const double weight = std::sqrt(std::norm(amplitude));
        const double offset = static_cast<double>(index) - static_cast<double>(cleaned.components.front().index);
        total += weight;
        first += weight * offset;
        second += weight * offset * offset;
    }
    return static_cast<float>(grid.step_rad_m2 * std::sqrt(std::max(second / total - std::pow(first / total, 2), 0.0)));
}

}  // namespace verdet::faraday
