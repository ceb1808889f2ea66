// Part of kernels.cpp, which includes it once for each instruction set.
#include <algorithm>
#include <cmath>

#include "core/faraday/kernels/cleaning_kernels.h"
#include "core/faraday/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::faraday::HWY_NAMESPACE {
namespace {

// Values this far from the typical one are not measurements.
constexpr float widest_ratio = 1e8F;

/// The geometric mean of positive values.
struct Typical {
    Vec log_sum, count;

    HWY_INLINE Typical() : log_sum(all(0)), count(log_sum) {}
    void see(hn::Mask<Tag> counts, Vec value) {
        log_sum += hn::Log(tag, hn::IfThenElse(counts, value, all(1)));
        count += hn::IfThenElseZero(counts, all(1));
    }
    float value() const { return std::exp(total(log_sum) / std::max(total(count), 1.0F)); }
    float power_of_two() const { return std::ldexp(1.0F, std::clamp(std::ilogb(value()), -120, 120)); }
};

auto is_normal(Vec size) { return hn::And(size > all(1e-37F), size < all(1e37F)); }
auto is_plausible(Vec error) { return hn::And(error > all(1 / widest_ratio), error < all(widest_ratio)); }

Scaled admit_readings(Readings& r) {
    Typical typical;
    for (std::size_t k = 0; k < r.q.size(); k += lanes) {
        const Vec size = (hn::Abs(at(r.q, k)) + hn::Abs(at(r.u, k))) * at(r.used, k);
        typical.see(is_normal(size), size);
    }
    const float unit = typical.power_of_two();
    const Vec scale = all(1 / unit);
    Vec count = all(0);
    for (std::size_t k = 0; k < r.q.size(); k += lanes) {
        const Vec q = at(r.q, k) * scale;
        const Vec u = at(r.u, k) * scale;
        const Vec dq = at(r.dq, k) * scale;
        const Vec du = at(r.du, k) * scale;
        const Vec size = (hn::Abs(q) + hn::Abs(u)) * at(r.used, k);
        const auto good =
            hn::And(hn::And(size > all(0), size < all(widest_ratio)), hn::And(is_plausible(dq), is_plausible(du)));
        put(hn::IfThenElseZero(good, q), r.q, k);
        put(hn::IfThenElseZero(good, u), r.u, k);
        put(hn::IfThenElse(good, dq, all(1)), r.dq, k);
        put(hn::IfThenElse(good, du, all(1)), r.du, k);
        put(hn::IfThenElseZero(good, all(1)), r.used, k);
        count += at(r.used, k);
    }
    return {unit, static_cast<std::size_t>(total(count))};
}

Scaled admit_stokes_i(Floats& values, Floats& errors) {
    Typical typical;
    for (std::size_t k = 0; k < values.size(); k += lanes) {
        const Vec size = hn::Abs(at(values, k));
        typical.see(is_normal(size), size);
    }
    const float unit = typical.power_of_two();
    Vec count = all(0);
    for (std::size_t k = 0; k < values.size(); k += lanes) {
        const Vec value = at(values, k) * all(1 / unit);
        const Vec error = at(errors, k) * all(1 / unit);
        const auto good = hn::And(is_plausible(hn::Abs(value)), is_plausible(error));
        put(hn::IfThenElseZero(good, value), values, k);
        put(hn::IfThenElseZero(good, all(1) / (error * error)), errors, k);
        count += hn::IfThenElseZero(good, all(1));
    }
    return {unit, static_cast<std::size_t>(total(count))};
}

struct QuadraticLanes {
    Vec m0, m1, m2, m3, m4, t0, t1, t2;

    HWY_INLINE QuadraticLanes() : m0(all(0)), m1(m0), m2(m0), m3(m0), m4(m0), t0(m0), t1(m0), t2(m0) {}
    HWY_INLINE void see(Vec x, Vec weight, Vec weighted_y) {
        const Vec x2 = x * x;
        m0 += weight;
        m1 += weight * x;
        m2 += weight * x2;
        m3 += weight * x2 * x;
        m4 += weight * x2 * x2;
        t0 += weighted_y;
        t1 += weighted_y * x;
        t2 += weighted_y * x2;
    }
    HWY_INLINE QuadraticSums sums() const {
        return {{total(m0), total(m1), total(m2), total(m3), total(m4)}, {total(t0), total(t1), total(t2)}};
    }
};

QuadraticSums log_sums(const Floats& values, const Floats& weights, const Floats& x) {
    QuadraticLanes fit;
    for (std::size_t k = 0; k < values.size(); k += lanes) {
        const auto positive = hn::And(at(values, k) > all(0), at(weights, k) > all(0));
        fit.see(at(x, k), hn::IfThenElseZero(positive, all(1)),
                hn::Log(tag, hn::IfThenElse(positive, at(values, k), all(1))));
    }
    return fit.sums();
}

float power_law(const std::array<float, 3>& c, const Floats& x, const Floats& values, const Floats& weights,
                Floats& model, Floats& chi2) {
    model.resize(x.size());
    chi2.resize(x.size());
    Vec sum = all(0);
    for (std::size_t k = 0; k < x.size(); k += lanes) {
        const Vec exponent = hn::MulAdd(hn::MulAdd(all(c[2]), at(x, k), all(c[1])), at(x, k), all(c[0]));
        const Vec value = hn::Exp(tag, hn::Clamp(exponent, all(-12), all(12)));
        const Vec miss = at(values, k) - value;
        put(value, model, k);
        put(at(weights, k) * miss * miss, chi2, k);
        sum += at(chi2, k);
    }
    return total(sum);
}

QuadraticSums power_law_sums(const Floats& x, const Floats& values, const Floats& weights, const Floats& model,
                             const Floats& chi2, float chi2_limit) {
    QuadraticLanes fit;
    for (std::size_t k = 0; k < x.size(); k += lanes) {
        const Vec slope = hn::IfThenElseZero(at(chi2, k) <= all(chi2_limit), at(weights, k) * at(model, k));
        fit.see(at(x, k), slope * at(model, k), slope * (at(values, k) - at(model, k)));
    }
    return fit.sums();
}

float robust_mean(const Floats& chi2, int degrees) {
    // For χ²₁ and χ²₂, in units of the mean: the geometric mean, a limit near the 99th percentile, the mean below it.
    const float geometric = degrees == 1 ? 0.2807F : 0.5615F;
    const float limit = degrees == 1 ? 6.25F : 4.5F;
    const float below_limit = degrees == 1 ? 0.9113F : 0.9494F;

    Typical typical;
    for (std::size_t k = 0; k < chi2.size(); k += lanes) typical.see(is_normal(at(chi2, k)), at(chi2, k));
    if (total(typical.count) == 0) return 0;
    float mean = typical.value() / geometric;
    for (int pass = 0; pass < 3; ++pass) {
        Vec sum = all(0);
        Vec count = all(0);
        for (std::size_t k = 0; k < chi2.size(); k += lanes) {
            const auto counts = hn::And(at(chi2, k) > all(0), at(chi2, k) < all(limit * mean));
            sum += hn::IfThenElseZero(counts, at(chi2, k));
            count += hn::IfThenElseZero(counts, all(1));
        }
        mean = total(sum) / std::max(total(count), 1.0F) / below_limit;
    }
    return mean;
}

HWY_INLINE Vec median_of_seven(const Floats& values, std::size_t middle, std::size_t stride) {
    const auto order = [](Vec& low, Vec& high) {
        const Vec smaller = hn::Min(low, high);
        high = hn::Max(low, high);
        low = smaller;
    };
    const auto load = [&](std::size_t k) { return at(values, middle + k * stride - 3 * stride); };
    Vec a = load(0), b = load(1), c = load(2), d = load(3), e = load(4), f = load(5), g = load(6);
    // A selection network of thirteen exchanges.
    order(a, f), order(a, d), order(b, g), order(c, e), order(a, b), order(d, f), order(c, g);
    order(c, d), order(d, g), order(e, f), order(b, e), order(b, d), order(d, e);
    return d;
}

void median_chi2(const Complexes& values, const Floats& variance, std::size_t margin, std::size_t stride,
                 Floats& chi2) {
    for (std::size_t k = 0; k < chi2.size(); k += lanes) {
        const std::size_t middle = k + margin;
        const Vec re = at(values.re, middle) - median_of_seven(values.re, middle, stride);
        const Vec im = at(values.im, middle) - median_of_seven(values.im, middle, stride);
        // The median has noise of its own, which matters for a quiet channel among noisy ones.
        const Vec expected = hn::MulAdd(median_of_seven(variance, middle, stride), all(0.2F), at(variance, middle));
        put(norm(re, im) / expected, chi2, k);
    }
}

float remove_polynomial(const Floats& x, const Floats& weights, int terms, Complexes& values) {
    // Stieltjes' recurrence gives each orthogonal polynomial from the two before it.
    thread_local Floats current;
    thread_local Floats previous;
    current.assign(x.size(), 1);
    previous.assign(x.size(), 0);
    for (int term = 0; term < terms; ++term) {
        Vec size = all(0), moment = size, re = size, im = size;
        for (std::size_t k = 0; k < x.size(); k += lanes) {
            const Vec weighted = at(weights, k) * at(current, k);
            size += weighted * at(current, k);
            moment += weighted * at(current, k) * at(x, k);
            re += weighted * at(values.re, k);
            im += weighted * at(values.im, k);
        }
        const float current_size = total(size);
        if (!(current_size > 1e-30F)) break;
        const Vec fit_re = all(total(re) / current_size);
        const Vec fit_im = all(total(im) / current_size);
        const Vec centre = all(total(moment) / current_size);
        const float shrink = 1 / std::sqrt(current_size);
        const Vec carry = all(std::sqrt(current_size));
        for (std::size_t k = 0; k < x.size(); k += lanes) {
            // Away from the used channels a high polynomial would overflow.
            const Vec p = hn::IfThenElseZero(at(weights, k) > all(0), at(current, k));
            put(at(values.re, k) - fit_re * p, values.re, k);
            put(at(values.im, k) - fit_im * p, values.im, k);
            put((at(x, k) - centre) * p * all(shrink) - carry * at(previous, k), current, k);
            put(p * all(shrink), previous, k);
        }
    }
    Vec rest = all(0);
    for (std::size_t k = 0; k < x.size(); k += lanes) rest += at(weights, k) * norm(at(values.re, k), at(values.im, k));
    return total(rest);
}

const CleaningKernels* cleaning_table() {
    static constexpr CleaningKernels kernels{admit_readings, admit_stokes_i, log_sums,    power_law,
                                             power_law_sums, robust_mean,    median_chi2, remove_polynomial};
    return &kernels;
}

}  // namespace
}  // namespace verdet::faraday::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::faraday {

HWY_EXPORT(cleaning_table);
const CleaningKernels& cleaning_kernels() { return *HWY_DYNAMIC_DISPATCH(cleaning_table)(); }

}  // namespace verdet::faraday
#endif
