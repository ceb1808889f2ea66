#include "core/formats/spectra/blanks.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/formats/spectra/reading.h"

namespace verdet::formats {
namespace {

using Channels = std::span<const float>;

bool is_reading(float value) { return std::isfinite(value) && value != 0; }

/// How often the values of an array occur.
struct Repeats {
    float commonest = 0;
    std::size_t times = 0, runner_up_times = 0, readings = 0, distinct = 0;

    explicit Repeats(Channels values) {
        // Open addressing, since this runs on every spectrum of a text file.
        std::vector<std::pair<float, std::uint32_t>> counts(std::bit_ceil(2 * values.size() + 2));
        const int shift = 32 - std::countr_zero(counts.size());
        for (const float value : values) {
            if (!is_reading(value)) continue;
            std::size_t at = (std::bit_cast<std::uint32_t>(value) * 0x9E3779B1U) >> shift;
            while (counts[at].second != 0 && counts[at].first != value) at = (at + 1) & (counts.size() - 1);
            counts[at].first = value;
            const std::size_t count = ++counts[at].second;
            ++readings;
            distinct += count == 1;
            if (value == commonest) {
                times = count;
            } else if (count > times) {
                runner_up_times = std::exchange(times, count);
                commonest = value;
            } else {
                runner_up_times = std::max(runner_up_times, count);
            }
        }
    }
};

/// Rounded or noiseless measurements repeat too, but many of them do, and they lie among the others.
std::optional<float> repeated_blank(Channels values) {
    const Repeats repeats(values);
    const std::size_t others = repeats.readings - repeats.times;
    if (repeats.times < 2 || others == 0) return {};
    if (repeats.times > 4 * repeats.runner_up_times && others >= 5 && 5 * (repeats.distinct - 1) >= 4 * others)
        return repeats.commonest;
    float largest = 0;
    for (const float value : values) {
        if (is_reading(value) && value != repeats.commonest) largest = std::max(largest, std::abs(value));
    }
    return std::abs(repeats.commonest) > 5 * largest ? std::optional(repeats.commonest) : std::nullopt;
}

/// Q and U agree to the last digit, and Stokes I has the same value or no other channel comes near it.
std::vector<std::size_t> filled_channels(const Spectrum& spectrum) {
    std::vector<std::size_t> alike;
    float largest = 0;
    for (std::size_t k = 0; k < spectrum.size(); ++k) {
        const float q = spectrum.q[k];
        if (q == spectrum.u[k]) {
            if (is_reading(q)) alike.push_back(k);
        } else if (std::isfinite(q + spectrum.u[k])) {
            largest = std::max({largest, std::abs(q), std::abs(spectrum.u[k])});
        }
    }
    // With nothing to compare with, only what no source could be is a blank.
    const float beyond = largest > 0 ? 3 * largest : 98;
    std::erase_if(alike, [&](std::size_t k) {
        return std::abs(spectrum.q[k]) <= beyond && (spectrum.i.empty() || spectrum.i[k] != spectrum.q[k]);
    });
    return alike;
}

}  // namespace

bool may_hold_blanks(const Spectrum& spectrum) {
    const Channels q = spectrum.q;
    const Channels u = spectrum.u;
    const Channels i = spectrum.i.empty() ? q : spectrum.i;
    // Without branches, so that it vectorises.
    const auto bit = [](bool condition) { return static_cast<std::uint32_t>(condition); };
    std::uint32_t in_q_or_u = 0;
    std::uint32_t in_i = 0;
    for (std::size_t k = 1; k < q.size(); ++k) {
        in_q_or_u |= (bit(q[k] == u[k]) | bit(q[k] == q[k - 1]) | bit(u[k] == u[k - 1])) & bit(q[k] != 0);
        in_i += bit(i[k] == i[k - 1]) & bit(q[k] != 0);
    }
    // Simulations often have one Stokes I in all channels.
    return in_q_or_u != 0 || (in_i > 0 && in_i + 1 < q.size()) || (!q.empty() && q[0] == u[0] && q[0] != 0);
}

bool clear_blanks(Spectrum& spectrum) {
    bool found = false;
    if (const std::vector<std::size_t> filled = filled_channels(spectrum); !filled.empty()) {
        SpectrumColumns columns = columns_of(spectrum);
        for (const std::size_t k : filled) {
            if (!columns.i.empty() && columns.i[k] == columns.q[k]) columns.i[k] = undefined;
            columns.q[k] = columns.u[k] = undefined;
        }
        set_fluxes(spectrum, std::move(columns));
        found = true;
    }
    for (const FluxArray& array : flux_arrays().first(3)) {
        const std::optional<float> blank = repeated_blank(spectrum.*array.view);
        if (!blank) continue;
        SpectrumColumns columns = columns_of(spectrum);
        std::ranges::replace(columns.*array.owned, *blank, float{undefined});
        set_fluxes(spectrum, std::move(columns));
        found = true;
    }
    return found;
}

}  // namespace verdet::formats
