#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace verdet {

/// The most channels that a spectrum may have.
inline constexpr std::size_t max_channels = 1'000'000;

/// The channels of a spectrum. Frequencies are finite, positive and ascending. Sources with the same channels should
/// share one Band, because transforms are planned once for each.
struct Band {
    std::vector<double> freq_hz;
    std::vector<double> width_hz;  ///< Empty when the file does not give them.
    /// For a band that joins several, which of them each channel is from, counted from 0. Otherwise empty.
    std::vector<std::uint8_t> part;

    std::size_t size() const { return freq_hz.size(); }
    double lambda2_m2(std::size_t channel) const;
    bool operator==(const Band&) const = default;
};
using BandPtr = std::shared_ptr<const Band>;

BandPtr even_band(double first_hz, double last_hz, std::size_t channels);

/// The indices of the finite, positive frequencies, from the lowest to the highest.
std::vector<std::uint32_t> ascending_order(std::span<const double> freq_hz);

}  // namespace verdet
