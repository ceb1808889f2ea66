#include "core/faraday/field/peaks.h"

#include <functional>

#include "core/faraday/analysis.h"
#include "core/faraday/field/quick_synthesis.h"
#include "core/faraday/steps/median.h"

namespace verdet::faraday {
namespace {

using image::Pixel;
using image::Point;

/// Extended emission gets no more than one peak within this many widths of the beam.
constexpr double extended_apart_widths = 1.5;

class PeakSearch {
public:
    explicit PeakSearch(const image::Patch& patch) : patch_(patch), synthesis_(patch.spectrum(patch.cell().low)) {}

    std::vector<Point> run() && {
        const image::Background& background = patch_.background();
        if (background.brightness.empty()) {
            search_polarisation([](Pixel) { return true; });
            return std::move(peaks_);
        }
        for (const image::Component& component : patch_.components()) {
            const Pixel pixel = Pixel::at(component.at);
            const bool is_one =
                component.compact || is_summit(background.brightness, pixel, beam(), extended_apart_widths);
            if (is_one && is_polarised(pixel)) peaks_.push_back(component.at);
        }
        search_polarisation(
            [&](Pixel pixel) { return background.brightness[pixel] > 5 * background.brightness_noise; });
        return std::move(peaks_);
    }

private:
    const image::Beam& beam() const { return patch_.beam(); }

    QuickSynthesis::Highest highest(Pixel pixel) {
        return synthesis_.highest(patch_.block().at(image::stokes_q, pixel), patch_.block().at(image::stokes_u, pixel));
    }

    /// A rough S/N sifts the pixels, and the full analysis decides, since it is not fooled by spikes.
    bool is_polarised(Pixel pixel) {
        return highest(pixel).snr > 0.75 * peak_snr &&
               measure(patch_.spectrum(pixel), {.extent = Extent::features}).peak.snr >= peak_snr;
    }

    /// Whether a pixel differs from its ring, at its own depth, by far more than the ring's pixels do.
    bool stands_out(Pixel pixel) {
        const auto factors = synthesis_.factors_at(highest(pixel).depth_rad_m2);
        const auto slice = [&](Pixel at) {
            return QuickSynthesis::at_depth(factors, patch_.block().at(image::stokes_q, at),
                                            patch_.block().at(image::stokes_u, at));
        };
        std::vector<float> real;
        std::vector<float> imaginary;
        const auto add = [&](Pixel at) {
            const double widths = beam().widths(at.centre(), pixel.centre());
            if (widths < image::ring_inner_widths || widths > image::ring_outer_widths) return;
            if (const std::complex<float> value = slice(at); std::isfinite(value.real())) {
                real.push_back(value.real());
                imaginary.push_back(value.imag());
            }
        };
        image::Box::around(pixel, beam().reach_pixels(image::ring_outer_widths))
            .within(patch_.region())
            .each(add, std::max(1L, std::lround(beam().mean_pixels() / 2)));
        if (real.empty()) return true;
        const auto median = [](std::vector<float> values) { return median_of(values); };
        const std::complex<float> level(median(real), median(imaginary));
        std::vector<float> distances(real.size());
        for (std::size_t k = 0; k < real.size(); ++k)
            distances[k] = std::abs(std::complex(real[k], imaginary[k]) - level);
        constexpr float median_over_sigma = 1.177F;
        return std::abs(slice(pixel) - level) > 6 * median(distances) / median_over_sigma;
    }

    void search_polarisation(const std::function<bool(Pixel)>& may_be_source) {
        const bool has_stokes_i = !patch_.background().brightness.empty();
        const auto is_taken = [&](Pixel pixel) {
            const auto is_near = [&](Point at) { return beam().widths(at, pixel.centre()) < extended_apart_widths; };
            return std::ranges::any_of(patch_.components(),
                                       [&](const auto& each) { return each.compact && is_near(each.at); });
        };
        image::Picture amplitude(patch_.reach());
        std::vector<float> all;
        amplitude.box.each([&](Pixel pixel) {
            if (!may_be_source(pixel) || is_taken(pixel)) return;
            amplitude[pixel] = highest(pixel).amplitude;
            if (amplitude[pixel] > 0) all.push_back(amplitude[pixel]);
        });
        if (all.empty()) return;
        const float usual = median_of(all);
        const std::vector<Point> of_stokes_i = peaks_;
        // A summit on the edge may be the flank of something beyond it.
        const image::Box inner =
            patch_.cell().grown(beam().reach_pixels(image::beam_reach_widths)).within(amplitude.box);
        inner.each([&](Pixel pixel) {
            if (amplitude[pixel] < 0.75 * peak_snr * synthesis_.noise() || !is_summit(amplitude, pixel, beam(), 0.5))
                return;
            const bool is_alone = is_summit(amplitude, pixel, beam(), extended_apart_widths);
            const bool is_source =
                has_stokes_i
                    ? is_alone && !borders_on(pixel, is_taken) &&
                          std::ranges::none_of(
                              of_stokes_i,
                              [&](Point at) { return beam().widths(at, pixel.centre()) < extended_apart_widths; })
                    : (is_alone && amplitude[pixel] > 10 * usual) || stands_out(pixel);
            if (is_source && is_polarised(pixel)) peaks_.push_back(top_of(amplitude, pixel));
        });
    }

    static bool borders_on(Pixel pixel, const std::function<bool(Pixel)>& is_in) {
        bool any = false;
        image::Box::around(pixel, 1).each([&](Pixel at) { any = any || is_in(at); });
        return any;
    }

    const image::Patch& patch_;
    QuickSynthesis synthesis_;
    std::vector<Point> peaks_;
};

}  // namespace

std::vector<Point> find_peaks(const image::Patch& patch) { return PeakSearch(patch).run(); }

}  // namespace verdet::faraday
