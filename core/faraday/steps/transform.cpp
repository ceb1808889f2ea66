#include "core/faraday/steps/transform.h"

#include <fftw3.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>

#include "core/common/constants.h"

namespace verdet::faraday {
namespace {

// A Kaiser-Bessel window eight cells wide. At twofold oversampling its aliases are near 1e-7. Its β is the usual one
// for that width and oversampling, π √(6² − 0.8).
constexpr int window_radius = 4;
constexpr int window_cells = 2 * window_radius;
constexpr double window_beta = 18.6;

double window_at(double cells) {
    const double t = cells / window_radius;
    return std::abs(t) > 1 ? 0 : std::cyl_bessel_i(0.0, window_beta * std::sqrt(1 - t * t)) * std::exp(-window_beta);
}

/// The window's Fourier transform, within its main lobe.
double window_response(double rad_per_cell) {
    const double root = std::sqrt(window_beta * window_beta - std::pow(window_radius * rad_per_cell, 2));
    return window_radius * std::exp(root - window_beta) / root;
}

/// The window's eight cells, with alternating signs, as polynomials in a channel's position within a cell.
class WindowPolynomials {
public:
    WindowPolynomials() {
        for (int n = 0; n < terms; ++n) {
            const double angle = pi * (n + 0.5) / terms;
            for (int cell = 0; cell < window_cells; ++cell) {
                const double sign = cell % 2 == 0 ? 1 : -1;
                const double value = sign * window_at(cell - (window_radius - 1) - (std::cos(angle) + 1) / 2);
                for (int k = 0; k < terms; ++k) {
                    chebyshev_[k][cell] += static_cast<float>(value * std::cos(k * angle) * (k == 0 ? 1 : 2) / terms);
                }
            }
        }
    }

    std::array<float, window_cells> at(float fraction) const {
        std::array<float, window_cells> values = chebyshev_[0];
        const float t = 2 * fraction - 1;
        float before = 1;
        float polynomial = t;
        for (int k = 1; k < terms; ++k) {
            for (int cell = 0; cell < window_cells; ++cell) values[cell] += polynomial * chebyshev_[k][cell];
            before = std::exchange(polynomial, 2 * t * polynomial - before);
        }
        return values;
    }

private:
    static constexpr int terms = 9;  // Enough for the accuracy that the tests hold the transform to.
    std::array<std::array<float, window_cells>, terms> chebyshev_{};
};

/// Spreads channels with phases of `rad_per_sample` over an FFT's input. Both its input and its output are shifted by
/// half its size, so neither wraps at zero; the alternating signs stand for that.
Spreading plan_spreading(std::span<const double> rad_per_sample, std::size_t fft_size, bool refined) {
    static const WindowPolynomials window;
    const auto cells = static_cast<double>(fft_size);
    const std::size_t block_count = fft_size / block_floats;
    const auto next_block = [&](std::size_t cell) {
        return cell + block_floats < fft_size ? cell / block_floats + 1 : 0;
    };

    struct Place {
        std::size_t first_cell;
        float fraction;
    };
    std::vector<Place> places;
    places.reserve(rad_per_sample.size());
    std::vector<std::uint32_t> starts(block_count + 1);
    for (const double rate : rad_per_sample) {
        const double turns = rate / (2 * pi) + 0.5;
        const double position = (turns - std::floor(turns) + 1) * cells;
        const auto whole = static_cast<std::size_t>(position);
        std::size_t first = whole - (window_radius - 1);
        if (first >= fft_size) first -= fft_size;
        places.push_back({first, static_cast<float>(position - static_cast<double>(whole))});
        ++starts[first / block_floats + 1];
        if (first % block_floats + window_cells > block_floats) ++starts[next_block(first) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    Spreading spreading;
    for (std::uint32_t block = 0; block < block_count; ++block) {
        if (starts[block + 1] == starts[block]) continue;
        spreading.blocks.push_back(block);
        spreading.ends.push_back(starts[block + 1]);
    }
    spreading.channels.resize(starts.back());
    spreading.weights.resize(starts.back() * block_floats);
    for (std::uint32_t channel = 0; channel < places.size(); ++channel) {
        const auto [first, fraction] = places[channel];
        auto values = window.at(fraction);
        float factor = refined ? static_cast<float>(1 / window_response(rad_per_sample[channel])) : 1;
        if (first % 2 == 1) factor = -factor;
        const auto add_entry = [&](std::size_t block) {
            const std::size_t entry = starts[block]++;
            spreading.channels[entry] = channel;
            return &spreading.weights[entry * block_floats];
        };
        for (float& value : values) value *= factor;
        const std::size_t block = first / block_floats;
        const std::size_t offset = first % block_floats;
        if (offset + window_cells <= block_floats) {
            std::ranges::copy(values, add_entry(block) + offset);
        } else {
            const auto split = values.begin() + static_cast<std::ptrdiff_t>(block_floats - offset);
            std::copy(values.begin(), split, add_entry(block) + offset);
            std::copy(split, values.end(), add_entry(next_block(first)));
        }
    }
    return spreading;
}

const RefineTaps& taps_for(std::size_t shift) {
    static const auto all_taps = [] {
        std::array<RefineTaps, refine_factor> taps{};
        for (std::size_t s = 0; s < refine_factor; ++s) {
            for (std::size_t phase = 0; phase < refine_factor; ++phase) {
                const double offset = (static_cast<double>(phase) - static_cast<double>(s)) / refine_factor;
                for (std::size_t t = 0; t < refine_taps; ++t) {
                    taps[s][phase][t] = static_cast<float>(window_at(offset + window_radius - static_cast<double>(t)));
                }
            }
        }
        return taps;
    }();
    return all_taps[shift];
}

fftwf_complex* as_fftw(Floats& interleaved) { return reinterpret_cast<fftwf_complex*>(interleaved.data()); }

}  // namespace

/// What all transforms of one FFT size share.
struct Transform::Fft {
    std::size_t size = 0;
    std::unique_ptr<fftwf_plan_s, decltype(&fftwf_destroy_plan)> plan{nullptr, fftwf_destroy_plan};
    std::vector<float> corrections;  ///< By distance from the middle of the output.
};

const Transform::Fft& Transform::fft_for(std::size_t samples_each_side) {
    // Sizes are a power of two or five eighths of one. From 128 up, both are whole numbers of blocks.
    constexpr std::size_t oversampling = 2, smallest_size = 128;
    const std::size_t least = std::max(oversampling * 2 * samples_each_side, smallest_size);
    std::size_t size = std::bit_ceil(least);
    if (size / 8 * 5 >= least) size = size / 8 * 5;

    // FFTW's planner is not thread-safe. Estimated plans give the same rounding on every run.
    static std::mutex mutex;
    static std::map<std::size_t, Fft> known;
    const std::scoped_lock lock(mutex);
    Fft& fft = known[size];
    if (fft.size == 0) {
        Floats in(2 * size);
        Floats out(2 * size);
        fft.plan.reset(
            fftwf_plan_dft_1d(static_cast<int>(size), as_fftw(in), as_fftw(out), FFTW_FORWARD, FFTW_ESTIMATE));
        for (std::size_t m = 0; m <= size / 4; ++m) {
            const double response = window_response(2 * pi * static_cast<double>(m) / static_cast<double>(size));
            fft.corrections.push_back(static_cast<float>((m % 2 == 0 ? 1 : -1) / response));
        }
        fft.size = size;
    }
    return fft;
}

Transform::Transform(std::span<const double> x_m2, double step_rad_m2, std::size_t samples_each_side)
    : grid_(DepthGrid::around(0, step_rad_m2, samples_each_side)) {
    const auto [low_m2, high_m2] = std::ranges::minmax(x_m2);
    refined_ = 2 * step_rad_m2 * refine_factor * std::max(-low_m2, high_m2) <= pi / 2;
    const double coarse_step_rad_m2 = refined_ ? step_rad_m2 * refine_factor : step_rad_m2;
    const std::size_t before = refined_ ? samples_each_side / refine_factor + window_radius : samples_each_side;
    const std::size_t after = refined_ ? before + 1 : before;

    fft_ = &fft_for(after);
    std::vector<double> rad_per_sample(x_m2.size());
    std::ranges::transform(x_m2, rad_per_sample.begin(), [&](double x) { return 2 * coarse_step_rad_m2 * x; });
    spreading_ = plan_spreading(rad_per_sample, fft_->size, refined_);
    taps_ = taps_for(samples_each_side % refine_factor);
    cells_.resize(2 * fft_->size);

    first_cell_ = fft_->size / 2 - before;
    corrections_.resize(padded(before + 1 + after) + (refined_ ? 2 : 1) * block_floats);
    for (std::size_t k = 0; k <= before + after; ++k) {
        corrections_[k] = fft_->corrections[k < before ? before - k : k - before];
    }
}

void Transform::apply(const Complexes& values, Complexes& out) {
    const DepthKernels& kernels = depth_kernels();
    thread_local Floats transformed;
    const std::size_t needed = 2 * std::max(fft_->size, first_cell_ + corrections_.size());
    if (transformed.size() < needed) transformed.resize(needed);

    kernels.spread(spreading_, values, cells_);
    fftwf_execute_dft(fft_->plan.get(), as_fftw(cells_), as_fftw(transformed));
    const std::size_t size = grid_.size;
    const float* first = transformed.data() + 2 * first_cell_;
    if (refined_) {
        thread_local Complexes coarse;
        kernels.unpack(first, corrections_, coarse);
        out.resize(refine_factor * padded((size + block_floats) / refine_factor + 1));
        kernels.refine(coarse.re, taps_, out.re);
        kernels.refine(coarse.im, taps_, out.im);
    } else {
        kernels.unpack(first, corrections_, out);
    }
    std::fill(out.re.begin() + static_cast<std::ptrdiff_t>(size), out.re.end(), 0.0F);
    std::fill(out.im.begin() + static_cast<std::ptrdiff_t>(size), out.im.end(), 0.0F);
}

}  // namespace verdet::faraday
