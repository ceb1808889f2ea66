#include "core/faraday/steps/sigma_add.h"

#include <algorithm>
#include <numeric>

#include "core/faraday/kernels/depth_kernels.h"

namespace verdet::faraday {

SigmaAdd sigma_add(const ResidualRange& residuals, std::size_t count) {
    // RM-Tools' grid, which reaches this far beyond the range of the residuals, and its percentiles.
    constexpr std::size_t samples = 1000;
    constexpr float beyond_range = 2, low_share = 0.1572F, high_share = 0.8427F;
    const float step = (residuals.highest - residuals.lowest + beyond_range) / samples;
    thread_local Floats density, block_sums;
    depth_kernels().sigma_add_density(step, static_cast<float>(count), residuals.sum_of_squares, samples, density,
                                      block_sums);
    const float total = std::reduce(block_sums.begin(), block_sums.end());
    if (!(total > 0)) return {};

    std::size_t block = 0;
    float before_block = 0;
    const auto percentile = [&](float share) {
        const float wanted = share * total;
        while (block + 1 < block_sums.size() && before_block + block_sums[block] <= wanted)
            before_block += block_sums[block++];
        std::size_t k = block * block_floats;
        float before = before_block;
        while (k + 1 < samples && before + density[k] <= wanted) before += density[k++];
        return step * (k == 0 ? 1 : static_cast<float>(k) + (wanted - before) / density[k]);
    };
    const float low = percentile(low_share);
    const float median = percentile(0.5F);
    return {median, median - low, percentile(high_share) - median};
}

ResidualRange pooled(const ResidualRange& a, const ResidualRange& b) {
    return {a.sum_of_squares + b.sum_of_squares, std::min(a.lowest, b.lowest), std::max(a.highest, b.highest)};
}

}  // namespace verdet::faraday
