#pragma once

#include <array>
#include <complex>
#include <memory>
#include <span>
#include <string_view>

#include "core/image/geometry.h"
#include "core/spectra/band.h"

namespace verdet::image {

enum Stokes : std::size_t { stokes_i, stokes_q, stokes_u, stokes_v };
inline constexpr std::array all_stokes{stokes_i, stokes_q, stokes_u, stokes_v};

/// One channel of a box as a file holds it.
struct Plane {
    std::vector<std::string_view> rows;  ///< Of floats.
    bool big_endian = false;
    double factor = 1;
};

/// Part of a field in memory, with the channels of each pixel side by side.
class Block {
public:
    Block(const Box& box, BandPtr band) : box_(box), band_(std::move(band)) {}

    const Box& box() const { return box_; }
    const BandPtr& band() const { return band_; }
    std::size_t channels() const { return band_->size(); }

    bool has(Stokes stokes) const { return values_[stokes] != nullptr; }
    /// Empty for a parameter that the block lacks.
    std::span<const float> at(Stokes stokes, Pixel pixel) const {
        if (!has(stokes)) return {};
        return {values_[stokes].get() + box_.index(pixel) * channels(), channels()};
    }

    /// Fills consecutive channels. Those of a plane without rows are undefined.
    void set(Stokes stokes, std::size_t first_channel, std::span<const Plane> planes);
    /// Multiplies a pixel's Q + iU.
    void turn(Pixel pixel, std::complex<float> factor);

private:
    struct Free {
        void operator()(float* values) const;
    };

    Box box_;
    BandPtr band_;
    std::array<std::unique_ptr<float, Free>, all_stokes.size()> values_;
};

inline constexpr float largest_measured = 1e30F;

/// Mosaics fill what they do not cover with zeros.
inline bool is_measured(float value) { return std::abs(value) > 0 && std::abs(value) < largest_measured; }

/// Σ weight · value over Σ weight, of the channels that are measured. Undefined if there is none.
Picture weighted_mean(const Block& block, Stokes stokes, const Box& box, std::span<const float> weights);

}  // namespace verdet::image
