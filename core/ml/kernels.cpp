#include "core/ml/kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/ml/kernels.cpp"
#include <hwy/foreach_target.h>
// These two must follow foreach_target.h.
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace verdet::ml::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;

/// out[o] = Σ over i < terms of weights[o * out_step + i * in_step] × in[i].
void mix(const float* weights, std::size_t out_step, std::size_t in_step, std::size_t terms, const Planes& in,
         Planes& out) {
    const Floats d;
    const std::size_t n = hn::Lanes(d);
    for (std::size_t lane = 0; lane < in.lanes(); lane += 4 * n) {
        for (std::size_t o = 0; o < out.count(); ++o) {
            auto s0 = hn::Zero(d), s1 = s0, s2 = s0, s3 = s0;
            for (std::size_t i = 0; i < terms; ++i) {
                const auto weight = hn::Set(d, weights[o * out_step + i * in_step]);
                const float* x = in[i] + lane;
                s0 = hn::MulAdd(weight, hn::Load(d, x), s0);
                s1 = hn::MulAdd(weight, hn::Load(d, x + n), s1);
                s2 = hn::MulAdd(weight, hn::Load(d, x + 2 * n), s2);
                s3 = hn::MulAdd(weight, hn::Load(d, x + 3 * n), s3);
            }
            float* y = out[o] + lane;
            hn::Store(s0, d, y);
            hn::Store(s1, d, y + n);
            hn::Store(s2, d, y + 2 * n);
            hn::Store(s3, d, y + 3 * n);
        }
    }
}

/// Two planes of each side at a time, which halves the loads. An odd last plane is paired with itself.
void correlate(const Planes& a, const Planes& b, float* sums) {
    const Floats d;
    const std::size_t columns = b.count() + 1;
    for (std::size_t o0 = 0; o0 < a.count(); o0 += 2) {
        const std::size_t o1 = std::min(o0 + 1, a.count() - 1);
        for (std::size_t i0 = 0; i0 < columns; i0 += 2) {
            const std::size_t i1 = std::min(i0 + 1, columns - 1);
            auto s00 = hn::Zero(d), s01 = s00, s10 = s00, s11 = s00;
            for (std::size_t lane = 0; lane < a.lanes(); lane += hn::Lanes(d)) {
                const auto a0 = hn::Load(d, a[o0] + lane), a1 = hn::Load(d, a[o1] + lane);
                const auto b0 = hn::Load(d, b[i0] + lane), b1 = hn::Load(d, b[i1] + lane);
                s00 = hn::MulAdd(a0, b0, s00);
                s01 = hn::MulAdd(a0, b1, s01);
                s10 = hn::MulAdd(a1, b0, s10);
                s11 = hn::MulAdd(a1, b1, s11);
            }
            sums[o0 * columns + i0] = hn::GetLane(hn::SumOfLanes(d, s00));
            sums[o0 * columns + i1] = hn::GetLane(hn::SumOfLanes(d, s01));
            sums[o1 * columns + i0] = hn::GetLane(hn::SumOfLanes(d, s10));
            sums[o1 * columns + i1] = hn::GetLane(hn::SumOfLanes(d, s11));
        }
    }
}

/// Keeps `values` where `gate` is positive.
void keep_positive(const Planes& gate, Planes& values) {
    const Floats d;
    const std::size_t lanes = gate.lanes();
    for (std::size_t p = 0; p < gate.count(); ++p) {
        const float* g = gate[p];
        float* v = values[p];
        for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(d))
            hn::Store(hn::IfThenElseZero(hn::Load(d, g + lane) > hn::Zero(d), hn::Load(d, v + lane)), d, v + lane);
    }
}

/// exp(x) for x ≤ 0, floored so that products of it do not become denormal and slow.
template <class D, class V>
HWY_INLINE V falling_exp(D d, V x) {
    return hn::Exp(d, hn::Max(x, hn::Set(d, -30.0F)));
}

void softmax(Planes& values) {
    const Floats d;
    for (std::size_t lane = 0; lane < values.lanes(); lane += hn::Lanes(d)) {
        auto top = hn::Load(d, values[0] + lane);
        for (std::size_t p = 1; p < values.count(); ++p) top = hn::Max(top, hn::Load(d, values[p] + lane));
        auto total = hn::Zero(d);
        for (std::size_t p = 0; p < values.count(); ++p) {
            const auto weight = falling_exp(d, hn::Load(d, values[p] + lane) - top);
            hn::Store(weight, d, values[p] + lane);
            total += weight;
        }
        for (std::size_t p = 0; p < values.count(); ++p)
            hn::Store(hn::Load(d, values[p] + lane) / total, d, values[p] + lane);
    }
}

void softmax_gradient(const Planes& out, Planes& gradient) {
    const Floats d;
    for (std::size_t lane = 0; lane < out.lanes(); lane += hn::Lanes(d)) {
        auto mean = hn::Zero(d);
        for (std::size_t p = 0; p < out.count(); ++p)
            mean = hn::MulAdd(hn::Load(d, out[p] + lane), hn::Load(d, gradient[p] + lane), mean);
        for (std::size_t p = 0; p < out.count(); ++p)
            hn::Store(hn::Load(d, out[p] + lane) * (hn::Load(d, gradient[p] + lane) - mean), d, gradient[p] + lane);
    }
}

void multiply(const float* a, const float* b, float* out, std::size_t lanes, bool add) {
    const Floats d;
    for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(d)) {
        const auto start = add ? hn::Load(d, out + lane) : hn::Zero(d);
        hn::Store(hn::MulAdd(hn::Load(d, a + lane), hn::Load(d, b + lane), start), d, out + lane);
    }
}

template <class D>
HWY_INLINE float vector_loss(D d, const float* log_odds, float* targets, bool squared) {
    const auto one = hn::Set(d, 1.0F);
    const auto z = hn::LoadU(d, log_odds);
    const auto target = hn::LoadU(d, targets);
    const auto tail = falling_exp(d, hn::Neg(hn::Abs(z)));
    const auto p = hn::IfThenElse(z > hn::Zero(d), one, tail) / (one + tail);
    const auto error = p - target;
    hn::StoreU(squared ? (error + error) * p * (one - p) : error, d, targets);
    const auto loss = squared ? error * error : hn::Max(z, hn::Zero(d)) - z * target + hn::Log(d, one + tail);
    return hn::GetLane(hn::SumOfLanes(d, loss));
}

double summed_loss(const float* log_odds, float* targets, std::size_t count, bool squared) {
    const Floats d;
    double sum = 0;
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) sum += vector_loss(d, log_odds + i, targets + i, squared);
    for (; i < count; ++i) sum += vector_loss(hn::CappedTag<float, 1>(), log_odds + i, targets + i, squared);
    return sum;
}

}  // namespace verdet::ml::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::ml {

Planes::Planes(std::size_t count, std::size_t rows)
    : count_(count), lanes_((rows + 63) / 64 * 64), values_((count + 1) * stride()) {
    std::fill_n((*this)[count_], lanes_, 1.0F);
}

void Planes::clear(std::size_t first) {
    for (std::size_t p = 0; p < count_; ++p) std::fill((*this)[p] + first, (*this)[p] + lanes_, 0.0F);
}

namespace kernels {

HWY_EXPORT(mix);
HWY_EXPORT(correlate);
HWY_EXPORT(keep_positive);
HWY_EXPORT(softmax);
HWY_EXPORT(softmax_gradient);
HWY_EXPORT(multiply);
HWY_EXPORT(summed_loss);

void affine(const float* weights, const Planes& in, Planes& out) {
    HWY_DYNAMIC_DISPATCH(mix)(weights, in.count() + 1, 1, in.count() + 1, in, out);
}

void affine_input_gradient(const float* weights, const Planes& d_out, Planes& d_in) {
    HWY_DYNAMIC_DISPATCH(mix)(weights, 1, d_in.count() + 1, d_out.count(), d_out, d_in);
}

void affine_weight_gradient(const Planes& d_out, const Planes& in, float* d_weights) {
    HWY_DYNAMIC_DISPATCH(correlate)(d_out, in, d_weights);
}

void relu(Planes& values) { HWY_DYNAMIC_DISPATCH(keep_positive)(values, values); }

void relu_gradient(const Planes& out, Planes& gradient) { HWY_DYNAMIC_DISPATCH(keep_positive)(out, gradient); }

void softmax(Planes& values) { HWY_DYNAMIC_DISPATCH(softmax)(values); }

void softmax_gradient(const Planes& out, Planes& gradient) { HWY_DYNAMIC_DISPATCH(softmax_gradient)(out, gradient); }

void multiply(const float* a, const float* b, float* product, std::size_t lanes) {
    HWY_DYNAMIC_DISPATCH(multiply)(a, b, product, lanes, false);
}

void multiply_add(const float* a, const float* b, float* sum, std::size_t lanes) {
    HWY_DYNAMIC_DISPATCH(multiply)(a, b, sum, lanes, true);
}

double cross_entropy(std::span<const float> log_odds, std::span<float> targets) {
    return HWY_DYNAMIC_DISPATCH(summed_loss)(log_odds.data(), targets.data(), targets.size(), false);
}

double squared_error(std::span<const float> log_odds, std::span<float> targets) {
    return HWY_DYNAMIC_DISPATCH(summed_loss)(log_odds.data(), targets.data(), targets.size(), true);
}

}  // namespace kernels
}  // namespace verdet::ml
#endif
