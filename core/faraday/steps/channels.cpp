#include "core/faraday/steps/channels.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/faraday/measurement.h"

namespace verdet::faraday {

void copy_padded(std::span<const float> values, Floats& out) {
    out.resize(padded(values.size()));
    std::fill(std::ranges::copy(values, out.begin()).out, out.end(), 0.0F);
}

bool holds_errors(std::span<const float> errors) {
    return std::ranges::any_of(errors, [](float error) { return error > 0 && std::isfinite(error); });
}

float typical_size(std::span<const float> values) {
    constexpr std::size_t most = 32;  // The median of so many samples is near enough for a first guess.
    std::array<float, most> sizes{};
    std::size_t count = 0;
    const std::size_t stride = values.size() / most + 1;
    for (std::size_t k = 0; k < values.size(); k += count == 0 ? 1 : stride) {
        if (std::isnormal(values[k])) sizes[count++] = std::abs(values[k]);
    }
    // For so few, counting ranks is several times quicker than selection, whose branches cannot be predicted.
    std::array<std::uint32_t, most> below{};
    for (std::size_t other = 0; other < count; ++other) {
        for (std::size_t k = 0; k < most; ++k) below[k] += sizes[other] < sizes[k] ? 1 : 0;
    }
    float lower = 0;
    float upper = 0;
    for (std::size_t k = 0; k < count; ++k) {
        lower = std::max(lower, static_cast<float>(below[k] <= (count - 1) / 2) * sizes[k]);
        upper = std::max(upper, static_cast<float>(below[k] <= count / 2) * sizes[k]);
    }
    return (lower + upper) / 2;
}

void Channels::load(const Spectrum& spectrum, std::span<const std::uint32_t> masked) {
    copy_padded(spectrum.q, readings.q);
    copy_padded(spectrum.u, readings.u);
    const std::size_t size = readings.q.size();
    const bool has_dq = holds_errors(spectrum.dq);
    const bool has_du = holds_errors(spectrum.du);
    has_errors = has_dq || has_du;
    if (has_errors) {
        copy_padded(has_dq ? spectrum.dq : spectrum.du, readings.dq);
        copy_padded(has_du ? spectrum.du : spectrum.dq, readings.du);
    } else {
        readings.dq.assign(size, std::max(typical_size(spectrum.q), typical_size(spectrum.u)));
        readings.du = readings.dq;
    }
    readings.used.assign(size, 1);
    for (const std::uint32_t channel : masked) {
        if (channel < size) readings.used[channel] = 0;
    }

    const Scaled scaled = cleaning_kernels().admit_readings(readings);
    unit = scaled.unit;
    count = scaled.count;
    spikes.clear();
    divisor.assign(size, 1);
}

bool Channels::reject(std::size_t channel) {
    if (!uses(channel) || count <= 2 * min_channels || count <= spikes.size()) return false;
    drop(channel);
    spikes.push_back(static_cast<std::uint32_t>(channel));
    return true;
}

void Channels::drop(std::size_t channel) {
    if (!uses(channel)) return;
    readings.q[channel] = readings.u[channel] = readings.used[channel] = 0;
    --count;
}

void Channels::scale_errors(float factor) {
    for (float& error : readings.dq) error *= factor;
    for (float& error : readings.du) error *= factor;
}

std::size_t Channels::first() const {
    return static_cast<std::size_t>(std::ranges::find(readings.used, 1.0F) - readings.used.begin());
}

std::size_t Channels::last() const {
    return static_cast<std::size_t>(readings.used.rend() -
                                    std::find(readings.used.rbegin(), readings.used.rend(), 1.0F)) -
           1;
}

}  // namespace verdet::faraday
