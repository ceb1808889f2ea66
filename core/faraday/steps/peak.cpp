#include "core/faraday/steps/peak.h"

#include <algorithm>
#include <cmath>

#include "core/faraday/kernels/depth_kernels.h"
#include "core/faraday/steps/median.h"

namespace verdet::faraday {
namespace {

float half_turn_deg(double angle_rad) {
    const double turns = angle_rad / pi;
    const auto degrees = static_cast<float>(180 * (turns - std::floor(turns)));
    return degrees < 180 ? degrees : 0;
}

}  // namespace

Summit parabola_summit(double before, double middle, double after) {
    const double slope = (after - before) / 2;
    const double bend = 2 * middle - before - after;
    if (!(std::abs(slope) < bend)) return {0, middle};
    return {slope / bend, middle + slope * slope / bend / 2};
}

void fill_depths(Floats& values, const DepthGrid& grid, const DepthRange& range, float value) {
    const auto place = [&](double index) {
        return values.begin() + static_cast<std::ptrdiff_t>(std::clamp(index, 0.0, static_cast<double>(grid.size)));
    };
    const auto first = place(std::ceil(grid.index_of(range.low_rad_m2)));
    std::fill(first, std::max(first, place(std::floor(grid.index_of(range.high_rad_m2)) + 1)), value);
}

std::optional<Summit> find_summit(const Complexes& fdf, const DepthGrid& grid,
                                  const std::optional<DepthRange>& excluded) {
    thread_local Floats power;
    depth_kernels().power(fdf, power);
    power.front() = power[grid.size - 1] = 0;
    if (excluded) fill_depths(power, grid, *excluded, 0);
    const std::size_t k = depth_kernels().argmax(power);
    if (k >= grid.size || !(power[k] > 0)) return std::nullopt;

    const auto height = [&](std::size_t index) { return std::sqrt(std::norm(std::complex<double>(fdf[index]))); };
    Summit summit = parabola_summit(height(k - 1), height(k), height(k + 1));
    summit.index += static_cast<double>(k);
    return summit;
}

std::complex<double> PeakContext::physical(const Complexes& fdf, const DepthGrid& grid, std::size_t k) const {
    return std::complex<double>(fdf[k]) *
           std::polar(flux_scale, 2 * grid.depth_rad_m2(static_cast<double>(k)) * phase_shift_m2);
}

Peak describe_peak(const Complexes& fdf, const DepthGrid& grid, const Summit& summit, const PeakContext& context) {
    const double depth_rad_m2 = grid.depth_rad_m2(summit.index);
    const double amplitude = summit.height * context.flux_scale;
    const double snr = amplitude / context.noise;
    // RM-Tools' correction, after George, Stil & Keller (2012).
    constexpr double least_debiased_snr = 5, bias_variances = 2.3;
    const double debiased =
        snr >= least_debiased_snr ? amplitude * std::sqrt(1 - bias_variances / (snr * snr)) : amplitude;

    const auto left = static_cast<std::size_t>(summit.index);
    const double along = summit.index - static_cast<double>(left);
    const std::complex<double> value =
        (1 - along) * context.physical(fdf, grid, left) + along * context.physical(fdf, grid, left + 1);
    const double angle_rad = std::arg(value) / 2;
    const double angle_error_deg = 0.5 / snr / rad_per_deg;
    // Brentjens & de Bruyn (2005), Eq. A.20.
    const double n = context.channels;
    const double lever = n / (n - 2) * ((n - 1) / n + std::pow(context.lambda0_sq_m2, 2) / context.lambda2_variance_m4);

    const auto narrow = [](double number) { return static_cast<float>(number); };
    return {.depth_rad_m2 = narrow(depth_rad_m2),
            .depth_error_rad_m2 = narrow(context.fwhm_rad_m2 / (2 * snr)),
            .amplitude = narrow(amplitude),
            .debiased_amplitude = narrow(debiased),
            .noise = narrow(context.noise),
            .snr = narrow(snr),
            .real = narrow(value.real()),
            .imaginary = narrow(value.imag()),
            .angle_deg = half_turn_deg(angle_rad),
            .angle_error_deg = narrow(angle_error_deg),
            .derotated_angle_deg = half_turn_deg(angle_rad - depth_rad_m2 * context.lambda0_sq_m2),
            .derotated_angle_error_deg = narrow(angle_error_deg * std::sqrt(lever)),
            .fraction = narrow(debiased / context.stokes_i),
            .index = narrow(summit.index)};
}

float scatter_off_peak(const Complexes& fdf, const DepthGrid& grid, const Summit& summit, const PeakContext& context) {
    // RM-Tools leaves out this much on each side of the peak, unless under this share of the FDF would remain.
    constexpr double peak_reach_fwhm = 2, least_share_left = 0.3;
    constexpr double mad_over_sigma = 0.6745;  // A Gaussian's upper quartile.
    const double reach = peak_reach_fwhm * std::ceil(context.fwhm_rad_m2 / grid.step_rad_m2);
    const auto size = static_cast<double>(grid.size);
    const double first = std::max(std::round(summit.index) - reach, 0.0);
    const double last = std::min(std::round(summit.index) + reach, size);
    const bool keep_peak = size - (last - first) < least_share_left * size;

    std::vector<double> parts(2 * grid.size);
    auto next = parts.begin();
    // As PeakContext::physical, but a product for each sample is far cheaper than a sine and a cosine.
    const std::complex<double> turn = std::polar(1.0, 2 * grid.step_rad_m2 * context.phase_shift_m2);
    std::complex<double> factor = std::polar(context.flux_scale, 2 * grid.first_rad_m2 * context.phase_shift_m2);
    for (std::size_t k = 0; k < grid.size; ++k, factor *= turn) {
        if (!keep_peak && static_cast<double>(k) >= first && static_cast<double>(k) < last) continue;
        const std::complex<double> value = std::complex<double>(fdf[k]) * factor;
        *next++ = value.real();
        *next++ = value.imag();
    }
    parts.erase(next, parts.end());
    const double centre = median_of(parts);
    for (double& part : parts) part = std::abs(part - centre);
    return static_cast<float>(median_of(parts) / mad_over_sigma);
}

}  // namespace verdet::faraday
