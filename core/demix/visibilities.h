#pragma once

#include <array>
#include <complex>
#include <vector>

#include "core/demix/outliers.h"

namespace verdet::demix {

inline constexpr double sample_s = 1;
inline constexpr std::size_t samples_per_interval = 10;

/// The most floats in one SIMD vector. Rows end in this many spare ones, so that kernels need no tail loop.
inline constexpr std::size_t widest_vector = 16;

constexpr std::size_t baseline_count(std::size_t stations) { return stations * (stations - 1) / 2; }

/// The place of the baseline between stations p and q, where q < p.
constexpr std::size_t baseline_index(std::size_t p, std::size_t q) { return baseline_count(p) + q; }

/// Stokes I cross-correlations, in Jy, of one subband over one solution interval.
class Visibilities {
public:
    Visibilities() = default;
    explicit Visibilities(std::size_t stations)
        : stations_(stations),
          stride_(baseline_count(stations) + widest_vector),
          values_(2 * samples_per_interval * stride_) {}

    bool empty() const { return values_.empty(); }
    std::size_t stations() const { return stations_; }
    std::size_t baselines() const { return baseline_count(stations_); }

    float* real(std::size_t sample) { return &values_[2 * sample * stride_]; }
    float* imag(std::size_t sample) { return real(sample) + stride_; }
    const float* real(std::size_t sample) const { return &values_[2 * sample * stride_]; }
    const float* imag(std::size_t sample) const { return real(sample) + stride_; }

    std::complex<float> at(std::size_t sample, std::size_t baseline) const {
        return {real(sample)[baseline], imag(sample)[baseline]};
    }

private:
    std::size_t stations_ = 0;
    std::size_t stride_ = 0;
    std::vector<float> values_;
};

/// What one calibration solution is fitted to.
struct Interval {
    Visibilities data;
    std::array<Visibilities, direction_count> models;  ///< Empty for an outlier that has set or is the target.
};

}  // namespace verdet::demix
