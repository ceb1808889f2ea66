// Part of kernels.cpp, which includes it once for each instruction set.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/faraday/kernels/channel_kernels.h"
#include "core/faraday/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::faraday::HWY_NAMESPACE {
namespace {

void divide(const Readings& readings, const Floats& divisor, Weighted& out) {
    out.values.resize(divisor.size());
    out.weights.resize(divisor.size());
    for (std::size_t k = 0; k < divisor.size(); k += lanes) {
        const Vec inverse = all(1) / at(divisor, k);
        const Vec precision = all(2) * at(divisor, k) / (at(readings.dq, k) + at(readings.du, k));
        put(at(readings.q, k) * inverse, out.values.re, k);
        put(at(readings.u, k) * inverse, out.values.im, k);
        put(precision * precision * at(readings.used, k), out.weights, k);
    }
}

void rotate(const Complexes& values, std::complex<float> factor, double depth_rad_m2, const Axes& axes,
            Complexes& out) {
    out.resize(values.size());
    const double turns_per_m2 = -depth_rad_m2 / std::numbers::pi;
    const auto rate_float = static_cast<float>(turns_per_m2);
    const Vec rate = all(rate_float);
    const Vec rate_rest = all(static_cast<float>(turns_per_m2 - rate_float));
    for (std::size_t k = 0; k < out.size(); k += lanes) {
        // The fused product drops the whole turns before it rounds.
        const Vec x = at(axes.x_m2, k);
        const Vec turns = hn::MulSub(rate, x, hn::Round(rate * x)) + (rate * at(axes.x_rest_m2, k) + rate_rest * x);
        const Vec angle = turns * all(2 * std::numbers::pi_v<float>);
        const Vec cos = hn::Cos(tag, angle);
        const Vec sin = hn::Sin(tag, angle);
        const Vec re = at(values.re, k) * all(factor.real()) - at(values.im, k) * all(factor.imag());
        const Vec im = at(values.re, k) * all(factor.imag()) + at(values.im, k) * all(factor.real());
        put(re * cos - im * sin, out.re, k);
        put(re * sin + im * cos, out.im, k);
    }
}

void flatten(const Floats& weights, const Floats& envelope, float index, const Axes& axes, Weighted& out) {
    out.weights.resize(weights.size());
    for (std::size_t k = 0; k < weights.size(); k += lanes) {
        const Vec exponent = hn::Clamp(all(index) * at(axes.log_freq, k), all(-8), all(8));
        const Vec shape = at(envelope, k) * hn::Exp(tag, exponent);
        const Vec inverse = all(1) / shape;
        put(at(out.values.re, k) * inverse, out.values.re, k);
        put(at(out.values.im, k) * inverse, out.values.im, k);
        put(at(weights, k) * shape * shape, out.weights, k);
    }
}

void weigh(const Complexes& values, const Floats& weights, float factor, Complexes& out) {
    out.resize(weights.size());
    for (std::size_t k = 0; k < weights.size(); k += lanes) {
        const Vec weight = at(weights, k) * all(factor);
        put(at(values.re, k) * weight, out.re, k);
        put(at(values.im, k) * weight, out.im, k);
    }
}

void weigh_line(const Floats& weights, const Floats& x, float offset, float slope, Complexes& out) {
    out.resize(weights.size());
    for (std::size_t k = 0; k < weights.size(); k += lanes) {
        put(at(weights, k) * hn::MulAdd(all(slope), at(x, k), all(offset)), out.re, k);
        put(all(0), out.im, k);
    }
}

void adjust(std::complex<float> factor, float offset, float slope, const Floats& x, Complexes& values) {
    for (std::size_t k = 0; k < values.size(); k += lanes) {
        const Vec re = at(values.re, k);
        const Vec im = at(values.im, k);
        const Vec line = hn::MulAdd(all(slope), at(x, k), all(offset));
        put(re * all(factor.real()) - im * all(factor.imag()) + line, values.re, k);
        put(re * all(factor.imag()) + im * all(factor.real()), values.im, k);
    }
}

float sum_of(const Floats& values) {
    Vec sum = all(0);
    for (std::size_t k = 0; k < values.size(); k += lanes) sum += at(values, k);
    return total(sum);
}

Moments moments(const Floats& weights, const Floats& x) {
    Vec weight = all(0), first = weight, second = weight;
    for (std::size_t k = 0; k < x.size(); k += lanes) {
        weight += at(weights, k);
        first += at(weights, k) * at(x, k);
    }
    const float sum = total(weight);
    const float mean = total(first) / sum;
    for (std::size_t k = 0; k < x.size(); k += lanes) {
        const Vec offset = at(x, k) - all(mean);
        second += at(weights, k) * offset * offset;
    }
    return {sum, mean, total(second) / sum};
}

float covariance(const Floats& weights, const Floats& a, float a_mean, const Floats& b) {
    Vec weight = all(0), sum = weight;
    for (std::size_t k = 0; k < a.size(); k += lanes) {
        weight += at(weights, k);
        sum += at(weights, k) * (at(a, k) - all(a_mean)) * at(b, k);
    }
    return total(sum) / total(weight);
}

float chi2(const Weighted& data, Floats& out) {
    out.resize(data.weights.size());
    Vec sum = all(0);
    for (std::size_t k = 0; k < data.weights.size(); k += lanes) {
        put(at(data.weights, k) * norm(at(data.values.re, k), at(data.values.im, k)), out, k);
        sum += at(out, k);
    }
    return total(sum);
}

struct ComplexSum {
    Vec re, im;

    HWY_INLINE ComplexSum() : re(all(0)), im(re) {}
    HWY_INLINE void add(Vec value_re, Vec value_im, Vec factor) {
        re = hn::MulAdd(value_re, factor, re);
        im = hn::MulAdd(value_im, factor, im);
    }
    HWY_INLINE std::complex<float> over(float divisor) const { return {total(re) / divisor, total(im) / divisor}; }
};

Projections project(const Weighted& data, const Axes& axes, float x_mean_m2, float log_freq_mean) {
    Vec weight = all(0);
    ComplexSum flat, slope, curve, index;
    for (std::size_t k = 0; k < data.weights.size(); k += lanes) {
        const Vec w = at(data.weights, k);
        const Vec re = at(data.values.re, k);
        const Vec im = at(data.values.im, k);
        const Vec x = at(axes.x_m2, k) - all(x_mean_m2);
        weight += w;
        flat.add(re, im, w);
        slope.add(re, im, w * x);
        curve.add(re, im, w * x * x);
        index.add(re, im, w * (at(axes.log_freq, k) - all(log_freq_mean)));
    }
    const float sum = total(weight);
    return {flat.over(sum), slope.over(sum), curve.over(sum), index.over(sum)};
}

ResidualRange residual_range(const Floats& values, const Floats& errors, const Floats& model, const Floats& divisor,
                             const Floats& used) {
    Vec sum = all(0), low = all(1e30F), high = all(-1e30F);
    for (std::size_t k = 0; k < values.size(); k += lanes) {
        const auto counts = at(used, k) > all(0);
        const Vec residual = (at(values, k) - at(model, k) * at(divisor, k)) / at(errors, k);
        sum += hn::IfThenElseZero(counts, residual * residual);
        low = hn::IfThenElse(counts, hn::Min(low, residual), low);
        high = hn::IfThenElse(counts, hn::Max(high, residual), high);
    }
    return {total(sum), lowest(low), highest(high)};
}

const ChannelKernels* channel_table() {
    static constexpr ChannelKernels kernels{divide, rotate,  flatten,    weigh, weigh_line, adjust,
                                            sum_of, moments, covariance, chi2,  project,    residual_range};
    return &kernels;
}

}  // namespace
}  // namespace verdet::faraday::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::faraday {

HWY_EXPORT(channel_table);
const ChannelKernels& channel_kernels() { return *HWY_DYNAMIC_DISPATCH(channel_table)(); }

}  // namespace verdet::faraday
#endif
