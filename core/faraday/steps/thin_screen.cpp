#include "core/faraday/steps/thin_screen.h"

#include <algorithm>
#include <cmath>

namespace verdet::faraday {

void fit_thin_screen(const Weighted& data, const Axes& axes, const Floats& envelope, double depth_rad_m2,
                     const IndexPrior& prior, ThinScreen& screen) {
    // These limit the steps and do not move the optimum. All are by judgement.
    constexpr int most_steps = 8;
    constexpr double least_bend = 0.3;      // Of the curvature at the top of an ideal peak.
    constexpr double most_twist_rad = 0.4;  // The rms change of phase over the band.
    constexpr double most_tilt = 0.5;       // The rms change of ln amplitude.
    constexpr double negligible_chi2 = 0.01;
    constexpr double negligible_change2 = 1e-10;  // An rms of 1e-5, far below any telescope's calibration.
    constexpr float least_amplitude = 1e-15F;     // Its square is still a normal float, and can be divided by.
    const ChannelKernels& kernels = channel_kernels();
    Weighted& flat = screen.residual;
    screen.depth_rad_m2 = depth_rad_m2;
    screen.index = prior.mean;
    for (int step = 1;; ++step) {
        kernels.rotate(data.values, 1, screen.depth_rad_m2, axes, flat.values);
        kernels.flatten(data.weights, envelope, static_cast<float>(screen.index), axes, flat);
        screen.x = kernels.moments(flat.weights, axes.x_m2);
        screen.log_freq = kernels.moments(flat.weights, axes.log_freq);
        const Projections p = kernels.project(flat, axes, screen.x.mean, screen.log_freq.mean);
        screen.amplitude = std::norm(p.flat) > least_amplitude * least_amplitude ? p.flat : least_amplitude;

        // Newton's step for the depth, with the curvature bounded below because the start may be on a shoulder.
        const std::complex<double> inverse = 1.0 / std::complex<double>(screen.amplitude);
        const std::complex<double> slope = std::complex<double>(p.slope) * inverse;
        const double bend = (std::complex<double>(p.curve) * inverse).real() - std::norm(slope);
        const double width_m2 = std::sqrt(screen.x.variance);
        const double twist = std::clamp(slope.imag() / std::max(bend, least_bend * screen.x.variance) * width_m2,
                                        -most_twist_rad, most_twist_rad);

        const double snr2 = std::norm(screen.amplitude) * screen.x.weight;
        const double looseness = snr2 * prior.sigma * prior.sigma;
        const double pull = looseness * (std::complex<double>(p.index) * inverse).real() - (screen.index - prior.mean);
        const double reach = most_tilt / std::sqrt(screen.log_freq.variance);
        const double tilt = std::clamp(pull / (looseness * screen.log_freq.variance + 1), -reach, reach);

        const double change2 = twist * twist + tilt * tilt * screen.log_freq.variance;
        if (step == most_steps || !(change2 > std::max(negligible_chi2 / snr2, negligible_change2))) break;
        screen.depth_rad_m2 += twist / width_m2 / 2;
        screen.index += tilt;
    }

    const float power = std::norm(screen.amplitude);
    kernels.adjust(std::conj(screen.amplitude) / power, -1, 0, axes.x_m2, flat.values);
    for (float& weight : flat.weights) weight *= power;
    screen.x.weight *= power;
    screen.log_freq.weight *= power;
    screen.chi2 = kernels.chi2(flat, screen.channel_chi2);
}

void evaluate_screen(std::complex<float> amplitude, double depth_rad_m2, const Axes& axes, Complexes& out) {
    out.re.assign(axes.x_m2.size(), 1);
    out.im.assign(axes.x_m2.size(), 0);
    channel_kernels().rotate(out, amplitude, -depth_rad_m2, axes, out);
}

void subtract_screen(std::complex<float> amplitude, double depth_rad_m2, const Axes& axes, Complexes& values) {
    thread_local Complexes model;
    evaluate_screen(amplitude, depth_rad_m2, axes, model);
    for (std::size_t k = 0; k < values.size(); ++k) {
        values.re[k] -= model.re[k];
        values.im[k] -= model.im[k];
    }
}

}  // namespace verdet::faraday
