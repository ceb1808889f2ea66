#include "core/faraday/field/simulated_field.h"

#include "core/common/random.h"
#include "core/faraday/steps/band_plan.h"

namespace verdet::faraday {
namespace {

using image::Picture;
using image::Pixel;
using image::Point;

constexpr double channel_noise_jy = 3e-4;
enum FieldStream : std::uint64_t { galaxy_stream, sources_stream, diffuse_stream, first_channel_stream };

/// Gaussian noise of variance 1, whose correlation is a Gaussian of this full width.
Picture smooth_noise(const image::Box& box, double width_pixels, Random& random) {
    const double sigma = width_pixels / std::sqrt(16 * std::numbers::ln2);
    const auto reach = static_cast<long>(std::ceil(3 * sigma));
    std::vector<float> kernel;
    double norm = 0;
    for (long k = -reach; k <= reach; ++k)
        norm += std::pow(kernel.emplace_back(std::exp(-std::pow(static_cast<double>(k) / sigma, 2) / 2)), 2);
    for (float& tap : kernel) tap /= static_cast<float>(std::sqrt(norm));

    const long width = box.width();
    std::vector<float> white(width + 2 * reach);
    std::vector<float> rows((box.height() + 2 * reach) * width);
    const auto add = [width](float tap, const float* from, float* to) {
#pragma GCC ivdep
        for (long x = 0; x < width; ++x) to[x] += tap * from[x];
    };
    for (long y = 0; y < box.height() + 2 * reach; ++y) {
        for (float& value : white) value = static_cast<float>(random.normal());
        for (long k = 0; k <= 2 * reach; ++k) add(kernel[k], &white[k], &rows[y * width]);
    }
    Picture noise(box, 0);
    for (long y = 0; y < box.height(); ++y) {
        for (long k = 0; k <= 2 * reach; ++k) add(kernel[k], &rows[(y + k) * width], &noise.values[y * width]);
    }
    return noise;
}

}  // namespace

SimulatedField::SimulatedField(FieldRecipe recipe)
    : recipe_(std::move(recipe)),
      box_{{}, {recipe_.side_pixels, recipe_.side_pixels}},
      fwhm_rad_m2_(BandPlan::of(recipe_.band).fwhm_rad_m2),
      fdf_noise_jy_(channel_noise_jy / std::sqrt(static_cast<double>(recipe_.band->size()))) {
    draw_galaxy();
    draw_sources();
    draw_diffuse();
}

void SimulatedField::draw_galaxy() {
    Random random(recipe_.seed, galaxy_stream);
    const auto side = static_cast<double>(recipe_.side_pixels);
    const Point core{side * random.uniform(0.4, 0.6), side * random.uniform(0.62, 0.72)};
    const std::complex<double> axis = std::polar(recipe_.beam_pixels, random.uniform(-0.6, 0.6));
    const double depth_rad_m2 = random.normal(0, 0.3 * fwhm_rad_m2_);
    const image::Box box = image::Box::around(Pixel::at(core), std::lround(12 * recipe_.beam_pixels)).within(box_);
    galaxy_jy_ = galaxy_angle_rad_ = Picture(box, 0);
    galaxy_rm_ = Picture(box_);
    box.each([&](Pixel pixel) {
        // In widths of the beam, along and across the jets.
        const std::complex<double> at = std::complex(pixel.centre().x - core.x, pixel.centre().y - core.y) / axis;
        const auto blob = [&](double along, double length, double width) {
            const double bent = at.imag() - 0.02 * at.real() * at.real();
            return std::exp(-4 * std::numbers::ln2 *
                            (std::pow((at.real() - along) / length, 2) + std::pow(bent / width, 2)));
        };
        const double shape = blob(-4.4, 4, 2.6) + 0.8 * blob(4.2, 4.4, 3) + 0.7 * blob(-5.6, 1.5, 1.5) +
                             0.5 * blob(5.8, 1.6, 1.6) + 0.6 * blob(0, 1.1, 1.1) + 0.08 * blob(0, 7, 1.2);
        galaxy_jy_[pixel] = static_cast<float>(600 * fdf_noise_jy_ * shape);
        galaxy_angle_rad_[pixel] = static_cast<float>(std::arg(axis) + 0.12 * at.imag() * std::tanh(at.real()));
        if (shape > 1e-4) galaxy_rm_[pixel] = static_cast<float>(depth_rad_m2 + 0.1 * fwhm_rad_m2_ * at.real());
    });
}

void SimulatedField::draw_sources() {
    Random random(recipe_.seed, sources_stream);
    const double beam = recipe_.beam_pixels;
    const auto side = static_cast<double>(recipe_.side_pixels);
    const std::size_t wanted =
        recipe_.sources > 0 ? recipe_.sources : static_cast<std::size_t>(side * side / (60 * beam * beam));
    const auto apart_rad_m2 = [&] { return fwhm_rad_m2_ * random.uniform(1, 3) * (random.chance(0.5) ? 1 : -1); };
    const auto draw = [&](std::string_view kind, Point at, double snr, double depth_rad_m2) -> FieldSource& {
        const double fraction = random.log_uniform(0.015, 0.15);
        return sources_.emplace_back(FieldSource{kind,
                                                 at,
                                                 snr * fdf_noise_jy_ / fraction,
                                                 random.normal(-0.75, 0.25),
                                                 {{fraction, depth_rad_m2, random.uniform(0, pi)}},
                                                 snr});
    };
    Picture taken(box_, 0);
    for (std::size_t tries = 0; sources_.size() < wanted && tries < 30 * wanted; ++tries) {
        const Point at{random.uniform(2 * beam, side - 2 * beam), random.uniform(2 * beam, side - 2 * beam)};
        if (taken[Pixel::at(at)] > 0 || std::isfinite(galaxy_rm_[Pixel::at(at)])) continue;
        image::Box::around(Pixel::at(at), std::lround(3 * beam)).within(box_).each([&](Pixel pixel) {
            taken[pixel] = 1;
        });
        const double depth_rad_m2 = random.normal(0, fwhm_rad_m2_);
        const double choice = random.uniform();
        if (choice < 0.6) {
            draw("thin", at, random.log_uniform(8, 300), depth_rad_m2);
        } else if (choice < 0.8) {
            FieldSource& source = draw("screens", at, random.log_uniform(20, 300), depth_rad_m2);
            source.screens.push_back({source.screens[0].amplitude * random.uniform(0.3, 1),
                                      depth_rad_m2 + apart_rad_m2(), random.uniform(0, pi)});
        } else if (choice < 0.9) {
            draw("thick", at, random.log_uniform(60, 600), depth_rad_m2).screens[0].external_sigma_rad_m2 =
                random.uniform(0.6, 1.1) / recipe_.band->lambda2_m2(0);
        } else {
            const double snr = random.log_uniform(40, 300);
            const std::complex<double> offset = std::polar(beam * random.uniform(0.6, 1), random.uniform(0, 2 * pi));
            draw("blend", at, snr, depth_rad_m2);
            draw("blend", {at.x + offset.real(), at.y + offset.imag()}, snr * random.log_uniform(0.5, 2),
                 depth_rad_m2 + apart_rad_m2());
        }
    }
}

void SimulatedField::draw_diffuse() {
    if (recipe_.diffuse_share == 0) return;
    Random random(recipe_.seed, diffuse_stream);
    const auto side = static_cast<double>(recipe_.side_pixels);
    const double beam = recipe_.beam_pixels;
    const double tilt = random.uniform(-0.2, 0.2);
    for (const auto& [snr, depth_fwhm] : {std::pair(7.0, 0.2), std::pair(3.5, -0.5)}) {
        const double scale_pixels = beam * random.uniform(3, 7);
        DiffuseLayer layer{smooth_noise(box_, scale_pixels, random), smooth_noise(box_, scale_pixels, random),
                           smooth_noise(box_, 10 * beam, random)};
        box_.each([&, snr = snr, depth_fwhm = depth_fwhm](Pixel pixel) {
            // A bank along the bottom, with a soft edge.
            const double edge =
                recipe_.diffuse_share * side + tilt * (1 - recipe_.diffuse_share) * (pixel.centre().x - side / 2);
            const double inside = std::clamp((edge - pixel.centre().y) / (8 * beam) + 0.5, 0.0, 1.0);
            const auto size = static_cast<float>(snr * fdf_noise_jy_ * inside * inside * (3 - 2 * inside));
            layer.real[pixel] *= size;
            layer.imaginary[pixel] *= size;
            layer.depth_rad_m2[pixel] =
                static_cast<float>(fwhm_rad_m2_ * (depth_fwhm + 0.15 * layer.depth_rad_m2[pixel]));
        });
        diffuse_.push_back(std::move(layer));
    }
}

void SimulatedField::add_sky(std::size_t channel, std::array<Picture, 3>& planes) const {
    const Band& band = *recipe_.band;
    const double lambda2_m2 = band.lambda2_m2(channel);
    const double relative_freq = 2 * band.freq_hz[channel] / (band.freq_hz.front() + band.freq_hz.back());
    const double half = static_cast<double>(recipe_.side_pixels) / 2;
    const auto add = [&](Pixel pixel, double stokes_i, std::complex<double> polarised) {
        // A cloverleaf that reaches 0.6% at the middle of an edge, and grows with frequency as the beam shrinks.
        const std::complex<double> off_axis(pixel.centre().x / half - 1, pixel.centre().y / half - 1);
        polarised +=
            stokes_i * (std::complex(0.0008, -0.0005) + 0.006 * off_axis * off_axis * relative_freq * relative_freq);
        planes[0][pixel] += static_cast<float>(stokes_i);
        planes[1][pixel] += static_cast<float>(polarised.real());
        planes[2][pixel] += static_cast<float>(polarised.imag());
    };

    const auto beam = image::Beam::round(recipe_.beam_pixels);
    for (const FieldSource& source : sources_) {
        const double flux_jy = source.flux_jy * std::pow(relative_freq, source.spectral_index);
        const std::complex<double> fraction = polarisation(source.screens, lambda2_m2);
        image::Box::around(Pixel::at(source.at), beam.reach_pixels(2.2)).within(box_).each([&](Pixel pixel) {
            const double seen_jy = flux_jy * beam.response(pixel.centre(), source.at);
            add(pixel, seen_jy, seen_jy * fraction);
        });
    }
    const double steep = std::pow(relative_freq, -0.9);
    galaxy_jy_.box.each([&](Pixel pixel) {
        if (std::isnan(galaxy_rm_[pixel])) return;
        const double seen_jy = galaxy_jy_[pixel] * steep;
        add(pixel, seen_jy,
            std::polar(0.18 * seen_jy, 2 * (galaxy_angle_rad_[pixel] + galaxy_rm_[pixel] * lambda2_m2)));
    });
    for (const DiffuseLayer& layer : diffuse_) {
        box_.each([&](Pixel pixel) {
            if (layer.real[pixel] == 0) return;
            add(pixel, 0,
                std::complex<double>(layer.real[pixel], layer.imaginary[pixel]) *
                    std::polar(steep, 2 * layer.depth_rad_m2[pixel] * lambda2_m2));
        });
    }
}

std::array<Picture, 3> SimulatedField::planes(std::size_t channel) const {
    Random random(recipe_.seed, first_channel_stream + channel);
    const double fate = random.uniform();
    if (fate < 0.03) return {Picture(box_), Picture(box_), Picture(box_)};
    // Interference raises the noise, and lays stripes across the image.
    const bool is_bad = fate < 0.06;
    const auto noise_jy =
        static_cast<float>(channel_noise_jy * (is_bad ? random.uniform(5, 20) : random.uniform(0.9, 1.1)));
    std::array<Picture, 3> planes;
    for (Picture& plane : planes) {
        plane = smooth_noise(box_, recipe_.beam_pixels, random);
        const Point wave{random.normal() / recipe_.beam_pixels, random.normal() / recipe_.beam_pixels};
        if (is_bad) {
            box_.each([&](Pixel at) {
                plane[at] += static_cast<float>(std::sin(wave.x * at.centre().x + wave.y * at.centre().y));
            });
        }
        for (float& value : plane.values) value *= noise_jy;
    }
    add_sky(channel, planes);
    return planes;
}

}  // namespace verdet::faraday
