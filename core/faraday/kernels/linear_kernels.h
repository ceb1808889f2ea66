#pragma once

#include <span>

#include "core/faraday/kernels/floats.h"

namespace verdet::faraday {

/// Vector loops for least squares with a few dozen terms, for this processor.
struct LinearKernels {
    /// out = √(values · factor).
    void (*root)(const Floats& values, float factor, Floats& out);
    /// out[2j] = Σ a.re · others[j] and out[2j + 1] = Σ a.im · others[j]. There are a multiple of four others.
    void (*dots)(const Complexes& a, std::span<const float* const> others, float* out);
    /// out = Σ factors[j] · arrays[j], at the size that `out` has.
    void (*combine)(std::span<const float* const> arrays, const float* factors, Floats& out);
    /// M −= m mᵀ / (M[term][term] + ridge), where m is the term's row of the symmetric matrix M.
    void (*downdate)(Floats& matrix, std::size_t stride, std::size_t rows, std::size_t term, float ridge);
};

const LinearKernels& linear_kernels();

}  // namespace verdet::faraday
