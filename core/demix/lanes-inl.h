// Complex numbers in SIMD lanes. Highway includes this once for each instruction set.
#if defined(VERDET_DEMIX_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VERDET_DEMIX_LANES_INL_H
#undef VERDET_DEMIX_LANES_INL_H
#else
#define VERDET_DEMIX_LANES_INL_H
#endif

#include <hwy/highway.h>

#include "core/demix/visibilities.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::demix::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, widest_vector> floats;
inline constexpr std::size_t lanes = hn::MaxLanes(floats);
using Real = hn::Vec<decltype(floats)>;

struct Complex {
    Real re;
    Real im;
};

HWY_INLINE Real all(float value) { return hn::Set(floats, value); }
HWY_INLINE Complex complex_zero() { return {all(0), all(0)}; }
HWY_INLINE Complex load(const float* re, const float* im) { return {hn::LoadU(floats, re), hn::LoadU(floats, im)}; }

HWY_INLINE void store(Complex value, float* re, float* im) {
    hn::StoreU(value.re, floats, re);
    hn::StoreU(value.im, floats, im);
}

HWY_INLINE Complex conj(Complex a) { return {a.re, hn::Neg(a.im)}; }
HWY_INLINE Complex scaled(Complex a, Real scale) { return {hn::Mul(a.re, scale), hn::Mul(a.im, scale)}; }

/// The real part of a conj(b).
HWY_INLINE Real inner(Complex a, Complex b) { return hn::MulAdd(a.re, b.re, hn::Mul(a.im, b.im)); }

/// sum + a b
HWY_INLINE Complex mul_add(Complex a, Complex b, Complex sum) {
    return {hn::NegMulAdd(a.im, b.im, hn::MulAdd(a.re, b.re, sum.re)),
            hn::MulAdd(a.im, b.re, hn::MulAdd(a.re, b.im, sum.im))};
}

/// sum + a conj(b)
HWY_INLINE Complex mul_conj_add(Complex a, Complex b, Complex sum) {
    return {hn::MulAdd(a.im, b.im, hn::MulAdd(a.re, b.re, sum.re)),
            hn::MulAdd(a.im, b.re, hn::NegMulAdd(a.re, b.im, sum.im))};
}

}  // namespace verdet::demix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
