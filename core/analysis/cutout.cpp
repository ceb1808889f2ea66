#include "core/analysis/cutout.h"

#include "core/faraday/field/quick_synthesis.h"
#include "core/faraday/synthesis.h"

namespace verdet {
namespace {

/// The views of a cutout are wider than they are high.
constexpr double cutout_across_widths = 11, cutout_up_widths = 6;

faraday::DepthCurve ring_fdf(const image::Block& block, const image::Beam& beam, image::Point centre,
                             const Examination& examination) {
    faraday::DepthCurve median{faraday::depth_grid_of(block.band(), examination.settings)};
    std::vector<std::vector<float>> heights(median.grid.size);
    std::vector<std::complex<float>> fdf(median.grid.size);
    Spectrum spectrum = examination.spectrum;
    const auto add = [&](image::Pixel pixel) {
        const double widths = beam.widths(pixel.centre(), centre);
        if (widths < image::ring_inner_widths || widths > image::ring_outer_widths) return;
        spectrum.q = block.at(image::stokes_q, pixel);
        spectrum.u = block.at(image::stokes_u, pixel);
        if (std::isnan(faraday::synthesise(spectrum, examination.settings, fdf))) return;
        for (std::size_t k = 0; k < fdf.size(); ++k) heights[k].push_back(std::norm(fdf[k]));
    };
    image::Box::around(image::Pixel::at(centre), beam.reach_pixels(image::ring_outer_widths))
        .within(block.box())
        .each(add, std::max(1L, std::lround(beam.mean_pixels())));
    for (std::vector<float>& powers : heights) {
        if (powers.empty()) break;
        const auto middle = powers.begin() + std::ssize(powers) / 2;
        std::ranges::nth_element(powers, middle);
        median.values.emplace_back(std::sqrt(*middle));
    }
    return median;
}

}  // namespace

double Cutout::top_jy(const image::Picture& picture) const {
    const image::Box middle =
        image::Box::around(image::Pixel::at(centre), field.spectra->field().beams().usual.reach_pixels(1.5));
    float top = std::numeric_limits<float>::min();
    std::vector<float> sizes;
    picture.box.each([&](image::Pixel at) {
        if (std::isfinite(picture[at])) sizes.push_back(std::abs(picture[at]));
        if (middle.contains(at)) top = std::fmax(top, picture[at]);
    });
    if (sizes.empty()) return 1;
    // Where there is no source, noise stays dark.
    const auto faint = sizes.begin() + std::ssize(sizes) / 4;
    std::ranges::nth_element(sizes, faint);
    return std::max(top, 12 * *faint);
}

std::shared_ptr<const Cutout> cutout_of(const Examination& examination, const Control& control) {
    const Spectrum& spectrum = examination.spectrum;
    if (!examination.field.spectra || spectrum.size() == 0) return nullptr;
    const formats::FieldSpectra& spectra = *examination.field.spectra;
    const formats::SkyField& field = spectra.field();
    const auto centre = field.grid().point_at({spectrum.ra_deg, spectrum.dec_deg});
    if (!centre) return nullptr;
    const image::Beam& beam = field.beams().usual;
    const image::Pixel middle = image::Pixel::at(*centre);
    const image::Pixel reach{beam.reach_pixels(cutout_across_widths), beam.reach_pixels(cutout_up_widths)};
    const image::Box box =
        image::Box{{middle.x - reach.x, middle.y - reach.y}, {middle.x + reach.x + 1, middle.y + reach.y + 1}}.within(
            field.grid().box());
    const auto block = std::make_shared<const image::Block>(field.read(box, formats::SkyField::WithV::no, control));

    Cutout cutout{.field = examination.field, .centre = *centre, .polarised = image::Picture(box)};
    if (block->has(image::stokes_i)) {
        std::vector<float> weights(spectrum.size(), 1);
        for (std::size_t k = 0; k < spectrum.di.size(); ++k)
            weights[k] = spectrum.di[k] > 0 ? std::pow(spectrum.di[k], -2.0F) : 0;
        cutout.stokes_i = weighted_mean(*block, image::stokes_i, box, weights);
    }
    const auto synthesis = std::make_shared<faraday::QuickSynthesis>(spectrum);
    box.each([&](image::Pixel at) {
        cutout.polarised[at] =
            synthesis->highest(block->at(image::stokes_q, at), block->at(image::stokes_u, at)).amplitude;
    });
    if (synthesis->noise() > 0) cutout.noise_peak_jy = 2.5 * synthesis->noise();
    cutout.slice = [block, synthesis](double depth_rad_m2) {
        const auto factors = synthesis->factors_at(depth_rad_m2);
        image::Picture slice(block->box());
        slice.box.each([&](image::Pixel at) {
            slice[at] = std::abs(faraday::QuickSynthesis::at_depth(factors, block->at(image::stokes_q, at),
                                                                   block->at(image::stokes_u, at)));
        });
        return slice;
    };
    cutout.off_source = ring_fdf(*block, beam, *centre, examination);

    for (const std::uint32_t row : spectra.rows_in(box)) {
        const std::size_t source = examination.field.first + row;
        if (source != examination.source) cutout.others.push_back({source, spectra.name(row), spectra.point(row)});
    }
    for (const Neighbour& neighbour :
         spectrum.surroundings ? std::span(spectrum.surroundings->neighbours) : std::span<const Neighbour>()) {
        const image::Point at{neighbour.x, neighbour.y};
        if (!spectra.row_near(at, image::same_source_widths)) cutout.unlisted.push_back(at);
    }
    return std::make_shared<const Cutout>(std::move(cutout));
}

}  // namespace verdet
