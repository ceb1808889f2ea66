#pragma once

#include <boost/align/aligned_allocator.hpp>

#include <span>
#include <vector>

#include "core/faraday/qu_fit/qu_screen.h"

namespace verdet::faraday {

/// As with Floats, every array is aligned to, and a whole number of, the widest vectors.
inline constexpr std::size_t block_doubles = 8;
using Doubles = std::vector<double, boost::alignment::aligned_allocator<double, block_doubles * sizeof(double)>>;

constexpr std::size_t padded_doubles(std::size_t count) {
    return (count + block_doubles - 1) / block_doubles * block_doubles;
}

/// Where a QU model is evaluated. A column holds rows() numbers: q of each channel, and from half() on, u.
struct QuChannels {
    /// Narrow channels of weight 1.
    QuChannels(std::span<const double> at_lambda2_m2, double lambda0_sq_m2);

    std::size_t half() const { return lambda2_m2.size(); }
    std::size_t rows() const { return weight.size(); }

    Doubles lambda2_m2;
    Doubles lambda2_width_m2;  ///< Empty when the widths are not known.
    Doubles log_frequency;     ///< ln(ν / reference frequency).
    Doubles weight;            ///< A column of 1/dq and 1/du.
    double longest_m2 = 0;
    double foreground_rad_m2 = 0;  ///< It has been taken out of the data, but has smeared each channel too.
};

/// The vector loops of QU fitting, for this processor. They work in double precision, since χ² reaches 1e12.
struct QuKernels {
    /// Two weighted columns: the screen with the complex amplitude 1, then with i. `smeared` allows for channel widths.
    void (*curve)(const QuScreen& screen, const QuChannels& channels, bool smeared, double* columns);
    /// out(j, k) = column j of a · column k of b. `out` is stored by columns.
    void (*products)(const double* a, std::size_t a_count, const double* b, std::size_t b_count, std::size_t rows,
                     double* out);
    /// Fills `power` with |Σ terms|², multiplying the terms by `turn` after each. Both are complex, laid out as
    /// columns.
    void (*sweep)(Doubles& terms, const Doubles& turn, std::span<double> power);
    /// terms = c (1 + |W x − b|²)^−power for many lower triangles W at once; returns their sum. Each row of `table` has
    /// a value for each term: b₀, W₀₀, b₁, W₁₀, W₁₁ and so on, and last c.
    double (*student_terms)(const Doubles& table, std::span<const double> x, unsigned power, Doubles& terms);
};

const QuKernels& qu_kernels();

}  // namespace verdet::faraday
