#pragma once

#include <array>
#include <cstdint>

#include "core/faraday/kernels/floats.h"

namespace verdet::faraday {

/// Which channels fall on each block of an FFT's input, and with what weight on each of its cells.
struct Spreading {
    std::vector<std::uint32_t> blocks;    ///< The blocks that any channel touches.
    std::vector<std::uint32_t> ends;      ///< For each of those, where its entries end.
    std::vector<std::uint32_t> channels;  ///< One for each entry.
    Floats weights;                       ///< block_floats for each entry. More may follow, unused.
};

inline constexpr std::size_t refine_factor = 4;
inline constexpr std::size_t refine_taps = 9;
using RefineTaps = std::array<std::array<float, refine_taps>, refine_factor>;

/// A second screen tried at each offset from the first. With weights that sum to 1 and a first screen of amplitude 1,
/// these are the transforms of the residual and of the three changes that a refit of the first screen can make.
struct SecondScreenScan {
    Complexes residual;
    Complexes rmsf;   ///< Amplitude and angle.
    Complexes depth;  ///< Unit-variance λ².
    Complexes index;  ///< Unit-variance ln ν, shrunk by the prior on the spectral index.
};

/// Vector loops over Faraday depth, for this processor.
struct DepthKernels {
    /// Writes the touched blocks of `cells`, interleaved as FFTW wants them.
    void (*spread)(const Spreading& spreading, const Complexes& values, Floats& cells);
    /// out[k] = cells[k] · factors[k].
    void (*unpack)(const float* cells, const Floats& factors, Complexes& out);
    /// fine[4m + p] = Σ taps[p][t] · coarse[m + t].
    void (*refine)(const Floats& coarse, const RefineTaps& taps, Floats& fine);

    void (*power)(const Complexes& values, Floats& out);
    /// The first of the largest values, which are not negative.
    std::size_t (*argmax)(const Floats& values);
    /// Subtracts component · rmsf[first + k] from the residuals k in [begin, end), and returns where the largest of
    /// those now is. `begin` is a whole number of blocks, and so is `end` unless it is the last.
    std::size_t (*subtract_rmsf)(std::complex<float> component, const Complexes& rmsf, std::size_t first,
                                 std::size_t begin, std::size_t end, Complexes& residual);

    /// For a second amplitude with a Gaussian prior, of `ridge` times the data's precision: the share of the first
    /// screen's power that it explains, and the logarithm of the Occam factor that it pays.
    void (*try_second_screen)(const SecondScreenScan& scan, float ridge, Floats& explained, Floats& log_occam);
    /// ln Σ exp(scale · a + b + c).
    float (*log_sum_exp)(float scale, const Floats& a, const Floats& b, const Floats& c);

    /// RM-Tools' posterior of σ_add at (k + 1) · step, relative to its peak, and the sum of each block of it.
    void (*sigma_add_density)(float step, float count, float sum_of_squares, std::size_t samples, Floats& density,
                              Floats& block_sums);
};

const DepthKernels& depth_kernels();

}  // namespace verdet::faraday
