#pragma once

#include <cstdint>
#include <span>

#include "core/faraday/kernels/channel_kernels.h"
#include "core/spectra/spectrum.h"

namespace verdet::faraday {

/// A spectrum's Q and U on their way through the analysis.
struct Channels {
    Readings readings;
    double unit = 1;  ///< The file's flux for a reading of 1.
    bool has_errors = false;
    std::size_t count = 0;  ///< In use.
    std::vector<std::uint32_t> spikes;

    Floats divisor;       ///< The shape of the amplitude spectrum, near 1.
    Weighted fractional;  ///< Readings over the divisor.

    /// Takes in all channels but the flagged and the masked.
    void load(const Spectrum& spectrum, std::span<const std::uint32_t> masked);

    /// Stops using a channel as a spike, and returns true. It refuses once half the channels have gone that way, or
    /// only twice min_channels are left.
    bool reject(std::size_t channel);

    /// Stops using a channel that holds no source.
    void drop(std::size_t channel);

    void divide() { channel_kernels().divide(readings, divisor, fractional); }
    void scale_errors(float factor);

    bool uses(std::size_t channel) const { return readings.used[channel] > 0; }
    std::size_t first() const;
    std::size_t last() const;
};

/// Copies values into a padded array that ends in zeros.
void copy_padded(std::span<const float> values, Floats& out);

/// Whether any error bar is a positive number. A column of zeros or blanks stands for no error bars.
bool holds_errors(std::span<const float> errors);

/// The size of a typical value, for errors that have yet to be estimated.
float typical_size(std::span<const float> values);

}  // namespace verdet::faraday
