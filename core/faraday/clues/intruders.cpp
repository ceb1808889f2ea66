#include "core/faraday/clues/intruders.h"

#include "core/common/square.h"
#include "core/faraday/clues/priors.h"
#include "core/faraday/clues/whitened.h"
#include "core/spectra/surroundings.h"

namespace verdet::faraday {
namespace {

/// How well a position and a beam give the share of a neighbour that is in a pixel.
constexpr double spill_error = 0.15;

double norm2_of(const Complexes& values) {
    thread_local Floats power;
    depth_kernels().power(values, power);
    return channel_kernels().sum(power);
}

/// Keeps of a whitened spectrum the thin screens that stand out of its noise, and returns their number. A shape that
/// kept its noise would fit worse than a second screen in the source does.
int keep_screens(Complexes& shape, const Floats& root, double noise2, BandPlan& plan) {
    constexpr int most_screens = 12;
    constexpr double faintest_snr2 = 16;
    thread_local Complexes rest, weighted, fdf, screen;
    const ChannelKernels& kernels = channel_kernels();
    double norm2 = 0;
    for (const float each : root) norm2 += each * each;
    rest = shape;
    int screens = 0;
    for (; screens < most_screens; ++screens) {
        kernels.weigh(rest, root, static_cast<float>(1 / norm2), weighted);
        Transform& scan = wide_scan(plan);
        scan.apply(weighted, fdf);
        const auto summit = find_summit(fdf, scan.grid());
        if (!summit || square(summit->height) * norm2 < faintest_snr2 * noise2) break;
        evaluate_screen(1, scan.grid().depth_rad_m2(summit->index), plan.axes, screen);
        std::complex<float> amplitude;
        for (std::size_t k = 0; k < root.size(); ++k) amplitude += weighted[k] * std::conj(screen[k]);
        kernels.weigh(screen, root, 1, screen);
        for (std::size_t k = 0; k < root.size(); ++k) {
            rest.re[k] -= amplitude.real() * screen.re[k] - amplitude.imag() * screen.im[k];
            rest.im[k] -= amplitude.real() * screen.im[k] + amplitude.imag() * screen.re[k];
        }
    }
    for (std::size_t k = 0; k < root.size(); ++k) {
        shape.re[k] -= rest.re[k];
        shape.im[k] -= rest.im[k];
    }
    return screens;
}

}  // namespace

void find_intruders(const Surroundings& around, const CleanedSource& source, Whitened& whitened) {
    constexpr double least_chi2 = 0.3;
    const Channels& channels = source.channels;
    thread_local Floats factors;
    factors.resize(whitened.root.size());
    const auto unit = static_cast<float>(channels.unit * whitened.amplitude);
    for (std::size_t k = 0; k < factors.size(); ++k)
        factors[k] = whitened.root[k] > 0 ? whitened.root[k] / (unit * channels.divisor[k]) : 0;
    const auto whiten = [&](std::span<const std::complex<float>> values) {
        Complexes shape;
        shape.resize(factors.size());
        for (std::size_t k = 0; k < values.size(); ++k) {
            shape.re[k] = values[k].real() * factors[k];
            shape.im[k] = values[k].imag() * factors[k];
        }
        return shape;
    };
    const auto add = [&](Intruder intruder) {
        const double norm2 = norm2_of(intruder.shape);
        intruder.mean *= std::sqrt(norm2);
        intruder.variance *= norm2;
        if (!(intruder.power() * whitened.snr2 > least_chi2)) return;
        channel_kernels().weigh(intruder.shape, source.plan->ones, static_cast<float>(1 / std::sqrt(norm2)),
                                intruder.shape);
        whitened.intruders.push_back(std::move(intruder));
    };

    for (std::uint8_t k = 0; const DiffuseMode& mode : around.diffuse)
        add({Kind::diffuse, k++, whiten(mode.shape), mode.mean, mode.variance / 2});
    for (std::uint8_t k = 0; const Neighbour& neighbour : around.neighbours) {
        // Q and U were divided by the Stokes I of both.
        if (whitened.has_stokes_i) {
            whitened.index_prior = {whitened.index_prior.mean + neighbour.index_shift,
                                    std::hypot(whitened.index_prior.sigma, 2 * spill_error * neighbour.index_shift)};
        }
        Intruder intruder{Kind::blend, k++, whiten(neighbour.spill), 1, square(spill_error)};
        const double noise2 = square(neighbour.noise) / whitened.snr2;
        const double norm2 = norm2_of(intruder.shape);
        // Far above its noise, a spectrum is its own best model, however complex.
        if (norm2 > 30 * static_cast<double>(channels.count) * noise2) {
            intruder.added_noise = square(neighbour.noise);
        } else if (keep_screens(intruder.shape, whitened.root, noise2, *source.plan) > 0) {
            intruder.variance += noise2 / norm2_of(intruder.shape);
        } else {
            continue;
        }
        add(std::move(intruder));
    }
}

}  // namespace verdet::faraday
