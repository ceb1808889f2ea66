// Part of kernels.cpp, which includes it once for each instruction set.
#include <algorithm>
#include <cmath>

#include "core/faraday/kernels/depth_kernels.h"
#include "core/faraday/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::faraday::HWY_NAMESPACE {
namespace {

void spread(const Spreading& spreading, const Complexes& values, Floats& cells) {
    const float* re = values.re.data();
    const float* im = values.im.data();
    const std::uint32_t* channels = spreading.channels.data();
    std::uint32_t begin = 0;
    for (std::size_t b = 0; b < spreading.blocks.size(); ++b) {
        const std::uint32_t end = spreading.ends[b];
        for (std::size_t lane = 0; lane < block_floats; lane += lanes) {
            const auto add = [&](std::uint32_t entry, Vec& sum_re, Vec& sum_im) {
                const Vec weight = at(spreading.weights, entry * block_floats + lane);
                sum_re = hn::MulAdd(weight, all(re[channels[entry]]), sum_re);
                sum_im = hn::MulAdd(weight, all(im[channels[entry]]), sum_im);
            };
            // Two sums of each part, because one would wait on its own last addition.
            Vec even_re = all(0), even_im = even_re, odd_re = even_re, odd_im = even_re;
            std::uint32_t entry = begin;
            for (; entry + 1 < end; entry += 2) {
                add(entry, even_re, even_im);
                add(entry + 1, odd_re, odd_im);
            }
            if (entry < end) add(entry, even_re, even_im);
            hn::StoreInterleaved2(even_re + odd_re, even_im + odd_im, tag,
                                  &cells[2 * (spreading.blocks[b] * block_floats + lane)]);
        }
        begin = end;
    }
}

void unpack(const float* cells, const Floats& factors, Complexes& out) {
    out.resize(factors.size());
    for (std::size_t k = 0; k < factors.size(); k += lanes) {
        Vec re;
        Vec im;
        hn::LoadInterleaved2(tag, cells + 2 * k, re, im);
        put(re * at(factors, k), out.re, k);
        put(im * at(factors, k), out.im, k);
    }
}

void refine(const Floats& coarse, const RefineTaps& taps, Floats& fine) {
    for (std::size_t m = 0; refine_factor * m < fine.size(); m += lanes) {
        Vec a = all(0);
        Vec b = a;
        Vec c = a;
        Vec d = a;
        HWY_UNROLL(9)
        for (std::size_t t = 0; t < refine_taps; ++t) {
            const Vec sample = at(coarse, m + t);
            a = hn::MulAdd(sample, all(taps[0][t]), a);
            b = hn::MulAdd(sample, all(taps[1][t]), b);
            c = hn::MulAdd(sample, all(taps[2][t]), c);
            d = hn::MulAdd(sample, all(taps[3][t]), d);
        }
        hn::StoreInterleaved4(a, b, c, d, tag, &fine[refine_factor * m]);
    }
}

void power(const Complexes& values, Floats& out) {
    out.resize(values.size());
    for (std::size_t k = 0; k < out.size(); k += lanes) put(norm(at(values.re, k), at(values.im, k)), out, k);
}

std::size_t argmax(const Floats& values) {
    Leader leader;
    for (std::size_t k = 0; k < values.size(); k += lanes) leader.see(at(values, k));
    return leader.winner();
}

std::size_t subtract_rmsf(std::complex<float> component, const Complexes& rmsf, std::size_t first, std::size_t begin,
                          std::size_t end, Complexes& residual) {
    const Vec c_re = all(component.real());
    const Vec c_im = all(component.imag());
    const float* rmsf_re = rmsf.re.data() + first;
    const float* rmsf_im = rmsf.im.data() + first;
    float* out_re = residual.re.data();
    float* out_im = residual.im.data();
    const auto subtract = [&](std::size_t k) {
        const Vec r_re = hn::LoadU(tag, rmsf_re + k);
        const Vec r_im = hn::LoadU(tag, rmsf_im + k);
        const Vec re = hn::MulAdd(c_im, r_im, hn::NegMulAdd(c_re, r_re, hn::Load(tag, out_re + k)));
        const Vec im = hn::NegMulAdd(c_im, r_re, hn::NegMulAdd(c_re, r_im, hn::Load(tag, out_im + k)));
        hn::Store(re, tag, out_re + k);
        hn::Store(im, tag, out_im + k);
        return norm(re, im);
    };
    Leader leader;
    std::size_t k = begin;
    for (; k + lanes <= end; k += lanes) leader.see(subtract(k));
    if (k < end) leader.see(hn::IfThenElseZero(hn::FirstN(tag, end - k), subtract(k)));
    return begin + leader.winner();
}

void try_second_screen(const SecondScreenScan& scan, float ridge, Floats& explained, Floats& log_occam) {
    explained.resize(scan.residual.size());
    log_occam.resize(explained.size());
    for (std::size_t k = 0; k < explained.size(); k += lanes) {
        // The 2 x 2 normal equations of the second amplitude, after refitting the first screen.
        const Vec diagonal = all(1) - norm(at(scan.rmsf.re, k), at(scan.rmsf.im, k)) + all(ridge);
        const Vec depth_re = at(scan.depth.re, k);
        const Vec depth_im = at(scan.depth.im, k);
        const Vec index_re = at(scan.index.re, k);
        const Vec index_im = at(scan.index.im, k);
        const Vec a = hn::Max(diagonal - norm(depth_im, index_re), all(ridge));
        const Vec d = hn::Max(diagonal - norm(depth_re, index_im), all(ridge));
        const Vec b = depth_im * depth_re - index_re * index_im;
        const Vec inverse = all(1) / hn::Max(a * d - b * b, (a + d) * all(ridge / 2));

        const Vec re = at(scan.residual.re, k);
        const Vec im = at(scan.residual.im, k);
        put(hn::Max((d * re * re - all(2) * b * re * im + a * im * im) * inverse, all(0)), explained, k);
        put(all(0.5F) * hn::Log(tag, all(ridge * ridge) * inverse), log_occam, k);
    }
}

float log_sum_exp(float scale, const Floats& a, const Floats& b, const Floats& c) {
    const auto term = [&](std::size_t k) { return hn::MulAdd(all(scale), at(a, k), at(b, k) + at(c, k)); };
    Vec largest = term(0);
    for (std::size_t k = lanes; k < a.size(); k += lanes) largest = hn::Max(largest, term(k));
    const float shift = highest(largest);
    Vec sum = all(0);
    for (std::size_t k = 0; k < a.size(); k += lanes) sum += hn::Exp(tag, hn::Max(term(k) - all(shift), all(-60)));
    return shift + std::log(total(sum));
}

void sigma_add_density(float step, float count, float sum_of_squares, std::size_t samples, Floats& density,
                       Floats& block_sums) {
    density.resize(padded(samples));
    block_sums.resize(density.size() / block_floats);
    // Measuring the variance from its likeliest value keeps the large terms, and their rounding, out of the sum.
    const float likeliest = std::max(1.0F, sum_of_squares / count);
    const Vec excess = all(sum_of_squares / likeliest / 2);
    Vec largest = all(-1e30F);
    for (std::size_t k = 0; k < density.size(); k += lanes) {
        const Vec t = hn::Iota(tag, static_cast<float>(k + 1)) * all(step);
        const Vec ratio = all(likeliest) / hn::MulAdd(t, t, all(1));
        const Vec log_likelihood = all(count / 2) * hn::Log(tag, ratio) - excess * (ratio - all(1));
        largest = hn::Max(largest, log_likelihood);
        put(log_likelihood, density, k);
    }
    const Vec shift = hn::MaxOfLanes(tag, largest);
    for (std::size_t block = 0; block < block_sums.size(); ++block) {
        Vec sum = all(0);
        for (std::size_t k = block * block_floats; k < (block + 1) * block_floats; k += lanes) {
            const Vec relative = at(density, k) - shift;
            const Vec position = hn::Iota(tag, static_cast<float>(k + 1));
            const auto matters = hn::And(relative > all(-30), position <= all(static_cast<float>(samples)));
            const Vec value =
                hn::AllFalse(tag, matters) ? all(0) : hn::IfThenElseZero(matters, hn::Exp(tag, relative) / position);
            put(value, density, k);
            sum += value;
        }
        block_sums[block] = total(sum);
    }
}

const DepthKernels* depth_table() {
    static constexpr DepthKernels kernels{
        spread, unpack, refine, power, argmax, subtract_rmsf, try_second_screen, log_sum_exp, sigma_add_density};
    return &kernels;
}

}  // namespace
}  // namespace verdet::faraday::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::faraday {

HWY_EXPORT(depth_table);
const DepthKernels& depth_kernels() { return *HWY_DYNAMIC_DISPATCH(depth_table)(); }

}  // namespace verdet::faraday
#endif
