#pragma once

#include <span>
#include <vector>

#include "core/faraday/kernels/floats.h"

namespace verdet::faraday {

/// The paper's manifold of simple FDFs, which is |RMSF| at every shift, beside one observed |F|. Positions and
/// distances are in samples of the window.
class SimpleManifold {
public:
    /// The window is `size` samples of the FDF from `first`. The RMSF has the same step, and peaks at `rmsf_centre`,
    /// with more than `size` samples on each side.
    void set(const Complexes& fdf, std::size_t first, std::size_t size, const Complexes& rmsf, std::size_t rmsf_centre);

    /// |F|, summing to 1.
    std::span<const float> observed() const { return observed_; }
    float flux_sum() const { return flux_sum_; }
    /// |RMSF| centred on a position, summing to 1. Valid until the next call.
    std::span<const float> simple(double position);

    double peak() const;
    /// The position of the nearest simple FDF, to a tenth of a sample.
    double nearest_by_transport() const;

    struct Nearest {
        double position = 0;
        double distance = 0;
    };
    /// The nearest simple FDF to a thousandth of a sample, which the distance of an almost simple one needs.
    Nearest exact_by_transport();
    Nearest exact_by_euclid();

private:
    std::span<const float> whole_shift(const std::vector<float>& values, std::size_t position, std::size_t extra) const;

    const Complexes* rmsf_ = nullptr;
    std::size_t rmsf_centre_ = 0;
    float flux_sum_ = 0;
    std::vector<float> observed_, observed_running_;
    std::vector<float> spread_, spread_running_;
    std::vector<float> simple_;
};

}  // namespace verdet::faraday
