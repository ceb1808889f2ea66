// Part of kernels.cpp, which includes it once for each instruction set.
#include <algorithm>
#include <array>

#include "core/faraday/kernels/curve_kernel.h"
#include "core/faraday/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::faraday::HWY_NAMESPACE {
namespace {

/// out[k] = values[k] · first · turnᵏ. The powers are taken in double precision, so that they do not drift.
void twist(const Complexes& values, std::complex<double> first, std::complex<double> turn,
           std::span<std::complex<float>> out) {
    std::array<float, lanes> lane_re{}, lane_im{};
    std::complex<double> stride = 1;
    for (std::size_t lane = 0; lane < lanes; ++lane, stride *= turn) {
        lane_re[lane] = static_cast<float>(stride.real());
        lane_im[lane] = static_cast<float>(stride.imag());
    }
    const Vec within_re = hn::LoadU(tag, lane_re.data());
    const Vec within_im = hn::LoadU(tag, lane_im.data());
    std::array<std::complex<float>, lanes> last;
    double re = first.real();
    double im = first.imag();
    for (std::size_t k = 0; k < out.size(); k += lanes) {
        const Vec cos = within_re * all(static_cast<float>(re)) - within_im * all(static_cast<float>(im));
        const Vec sin = within_re * all(static_cast<float>(im)) + within_im * all(static_cast<float>(re));
        std::complex<float>* target = k + lanes <= out.size() ? &out[k] : last.data();
        hn::StoreInterleaved2(at(values.re, k) * cos - at(values.im, k) * sin,
                              at(values.re, k) * sin + at(values.im, k) * cos, tag, reinterpret_cast<float*>(target));
        const double next_re = re * stride.real() - im * stride.imag();
        im = re * stride.imag() + im * stride.real();
        re = next_re;
    }
    std::ranges::copy(std::span(last).first(out.size() % lanes), out.last(out.size() % lanes).begin());
}

}  // namespace
}  // namespace verdet::faraday::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::faraday {

HWY_EXPORT(twist);

void rephase(const Complexes& values, const DepthGrid& grid, double shift_m2, double scale,
             std::span<std::complex<float>> out) {
    HWY_DYNAMIC_DISPATCH(twist)(values, std::polar(scale, 2 * grid.first_rad_m2 * shift_m2),
                                std::polar(1.0, 2 * grid.step_rad_m2 * shift_m2), out);
}

}  // namespace verdet::faraday
#endif
