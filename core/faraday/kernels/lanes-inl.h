// Shorthand for the kernels. Like Highway's own headers, it is included once for each instruction set.
#if defined(VERDET_FARADAY_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VERDET_FARADAY_LANES_INL_H
#undef VERDET_FARADAY_LANES_INL_H
#else
#define VERDET_FARADAY_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

#include "core/faraday/kernels/floats.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::faraday::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, block_floats>;
using Vec = hn::Vec<Tag>;
inline constexpr Tag tag;
inline constexpr std::size_t lanes = hn::MaxLanes(tag);

HWY_INLINE Vec all(float value) { return hn::Set(tag, value); }
HWY_INLINE Vec at(const Floats& values, std::size_t k) { return hn::LoadU(tag, values.data() + k); }
HWY_INLINE void put(Vec value, Floats& values, std::size_t k) { hn::StoreU(value, tag, values.data() + k); }
HWY_INLINE float total(Vec value) { return hn::GetLane(hn::SumOfLanes(tag, value)); }
HWY_INLINE float highest(Vec value) { return hn::GetLane(hn::MaxOfLanes(tag, value)); }
HWY_INLINE float lowest(Vec value) { return hn::GetLane(hn::MinOfLanes(tag, value)); }
HWY_INLINE Vec norm(Vec re, Vec im) { return hn::MulAdd(re, re, im * im); }

/// The largest value seen in each lane, and where.
struct Leader {
    Vec value;
    Vec index;  // A float counts exactly to 2^24, twice the longest depth grid.
    Vec position;

    // g++ compiles implicit constructors for the baseline instruction set, so types that hold vectors write theirs out.
    HWY_INLINE Leader() : value(all(-1)), index(all(0)), position(hn::Iota(tag, 0)) {}

    HWY_INLINE void see(Vec candidate) {
        index = hn::IfThenElse(candidate > value, position, index);
        value = hn::Max(value, candidate);
        position += all(lanes);
    }

    HWY_INLINE std::size_t winner() const {
        return static_cast<std::size_t>(lowest(hn::IfThenElse(value == hn::MaxOfLanes(tag, value), index, all(3e7F))));
    }
};

}  // namespace verdet::faraday::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
