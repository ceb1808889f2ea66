// Part of kernels.cpp, which includes it once for each instruction set.
#include <algorithm>

#include "core/faraday/kernels/lanes-inl.h"
#include "core/faraday/kernels/linear_kernels.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::faraday::HWY_NAMESPACE {
namespace {

void root(const Floats& values, float factor, Floats& out) {
    out.resize(values.size());
    for (std::size_t k = 0; k < values.size(); k += lanes) put(hn::Sqrt(at(values, k) * all(factor)), out, k);
}

void dots(const Complexes& a, std::span<const float* const> others, float* out) {
    const std::size_t size = a.size();
    for (std::size_t j = 0; j < others.size(); j += 4, out += 8) {
        Vec re0 = all(0), re1 = re0, re2 = re0, re3 = re0, im0 = re0, im1 = re0, im2 = re0, im3 = re0;
        for (std::size_t k = 0; k < size; k += lanes) {
            const Vec re = at(a.re, k), im = at(a.im, k);
            const Vec b0 = hn::LoadU(tag, others[j] + k), b1 = hn::LoadU(tag, others[j + 1] + k);
            const Vec b2 = hn::LoadU(tag, others[j + 2] + k), b3 = hn::LoadU(tag, others[j + 3] + k);
            re0 = hn::MulAdd(re, b0, re0), im0 = hn::MulAdd(im, b0, im0);
            re1 = hn::MulAdd(re, b1, re1), im1 = hn::MulAdd(im, b1, im1);
            re2 = hn::MulAdd(re, b2, re2), im2 = hn::MulAdd(im, b2, im2);
            re3 = hn::MulAdd(re, b3, re3), im3 = hn::MulAdd(im, b3, im3);
        }
        out[0] = total(re0), out[1] = total(im0), out[2] = total(re1), out[3] = total(im1);
        out[4] = total(re2), out[5] = total(im2), out[6] = total(re3), out[7] = total(im3);
    }
}

void combine(std::span<const float* const> arrays, const float* factors, Floats& out) {
    const std::size_t size = out.size();
    for (std::size_t k = 0; k < size; k += lanes) {
        Vec sum = all(0);
        for (std::size_t j = 0; j < arrays.size(); ++j)
            sum = hn::MulAdd(all(factors[j]), hn::LoadU(tag, arrays[j] + k), sum);
        put(sum, out, k);
    }
}

void downdate(Floats& matrix, std::size_t stride, std::size_t rows, std::size_t term, float ridge) {
    float* const first = matrix.data();
    float* const pivot = first + term * stride;
    const float inverse = 1 / (std::max(pivot[term], 0.0F) + ridge);
    for (std::size_t i = 0; i < rows; ++i) {
        float* const row = first + i * stride;
        if (i == term) continue;
        const Vec factor = all(row[term] * inverse);
        for (std::size_t k = 0; k < rows; k += lanes)
            hn::StoreU(hn::NegMulAdd(factor, hn::LoadU(tag, pivot + k), hn::LoadU(tag, row + k)), tag, row + k);
    }
    // The term's own row nearly cancels, so it is scaled instead, which keeps its precision.
    for (std::size_t k = 0; k < rows; k += lanes)
        hn::StoreU(hn::LoadU(tag, pivot + k) * all(ridge * inverse), tag, pivot + k);
}

const LinearKernels* linear_table() {
    static constexpr LinearKernels kernels{root, dots, combine, downdate};
    return &kernels;
}

}  // namespace
}  // namespace verdet::faraday::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::faraday {

HWY_EXPORT(linear_table);
const LinearKernels& linear_kernels() { return *HWY_DYNAMIC_DISPATCH(linear_table)(); }

}  // namespace verdet::faraday
#endif
