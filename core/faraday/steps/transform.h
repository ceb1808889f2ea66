#pragma once

#include <span>

#include "core/faraday/depth_grid.h"
#include "core/faraday/kernels/depth_kernels.h"

namespace verdet::faraday {

/// F(φ) = Σ value · exp(−2iφx) on an even grid about zero, as a non-uniform FFT good to about 1e-6 of Σ|value|.
///
/// The usual grid has ten samples for each resolution element. Then the FFT makes only every fourth, and a short filter
/// fills in the rest, with its response divided out of the channels beforehand.
class Transform {
public:
    Transform() = default;
    /// `x_m2` rises or falls throughout, as a band's does.
    Transform(std::span<const double> x_m2, double step_rad_m2, std::size_t samples_each_side) {
        plan(x_m2, step_rad_m2, samples_each_side);
    }

    /// Becomes another transform, in the same storage.
    void plan(std::span<const double> x_m2, double step_rad_m2, std::size_t samples_each_side);

    const DepthGrid& grid() const { return grid_; }

    /// `out` is padded with zeros, by at least one block.
    void apply(const Complexes& values, Complexes& out);

private:
    struct Fft;
    static const Fft& fft_for(std::size_t samples_each_side);

    DepthGrid grid_;
    bool refined_ = false;
    const Fft* fft_ = nullptr;
    Spreading spreading_;
    RefineTaps taps_{};
    std::size_t first_cell_ = 0;
    Floats corrections_;
    Floats cells_;
};

}  // namespace verdet::faraday
