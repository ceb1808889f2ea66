#include "core/faraday/kernels/spreading_kernel.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/common/constants.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/faraday/kernels/spreading_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/faraday/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::faraday::HWY_NAMESPACE {
namespace {

using WideTag = hn::CappedTag<double, block_floats>;
constexpr WideTag wide;

HWY_INLINE hn::Vec<WideTag> response_at(hn::Vec<WideTag> rad_per_cell) {
    const auto beta = hn::Set(wide, window_beta), radius = hn::Set(wide, window_radius);
    const auto root = hn::Sqrt(beta * beta - (radius * rad_per_cell) * (radius * rad_per_cell));
    return radius * hn::Exp(wide, root - beta) / root;
}

double response(double rad_per_cell) { return hn::GetLane(response_at(hn::Set(wide, rad_per_cell))); }

constexpr int window_terms = 9;  // Enough for the accuracy that the tests hold the transform to.
using WindowSeries = std::array<std::array<float, window_cells>, window_terms>;

/// The window's cells, with alternating signs, as Chebyshev series in a channel's position within a cell.
WindowSeries window_series() {
    WindowSeries series{};
    for (int n = 0; n < window_terms; ++n) {
        const double angle = pi * (n + 0.5) / window_terms;
        for (int cell = 0; cell < window_cells; ++cell) {
            const double sign = cell % 2 == 0 ? 1 : -1;
            const double value = sign * window_at(cell - (window_radius - 1) - (std::cos(angle) + 1) / 2);
            for (int k = 0; k < window_terms; ++k)
                series[k][cell] += static_cast<float>(value * std::cos(k * angle) * (k == 0 ? 1 : 2) / window_terms);
        }
    }
    return series;
}

/// Where each channel's window lies on the FFT's input, and its values there.
struct Windows {
    std::vector<std::int32_t> first_cells;
    Floats fractions;  ///< Of a cell, beyond the start of the window's fourth.
    Floats factors;
    Floats values;  ///< `window_cells` for each channel, with a block of margin at both ends.
};

void place_windows(std::span<const double> x_m2, double rad_per_m2, std::size_t fft_size, bool refined, Windows& out) {
    const hn::Rebind<float, WideTag> narrow;
    const hn::Rebind<std::int32_t, WideTag> whole;
    const std::size_t size = padded(x_m2.size());
    thread_local std::vector<double> padded_m2;
    padded_m2.assign(x_m2.begin(), x_m2.end());
    padded_m2.resize(size);
    out.first_cells.resize(size);
    out.fractions.resize(size);
    out.factors.resize(size);

    const auto one = hn::Set(wide, 1), cells = hn::Set(wide, static_cast<double>(fft_size));
    for (std::size_t k = 0; k < size; k += hn::Lanes(wide)) {
        const auto rad = hn::Set(wide, rad_per_m2) * hn::LoadU(wide, &padded_m2[k]);
        const auto turns = rad / hn::Set(wide, 2 * pi) + hn::Set(wide, 0.5);
        const auto position = (turns - hn::Floor(turns) + one) * cells;
        const auto unwrapped = hn::Floor(position) - hn::Set(wide, window_radius - 1);
        const auto first = hn::IfThenElse(unwrapped < cells, unwrapped, unwrapped - cells);
        hn::StoreU(hn::DemoteTo(whole, first), whole, &out.first_cells[k]);
        hn::StoreU(hn::DemoteTo(narrow, position - hn::Floor(position)), narrow, &out.fractions[k]);

        auto factor = refined ? one / response_at(rad) : one;
        const auto half = first * hn::Set(wide, 0.5);
        factor = hn::IfThenElse(hn::Floor(half) == half, factor, hn::Neg(factor));
        hn::StoreU(hn::DemoteTo(narrow, factor), narrow, &out.factors[k]);
    }
}

/// One cell of the windows of a vector of channels, at positions `t` from −1 to 1.
HWY_INLINE Vec window_cell(const WindowSeries& series, std::size_t cell, Vec t) {
    Vec sum = all(series[0][cell]), before = all(1), polynomial = t;
    HWY_UNROLL(8)
    for (int k = 1; k < window_terms; ++k) {
        sum += polynomial * all(series[k][cell]);
        const Vec next = all(2) * t * polynomial - before;
        before = polynomial;
        polynomial = next;
    }
    return sum;
}

void evaluate_windows(Windows& windows) {
    static const WindowSeries series = window_series();
    const std::size_t size = windows.fractions.size();
    windows.values.resize(size * window_cells + 2 * block_floats);
    float* out = windows.values.data() + block_floats;
    for (std::size_t k = 0; k < size; k += lanes) {
        const Vec t = all(2) * at(windows.fractions, k) - all(1), factor = at(windows.factors, k);
        // Interleaving cells that are four apart, and then those four pairs, puts each channel's eight in order.
        static_assert(window_radius == 4);
        std::array<std::array<float, 2 * lanes>, window_radius> pairs;
        HWY_UNROLL(4)
        for (std::size_t cell = 0; cell < window_radius; ++cell) {
            hn::StoreInterleaved2(window_cell(series, cell, t) * factor,
                                  window_cell(series, cell + window_radius, t) * factor, tag, pairs[cell].data());
        }
        for (std::size_t half = 0; half < 2 * lanes; half += lanes, out += window_radius * lanes) {
            hn::StoreInterleaved4(hn::LoadU(tag, &pairs[0][half]), hn::LoadU(tag, &pairs[1][half]),
                                  hn::LoadU(tag, &pairs[2][half]), hn::LoadU(tag, &pairs[3][half]), tag, out);
        }
    }
}

/// Lists the channels that touch each block. `shifts` are where each entry's window starts, from its block's start.
void sort_into_blocks(std::span<const std::int32_t> first_cells, std::size_t fft_size, Spreading& out,
                      std::vector<std::int32_t>& shifts) {
    constexpr auto block_size = static_cast<std::uint32_t>(block_floats);
    const auto blocks = static_cast<std::uint32_t>(fft_size / block_floats);
    thread_local std::vector<std::uint32_t> storage;
    storage.assign(first_cells.size() + blocks + 1, 0);
    const std::span second_blocks = std::span(storage).first(first_cells.size());
    const std::span places = std::span(storage).last(blocks + 1);
    // A window that stays in one block gives its second entry to a spare one, which saves an unpredictable branch.
    std::ranges::transform(first_cells, second_blocks.begin(), [=](std::uint32_t cell) {
        const std::uint32_t next = cell / block_size + 1 == blocks ? 0 : cell / block_size + 1;
        return cell % block_size + window_cells <= block_size ? blocks : next;
    });
    for (std::size_t channel = 0; channel < first_cells.size(); ++channel) {
        ++places[static_cast<std::uint32_t>(first_cells[channel]) / block_size];
        ++places[second_blocks[channel]];
    }
    out.blocks.clear();
    out.ends.clear();
    std::uint32_t entries = 0;
    for (std::uint32_t block = 0; block < blocks; ++block) {
        if (places[block] == 0) continue;
        entries += std::exchange(places[block], entries);
        out.blocks.push_back(block);
        out.ends.push_back(entries);
    }
    places[blocks] = entries;

    out.channels.resize(2 * first_cells.size());
    shifts.resize(out.channels.size());
    for (std::uint32_t channel = 0; channel < first_cells.size(); ++channel) {
        const std::uint32_t cell = first_cells[channel];
        const std::uint32_t first = places[cell / block_size]++, second = places[second_blocks[channel]]++;
        out.channels[first] = out.channels[second] = channel;
        shifts[first] = static_cast<std::int32_t>(cell % block_size);
        shifts[second] = static_cast<std::int32_t>(cell % block_size - block_size);
    }
    out.channels.resize(entries);
}

void plan(std::span<const double> x_m2, double rad_per_m2, std::size_t fft_size, bool refined, Spreading& out) {
    thread_local Windows windows;
    thread_local std::vector<std::int32_t> shifts;
    place_windows(x_m2, rad_per_m2, fft_size, refined, windows);
    evaluate_windows(windows);
    sort_into_blocks(std::span(windows.first_cells).first(x_m2.size()), fft_size, out, shifts);

    // A block is loaded from where the window falls into place, and the neighbours' values in it are masked out.
    std::array<float, 3 * block_floats> mask{};
    std::fill_n(&mask[block_floats], window_cells, 1);
    // Growing costs a fill, so the storage of an earlier, longer plan is kept.
    out.weights.resize(std::max(out.weights.size(), out.channels.size() * block_floats));
    const float* values = windows.values.data();
    float* weights = out.weights.data();
    const std::int32_t* shift = shifts.data();
    for (const std::size_t channel : out.channels) {
        const std::size_t start = block_floats - *shift++;
        for (std::size_t lane = 0; lane < block_floats; lane += lanes, weights += lanes) {
            const Vec shifted = hn::LoadU(tag, values + channel * window_cells + start + lane);
            hn::StoreU(hn::LoadU(tag, &mask[start + lane]) * shifted, tag, weights);
        }
    }
}

}  // namespace
}  // namespace verdet::faraday::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::faraday {

HWY_EXPORT(plan);
HWY_EXPORT(response);

double window_at(double cells) {
    const double t = cells / window_radius;
    return std::abs(t) > 1 ? 0 : std::cyl_bessel_i(0.0, window_beta * std::sqrt(1 - t * t)) * std::exp(-window_beta);
}

double window_response(double rad_per_cell) { return HWY_DYNAMIC_DISPATCH(response)(rad_per_cell); }

void plan_spreading(std::span<const double> x_m2, double rad_per_m2, std::size_t fft_size, bool refined,
                    Spreading& out) {
    HWY_DYNAMIC_DISPATCH(plan)(x_m2, rad_per_m2, fft_size, refined, out);
}

}  // namespace verdet::faraday
#endif
