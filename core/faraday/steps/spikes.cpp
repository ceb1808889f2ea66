#include "core/faraday/steps/spikes.h"

#include <algorithm>
#include <cmath>

#include "core/common/square.h"
#include "core/faraday/kernels/depth_kernels.h"
#include "core/faraday/steps/median.h"

namespace verdet::faraday {
namespace {

// Noise passes this χ² in about one channel of a million.
constexpr float spike_chi2 = 27;
// A median of seven channels outvotes three spikes, and one of every third channel outvotes a run of nine.
constexpr std::size_t median_reach = 3;
constexpr std::size_t run_stride = 3;
constexpr std::size_t margin = median_reach * run_stride;
constexpr std::size_t fewest_for_spikes = margin + 1;
// With fewer, the median for runs would span over a fifth of the band, and miss real structure. By judgement.
constexpr std::size_t fewest_for_runs = 96;
// A step this many times wider than those around it has skipped channels. By judgement.
constexpr float gap_in_channels = 4;

/// The used channels side by side, mirrored at both ends.
struct Packed {
    std::vector<std::uint32_t> channels;
    Complexes values;
    Floats variance;
    std::size_t count = 0;

    void fill(const Weighted& residual, const Floats& used) {
        channels.resize(used.size());
        count = 0;
        for (std::uint32_t k = 0; k < used.size(); ++k) {
            channels[count] = k;
            count += used[k] > 0 ? 1 : 0;
        }
        values.resize(padded(count) + padded(2 * margin));
        variance.resize(values.size());
        const auto copy = [&](std::size_t from, std::size_t to) {
            values.re[to] = residual.values.re[channels[from]];
            values.im[to] = residual.values.im[channels[from]];
            variance[to] = 1 / residual.weights[channels[from]];
        };
        for (std::size_t k = 0; k < count; ++k) copy(k, margin + k);
        for (std::size_t k = 1; k <= margin; ++k) {
            copy(k, margin - k);
            copy(count - 1 - k, margin + count - 1 + k);
        }
    }

    /// In λ², from this channel to the next.
    float width(std::size_t k, const Floats& x) const { return x[channels[k]] - x[channels[k + 1]]; }

    /// The median squared step between channels near this one. Real structure is no sharper than a few such steps.
    /// `noise` is the true variance over the stated one.
    float typical_step2(std::size_t middle, std::size_t stride, const Floats& x, float noise) const {
        // Enough steps that those into and out of a run stay a minority. By judgement.
        constexpr std::size_t least_steps = 12, steps_a_stride = 10;
        const std::size_t span = std::min(least_steps + steps_a_stride * stride, count - stride);
        const std::size_t first = std::min(middle - std::min(middle, span / 2), count - stride - span);
        thread_local std::vector<float> nearby;
        nearby.clear();
        for (std::size_t k = margin + first; k < margin + first + span; ++k) {
            nearby.push_back(std::norm(values[k + stride] - values[k]));
        }
        const float step2 = median_of(nearby);

        // A thin source leaves only noise, whose median χ² is 1.4 and whose steps are the same everywhere.
        constexpr float least_structure_chi2 = 4;
        nearby.clear();
        for (std::size_t k = margin + first; k < margin + first + span; ++k)
            nearby.push_back(std::norm(values[k]) / variance[k]);
        if (median_of(nearby) < least_structure_chi2 * noise) return step2;
        // At the low end of a band all those steps lie to one side, where channels are closer in λ² than here.
        return step2 * static_cast<float>(square(stretch(middle, first + span / 2, x)));
    }

    /// How many times further apart in λ² the channels are at one place than at another: at least 1, and short of a
    /// gap.
    float stretch(std::size_t here, std::size_t there, const Floats& x) const {
        const auto spacing = [&](std::size_t k) {
            k = std::clamp<std::size_t>(k, 1, count - 2);
            return std::min(width(k - 1, x), width(k, x));
        };
        return spacing(there) > 0 ? std::clamp(spacing(here) / spacing(there), 1.0F, gap_in_channels) : 1;
    }

    /// The largest squared step between neighbours within reach. Across a gap a smooth spectrum may take any step.
    float sharpest_step2(std::size_t middle, std::size_t reach, const Floats& x) const {
        const std::size_t first = middle - std::min(middle, reach);
        const std::size_t last = std::min(middle + reach, count - 1);
        float narrowest = width(first, x);
        for (std::size_t k = first; k < last; ++k) narrowest = std::min(narrowest, width(k, x));
        float sharpest = 0;
        for (std::size_t k = first; k < last; ++k) {
            if (narrowest > 0 && width(k, x) > gap_in_channels * narrowest) continue;
            sharpest = std::max(sharpest, std::norm(values[margin + k + 1] - values[margin + k]));
        }
        return sharpest;
    }
};

bool reject_at_stride(const Packed& packed, std::size_t stride, const Floats& x, float least_jump2,
                      Channels& channels) {
    thread_local Floats chi2;
    chi2.resize(padded(packed.count));
    cleaning_kernels().median_chi2(packed.values, packed.variance, margin, stride, chi2);
    std::fill(chi2.begin() + static_cast<std::ptrdiff_t>(packed.count), chi2.end(), 0.0F);
    // Error bars are a floor: a spectrum with less scatter than they allow has nothing wild in it. Without them,
    // the floor only keeps rounding from passing for spikes.
    constexpr float rounding_variance = 1e-10F;
    const float floor = channels.has_errors ? 1 : rounding_variance;
    if (chi2[depth_kernels().argmax(chi2)] <= spike_chi2 * floor) return false;

    // Against a median that includes the channel itself, noise of unit variance gives a mean χ² near this.
    constexpr float noise_chi2 = 1.55F;
    // Without error bars, a channel that is merely noisier than its neighbours would pass the usual limit.
    constexpr float margin_without_errors = 2.5F;
    // A spike is far larger than the steps nearby, and is reached in about one step. These are ratios of squares and,
    // like the margin above, by judgement.
    constexpr float least_over_typical_step = 6, most_over_sharpest_step = 2.5F;
    const float noise = std::max(cleaning_kernels().robust_mean(chi2, 2) / noise_chi2, floor);
    const float limit = spike_chi2 * (channels.has_errors ? 1 : margin_without_errors) * noise;
    bool any = false;
    for (std::size_t k = 0; k < packed.count; ++k) {
        if (chi2[k] <= limit) continue;
        const float jump2 = chi2[k] * packed.variance[margin + k];
        if (jump2 > least_jump2 && jump2 > least_over_typical_step * packed.typical_step2(k, stride, x, noise) &&
            jump2 < most_over_sharpest_step * packed.sharpest_step2(k, median_reach * stride, x)) {
            any = channels.reject(packed.channels[k]) || any;
        }
    }
    return any;
}

}  // namespace

bool reject_spikes(const ThinScreen& screen, const Axes& axes, Channels& channels) {
    if (channels.count < fewest_for_spikes) return false;
    const Floats& chi2 = screen.channel_chi2;
    // A channel that agrees with the thin screen needs no smoother model.
    if (channels.has_errors && chi2[depth_kernels().argmax(chi2)] < spike_chi2) return false;

    thread_local Packed packed;
    packed.fill(screen.residual, channels.readings.used);
    // A jump within the source's own departure from a thin screen misleads nobody, and masking it would move the RM.
    const float least_jump2 = screen.chi2 / screen.x.weight;
    const bool singles = reject_at_stride(packed, 1, axes.x_m2, least_jump2, channels);
    const bool runs =
        packed.count >= fewest_for_runs && reject_at_stride(packed, run_stride, axes.x_m2, least_jump2, channels);
    return singles || runs;
}

void reject_overweight(Channels& channels) {
    // It looks only if one channel has a quarter of the weight, or that of twenty. All three are by judgement.
    constexpr float heavy_share = 0.25F, heavy_channels = 20;
    constexpr float median_over_least_error = 20;
    const Floats& weights = channels.fractional.weights;
    const float heaviest = weights[depth_kernels().argmax(weights)];
    const float mean = channel_kernels().sum(weights) / static_cast<float>(channels.count);
    if (heaviest < std::min(heavy_share * static_cast<float>(channels.count), heavy_channels) * mean) return;

    const Readings& readings = channels.readings;
    std::vector<float> errors;
    for (std::size_t k = 0; k < weights.size(); ++k) {
        if (channels.uses(k)) errors.push_back(readings.dq[k] + readings.du[k]);
    }
    const float least = median_of(errors) / median_over_least_error;
    for (std::size_t k = 0; k < weights.size(); ++k) {
        if (readings.dq[k] + readings.du[k] < least) channels.reject(k);
    }
    channels.divide();
}

}  // namespace verdet::faraday
