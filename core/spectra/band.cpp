#include "core/spectra/band.h"

#include <algorithm>
#include <cmath>

#include "core/common/constants.h"

namespace verdet {

double Band::lambda2_m2(std::size_t channel) const {
    const double lambda_m = speed_of_light_m_s / freq_hz[channel];
    return lambda_m * lambda_m;
}

BandPtr even_band(double first_hz, double last_hz, std::size_t channels) {
    Band band;
    const double step_hz = channels > 1 ? (last_hz - first_hz) / static_cast<double>(channels - 1) : 0;
    for (std::size_t k = 0; k < channels; ++k) band.freq_hz.push_back(first_hz + step_hz * static_cast<double>(k));
    return std::make_shared<const Band>(std::move(band));
}

std::vector<std::uint32_t> ascending_order(std::span<const double> freq_hz) {
    std::vector<std::uint32_t> order;
    order.reserve(freq_hz.size());
    for (std::uint32_t k = 0; k < freq_hz.size(); ++k) {
        if (std::isfinite(freq_hz[k]) && freq_hz[k] > 0) order.push_back(k);
    }
    const auto frequency = [&](std::uint32_t k) { return freq_hz[k]; };
    if (!std::ranges::is_sorted(order, {}, frequency)) std::ranges::stable_sort(order, {}, frequency);
    return order;
}

}  // namespace verdet
