#include "core/faraday/steps/rm_clean.h"

#include <algorithm>
#include <cmath>

#include "core/common/constants.h"
#include "core/faraday/kernels/depth_kernels.h"

namespace verdet::faraday {

namespace {

/// Samples on each side of the peak, about a dozen RMSF widths on the usual grid. It changes only the speed.
constexpr std::size_t clean_window_reach = 112;

void add_component(std::vector<CleanComponent>& components, std::size_t index, std::complex<float> amplitude) {
    const auto known = std::ranges::find(components, index, &CleanComponent::index);
    (known == components.end() ? components.emplace_back(CleanComponent{index, {}}) : *known).amplitude += amplitude;
}

/// The largest magnitude outside [begin, end). `power` is spoilt.
float highest_outside(Floats& power, std::size_t begin, std::size_t end) {
    std::fill(power.begin() + static_cast<std::ptrdiff_t>(begin), power.begin() + static_cast<std::ptrdiff_t>(end),
              0.0F);
    return std::sqrt(power[depth_kernels().argmax(power)]);
}

}  // namespace

// As in Clark's CLEAN, only a window around the peak is kept up to date, for as long as a bound shows that nothing
// outside it can be higher. So the components are those of the plain algorithm.
void rm_clean(const Complexes& dirty, const DepthGrid& grid, const Complexes& rmsf, float cutoff, Cleaned& out) {
    // RM-Tools' defaults.
    constexpr float gain = 0.1F;
    constexpr int most_iterations = 1000;
    constexpr std::size_t clearance = clean_window_reach / 2;
    const DepthKernels& kernels = depth_kernels();
    const std::size_t middle = grid.size - 1;
    thread_local Floats power;
    thread_local std::vector<CleanComponent> owed;
    out.residual = dirty;
    out.components.clear();
    out.iterations = 0;
    const auto height_at = [&](std::size_t k) { return k < grid.size ? std::sqrt(std::norm(out.residual[k])) : 0; };

    float far_sidelobe = undefined;
    while (out.iterations < most_iterations) {
        kernels.power(out.residual, power);
        // Subtraction spills into the padding beyond the grid.
        std::fill(power.begin() + static_cast<std::ptrdiff_t>(grid.size), power.end(), 0.0F);
        std::size_t peak = kernels.argmax(power);
        if (!(height_at(peak) >= cutoff) || !(height_at(peak) > 0)) break;

        // A window repays its cost only over many steps, and on a grid several times its size. Halving a peak takes
        // seven.
        constexpr float least_height_in_cutoffs = 2;
        constexpr std::size_t least_grid_in_reaches = 6;
        std::size_t begin = 0, end = grid.size;
        float bound = 0;
        if (height_at(peak) > least_height_in_cutoffs * cutoff &&
            grid.size > least_grid_in_reaches * clean_window_reach) {
            begin = (peak - std::min(peak, clean_window_reach)) / block_floats * block_floats;
            end = std::min(padded(peak + clean_window_reach), grid.size);
            bound = highest_outside(power, begin, end);
            if (std::isnan(far_sidelobe)) {
                kernels.power(rmsf, power);
                far_sidelobe = highest_outside(power, middle - clearance + 1, middle + clearance);
            }
        }
        const bool is_whole = begin == 0 && end == grid.size;
        owed.clear();
        do {
            const std::complex<float> amplitude = gain * out.residual[peak];
            add_component(out.components, peak, amplitude);
            if (!is_whole) {
                add_component(owed, peak, amplitude);
                bound +=
                    gain * height_at(peak) * (peak >= begin + clearance && peak + clearance < end ? far_sidelobe : 1);
            }
            peak = kernels.subtract_rmsf(amplitude, rmsf, middle - peak, begin, end, out.residual);
        } while (++out.iterations < most_iterations && height_at(peak) >= cutoff && height_at(peak) > bound);
        if (is_whole) break;
        for (const auto& [index, amplitude] : owed) {
            if (begin > 0) kernels.subtract_rmsf(amplitude, rmsf, middle - index, 0, begin, out.residual);
            if (end < grid.size) kernels.subtract_rmsf(amplitude, rmsf, middle - index, end, grid.size, out.residual);
        }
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
