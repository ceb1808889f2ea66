#include "core/faraday/steps/transform.h"

#include <fftw3.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>

#include "core/common/constants.h"
#include "core/faraday/kernels/spreading_kernel.h"

namespace verdet::faraday {
namespace {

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

void Transform::plan(std::span<const double> x_m2, double step_rad_m2, std::size_t samples_each_side) {
    grid_ = DepthGrid::around(0, step_rad_m2, samples_each_side);
    refined_ = 2 * step_rad_m2 * refine_factor * std::max(std::abs(x_m2.front()), std::abs(x_m2.back())) <= pi / 2;
    const double coarse_step_rad_m2 = refined_ ? step_rad_m2 * refine_factor : step_rad_m2;
    const std::size_t before = refined_ ? samples_each_side / refine_factor + window_radius : samples_each_side;
    const std::size_t after = refined_ ? before + 1 : before;

    fft_ = &fft_for(after);
    plan_spreading(x_m2, 2 * coarse_step_rad_m2, fft_->size, refined_, spreading_);
    taps_ = taps_for(samples_each_side % refine_factor);
    cells_.assign(2 * fft_->size, 0.0F);

    first_cell_ = fft_->size / 2 - before;
    corrections_.assign(padded(before + 1 + after) + (refined_ ? 2 : 1) * block_floats, 0.0F);
    const std::span<const float> outwards = fft_->corrections;
    const auto middle = std::ranges::reverse_copy(outwards.subspan(1, before), corrections_.begin()).out;
    std::ranges::copy(outwards.first(after + 1), middle);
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
