// Part of kernels.cpp, which includes it once for each instruction set.
#include <algorithm>
#include <numbers>

#include "core/faraday/kernels/lanes-inl.h"
#include "core/faraday/kernels/qu_kernels.h"
#include "core/faraday/qu_fit/super_gaussian.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::faraday::HWY_NAMESPACE {
namespace {

using WideTag = hn::CappedTag<double, block_doubles>;
using Wide = hn::Vec<WideTag>;
constexpr WideTag wide;
constexpr std::size_t wide_lanes = hn::MaxLanes(wide);

HWY_INLINE Wide each(double value) { return hn::Set(wide, value); }
HWY_INLINE Wide load(const double* values) { return hn::LoadU(wide, values); }
HWY_INLINE void store(Wide value, double* values) { hn::StoreU(value, wide, values); }
HWY_INLINE double lane_sum(Wide value) { return hn::GetLane(hn::SumOfLanes(wide, value)); }
/// The floor keeps squares clear of denormal numbers, which are slow.
HWY_INLINE Wide exp_of(Wide value) { return hn::Exp(wide, hn::Max(value, each(-150))); }

/// Highway's Sin and Cos would each reduce the angle, and only hold for small ones. This sums the series of half of it.
HWY_INLINE void cos_and_sin(Wide angle, Wide& cos, Wide& sin) {
    const Wide turns = angle * each(0.5 / std::numbers::pi);
    const Wide x = (turns - hn::Round(turns)) * each(std::numbers::pi), square = x * x;
    Wide c = each(1 / 6402373705728000.0), s = each(1 / 121645100408832000.0);
    double factorial = 6402373705728000.0;
#pragma GCC unroll 9
    for (int k = 16; k >= 0; k -= 2) {
        factorial /= (k + 1) * (k + 2);
        c = hn::NegMulAdd(c, square, each(1 / factorial));
        s = hn::NegMulAdd(s, square, each(1 / (factorial * (k + 1))));
    }
    s *= x;
    cos = (c - s) * (c + s);
    sin = (s + s) * c;
}

HWY_INLINE Wide sinc(Wide angle) {
    const Wide safe = hn::Max(hn::Abs(angle), each(1e-30));
    Wide cos = safe, sin = safe;
    cos_and_sin(safe, cos, sin);
    return sin / safe;
}

HWY_INLINE void multiply(Wide& re, Wide& im, Wide by_re, Wide by_im) {
    const Wide real = re * by_re - im * by_im;
    im = re * by_im + im * by_re;
    re = real;
}

/// Multiplies by e^−it (1 − e^−S) / S, with S = spread − 2it: a turbulent slab, seen from its centre.
HWY_INLINE void apply_turbulent_slab(Wide spread, Wide turn, Wide& re, Wide& im) {
    Wide cos = turn, sin = turn;
    cos_and_sin(turn, cos, sin);
    const Wide s_im = each(-2) * turn, size = spread * spread + s_im * s_im, decay = exp_of(hn::Neg(spread));
    const Wide inverse = each(1) / hn::Max(size, each(1e-30));
    Wide by_re = cos * (each(1) - decay), by_im = hn::Neg(sin) * (each(1) + decay);
    multiply(by_re, by_im, spread * inverse, hn::Neg(s_im) * inverse);

    Wide series_re = each(-1.0 / 24), series_im = each(0);
    for (const double coefficient : {1.0 / 6, -1.0 / 2, 1.0}) {
        multiply(series_re, series_im, spread, s_im);
        series_re += each(coefficient);
    }
    multiply(series_re, series_im, cos, hn::Neg(sin));
    const auto small = size < each(1e-6);
    multiply(re, im, hn::IfThenElse(small, series_re, by_re), hn::IfThenElse(small, series_im, by_im));
}

HWY_INLINE Wide interpolated_transform(const double* table, Wide t) {
    const Wide place = hn::Min(t, each(qu::transform_reach)) * each(1 / qu::transform_step);
    const Wide node = hn::Floor(place), f = place - node;
    const auto index = hn::ConvertTo(hn::RebindToSigned<WideTag>(), node);
    const Wide outer = (f + each(1)) * (f - each(2)) * each(0.5), inner = f * (f - each(1)) * each(1.0 / 6);
    return outer *
               ((f - each(1)) * hn::GatherIndex(wide, table + 1, index) - f * hn::GatherIndex(wide, table + 2, index)) +
           inner * ((f + each(1)) * hn::GatherIndex(wide, table + 3, index) -
                    (f - each(2)) * hn::GatherIndex(wide, table, index));
}

void curve(const QuScreen& screen, const QuChannels& channels, bool smeared, double* columns) {
    thread_local std::vector<double> transform;
    const double width = std::abs(screen.width_rad_m2), centre = screen.centre_rad_m2();
    if (width > 0) qu::super_gaussian_transform(screen.order, 2 * width * channels.longest_m2, transform);
    const double* table = transform.data();
    const double external = -2 * screen.external_sigma_rad_m2 * screen.external_sigma_rad_m2;
    const double internal = 2 * screen.internal_sigma_rad_m2 * screen.internal_sigma_rad_m2;
    const double thickness = screen.thickness_rad_m2, index = screen.index;
    const std::size_t half = channels.half();
    smeared = smeared && !channels.lambda2_width_m2.empty();

    for (std::size_t k = 0; k < half; k += wide_lanes) {
        const Wide l2 = load(&channels.lambda2_m2[k]);
        Wide re = l2, im = l2, size = each(1);
        cos_and_sin(each(2 * centre) * l2, re, im);
        if (external != 0 || index != 0) {
            size = exp_of(each(external) * l2 * l2 + each(index) * load(&channels.log_frequency[k]));
        }
        if (smeared) size *= sinc(each(centre + channels.foreground_rad_m2) * load(&channels.lambda2_width_m2[k]));
        if (width > 0) size *= interpolated_transform(table, each(2 * width) * l2);
        if (internal != 0) {
            apply_turbulent_slab(each(internal) * l2 * l2, each(thickness) * l2, re, im);
        } else if (thickness != 0) {
            size *= sinc(each(thickness) * l2);
        }
        const Wide for_q = size * load(&channels.weight[k]), for_u = size * load(&channels.weight[half + k]);
        store(re * for_q, columns + k);
        store(im * for_u, columns + half + k);
        store(hn::Neg(im) * for_q, columns + 2 * half + k);
        store(re * for_u, columns + 3 * half + k);
    }
}

/// Three columns of each side at a time, so that nine sums share six loads.
void products(const double* a, std::size_t a_count, const double* b, std::size_t b_count, std::size_t rows,
              double* out) {
    const bool symmetric = a == b && a_count == b_count;
    for (std::size_t k = 0; k < b_count; k += 3) {
        for (std::size_t j = symmetric ? k : 0; j < a_count; j += 3) {
            const std::size_t j1 = std::min(j + 1, a_count - 1), j2 = std::min(j + 2, a_count - 1);
            const std::size_t k1 = std::min(k + 1, b_count - 1), k2 = std::min(k + 2, b_count - 1);
            Wide s00 = each(0), s01 = s00, s02 = s00, s10 = s00, s11 = s00, s12 = s00, s20 = s00, s21 = s00, s22 = s00;
            for (std::size_t row = 0; row < rows; row += wide_lanes) {
                const Wide a0 = load(a + j * rows + row), a1 = load(a + j1 * rows + row),
                           a2 = load(a + j2 * rows + row);
                const Wide b0 = load(b + k * rows + row), b1 = load(b + k1 * rows + row),
                           b2 = load(b + k2 * rows + row);
                s00 = hn::MulAdd(a0, b0, s00), s01 = hn::MulAdd(a0, b1, s01), s02 = hn::MulAdd(a0, b2, s02);
                s10 = hn::MulAdd(a1, b0, s10), s11 = hn::MulAdd(a1, b1, s11), s12 = hn::MulAdd(a1, b2, s12);
                s20 = hn::MulAdd(a2, b0, s20), s21 = hn::MulAdd(a2, b1, s21), s22 = hn::MulAdd(a2, b2, s22);
            }
            const std::array sums{lane_sum(s00), lane_sum(s01), lane_sum(s02), lane_sum(s10), lane_sum(s11),
                                  lane_sum(s12), lane_sum(s20), lane_sum(s21), lane_sum(s22)};
            for (std::size_t left = j; left <= j2; ++left) {
                for (std::size_t right = k; right <= k2; ++right) {
                    out[left + right * a_count] = sums[3 * (left - j) + right - k];
                    if (symmetric) out[right + left * a_count] = out[left + right * a_count];
                }
            }
        }
    }
}

void sweep(Doubles& terms, const Doubles& turn, std::span<double> power) {
    const std::size_t half = terms.size() / 2;
    double* values = terms.data();
    const double* by = turn.data();
    for (double& value : power) {
        Wide sum_re = each(0), sum_im = each(0);
        for (std::size_t k = 0; k < half; k += wide_lanes) {
            Wide re = load(values + k), im = load(values + half + k);
            sum_re += re;
            sum_im += im;
            multiply(re, im, load(by + k), load(by + half + k));
            store(re, values + k);
            store(im, values + half + k);
        }
        value = std::norm(std::complex(lane_sum(sum_re), lane_sum(sum_im)));
    }
}

double student_terms(const Doubles& table, std::span<const double> x, unsigned power, Doubles& terms) {
    const std::size_t count = terms.size();
    Wide total = each(0);
    for (std::size_t k = 0; k < count; k += wide_lanes) {
        std::size_t at = k;
        Wide distance = each(1);
        for (std::size_t i = 0; i < x.size(); ++i) {
            Wide offset = load(&table[at]);
            at += count;
            for (std::size_t j = 0; j <= i; ++j, at += count)
                offset = hn::NegMulAdd(load(&table[at]), each(x[j]), offset);
            distance = hn::MulAdd(offset, offset, distance);
        }
        // The limit keeps the highest power from underflowing.
        Wide factor = each(1) / hn::Min(distance, each(1e9)), term = load(&table[at]);
        for (unsigned left = power; left > 0; left /= 2) {
            if (left % 2 == 1) term *= factor;
            if (left > 1) factor *= factor;
        }
        store(term, &terms[k]);
        total += term;
    }
    return lane_sum(total);
}

const QuKernels* qu_table() {
    static constexpr QuKernels kernels{curve, products, sweep, student_terms};
    return &kernels;
}

}  // namespace
}  // namespace verdet::faraday::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::faraday {

QuChannels::QuChannels(std::span<const double> at_lambda2_m2, double lambda0_sq_m2)
    : lambda2_m2(padded_doubles(at_lambda2_m2.size())), log_frequency(half()), weight(2 * half()) {
    for (std::size_t c = 0; c < at_lambda2_m2.size(); ++c) {
        lambda2_m2[c] = at_lambda2_m2[c];
        log_frequency[c] = -0.5 * std::log(lambda2_m2[c] / lambda0_sq_m2);
        weight[c] = weight[half() + c] = 1;
        longest_m2 = std::max(longest_m2, lambda2_m2[c]);
    }
}

HWY_EXPORT(qu_table);
const QuKernels& qu_kernels() { return *HWY_DYNAMIC_DISPATCH(qu_table)(); }

}  // namespace verdet::faraday
#endif
