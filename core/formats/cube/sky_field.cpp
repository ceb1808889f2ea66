#include "core/formats/cube/sky_field.h"

#include "core/formats/spectra/reading.h"
#include "core/formats/text/delimited.h"
#include "core/formats/units.h"

namespace verdet::formats {
namespace {

constexpr double assumed_beam_pixels = 3;

/// The factor from a surface brightness to Jy per steradian. Nothing for any other unit.
std::optional<double> jy_per_sr(std::string_view unit, double freq_hz, double pixel_arcsec) {
    constexpr double boltzmann_jy_m2_k = 1380.649;
    constexpr double sr_per_arcsec2 = rad_per_deg * rad_per_deg / (3600 * 3600);
    const std::string word = letters_and_digits(unit);
    // Rayleigh and Jeans' brightness temperature.
    const double per_kelvin = 2 * boltzmann_jy_m2_k * std::pow(freq_hz / speed_of_light_m_s, 2);
    if (among({"k", "kelvin", "ktb", "krj"}, word)) return per_kelvin;
    if (among({"mk", "mkrj"}, word)) return 1e-3 * per_kelvin;
    if (among({"uk", "ukrj"}, word)) return 1e-6 * per_kelvin;

    const std::array<std::pair<std::string_view, double>, 4> areas{
        {{"sr", 1},
         {"arcsec2", sr_per_arcsec2},
         {"pixel", pixel_arcsec * pixel_arcsec * sr_per_arcsec2},
         {"pix", pixel_arcsec * pixel_arcsec * sr_per_arcsec2}}};
    for (const auto& [area, area_sr] : areas) {
        std::string flux = word;
        for (const char* power : {"1", ""}) replace_all(flux, std::string(area) + power, "");
        if (flux == word) continue;
        // Nobody measures in millijansky per steradian.
        const auto factor = flux == "mjy" && area == "sr" ? 1e6 : unit_factor(Role::q, flux);
        if (factor) return *factor / area_sr;
    }
    return {};
}

}  // namespace

SkyField::SkyField(const std::map<image::Stokes, Parameter>& parameters) {
    const Stack& of_q = *parameters.at(image::stokes_q).stack;
    file_ = of_q.files.front();
    const SortedBand sorted = sort_band(of_q.freq_hz, {});
    band_ = sorted.band;
    if (band_->size() == 0) {
        throw FormatError(FormatError::Kind::malformed, file_->path(), Text::tr("The cube has no frequency axis."),
                          Text::tr("List the frequencies with --frequencies, or in File > Open Cubes."));
    }
    for (const auto& [stokes, parameter] : parameters) {
        const Stack& stack = *parameter.stack;
        for (const std::uint32_t channel : sorted.order) {
            Layer& layer = layers_[stokes].emplace_back(Layer{stack.files.front(), channel, parameter.stokes_plane});
            if (!stack.is_series()) continue;
            const auto image = std::ranges::find_if(
                stack.freq_hz, [&](double freq_hz) { return std::abs(freq_hz / of_q.freq_hz[channel] - 1) < 1e-7; });
            layer.file = image == stack.freq_hz.end() ? nullptr : stack.files[image - stack.freq_hz.begin()];
            layer.channel = 0;
        }
    }
    choose_beams();
    choose_factors();
    const std::size_t bytes_a_pixel = layers_.size() * band_->size() * sizeof(float);
    tiling_ = {grid().box(), beams_.usual, bytes_a_pixel};
    const image::Pixel middle{grid().box().width() / 2, grid().box().height() / 2};
    check_loaded_limit(file_->path(),
                       tiling_.with_margin(tiling_.cell(tiling_.cell_at(middle))).area() * bytes_a_pixel);
    if (grid().frame() != SkyGrid::Frame::icrs)
        notes_.push_back(Text::tr("Angles were turned from the north of the cube's own frame to that of ICRS."));
}

void SkyField::choose_beams() {
    constexpr double widest_pixels = 1000;
    std::vector<SkyBeam> all;
    for (const Layer& layer : layers_.at(image::stokes_q)) all.push_back(layer.file->beams[layer.channel]);
    const auto is_usable = [&](const SkyBeam& beam) {
        return beam.known() && grid().in_pixels(beam).major_pixels() < widest_pixels;
    };
    std::vector<SkyBeam> known;
    std::ranges::copy_if(all, std::back_inserter(known), is_usable);
    beams_.usual = image::Beam::round(assumed_beam_pixels);
    if (known.empty()) return notes_.push_back(Text::tr("The cube gives no beam, so one of 3 pixels was assumed."));

    std::ranges::stable_sort(known, {}, &SkyBeam::area_sr);
    sky_beam_ = known[known.size() / 2];
    // No source is smaller than its pixel.
    const auto resolved = [&](const SkyBeam& beam) {
        const image::Beam shape = grid().in_pixels(is_usable(beam) ? beam : sky_beam_);
        return shape.mean_pixels() < 1 ? image::Beam::round(1) : shape;
    };
    beams_.usual = resolved(sky_beam_);
    if (known.front().area_sr() < 0.999 * known.back().area_sr())
        std::ranges::transform(all, std::back_inserter(beams_.by_channel), resolved);
}

void SkyField::choose_factors() {
    const double assumed_deg = assumed_beam_pixels * grid().pixel_arcsec() / 3600;
    const SkyBeam usual = sky_beam_.known() ? sky_beam_ : SkyBeam{assumed_deg, assumed_deg};
    std::string any_unit;
    for (const auto& [stokes, layers] : layers_) {
        if (layers.front().file && (any_unit.empty() || stokes == image::stokes_q) &&
            !layers.front().file->unit.empty())
            any_unit = layers.front().file->unit;
    }
    for (auto& [stokes, layers] : layers_) {
        for (std::size_t k = 0; k < layers.size(); ++k) {
            if (!layers[k].file) continue;
            const CubeFile& file = *layers[k].file;
            const std::string& unit = file.unit.empty() ? any_unit : file.unit;
            const SkyBeam& beam = file.beams[layers[k].channel];
            const auto brightness = jy_per_sr(unit, band_->freq_hz[k], grid().pixel_arcsec());
            const double factor = brightness ? *brightness * (beam.known() ? beam : usual).area_sr()
                                             : unit_factor(Role::q, unit).value_or(1);
            // Cosmologists measure angles from north through west.
            const bool flips = stokes == image::stokes_u && file.has_cosmo_convention;
            layers[k].factor = flips ? -factor : factor;
        }
    }
}

image::Block SkyField::read(const image::Box& box, WithV with_v, const Control& control) const {
    // So many channels fill a line of the cache at each pixel.
    constexpr std::size_t together = 16;
    image::Block block(box, band_);
    thread_local std::array<std::vector<char>, together> buffers;
    std::array<image::Plane, together> planes;
    std::optional<CubeFile::Reader> reader;
    for (const auto& [stokes, layers] : layers_) {
        if (stokes == image::stokes_v && with_v == WithV::no) continue;
        for (std::size_t first = 0; first < layers.size(); first += together) {
            control.check();
            const std::size_t count = std::min(together, layers.size() - first);
            for (std::size_t k = 0; k < count; ++k) {
                const Layer& layer = layers[first + k];
                planes[k].rows.clear();
                planes[k].factor = layer.factor;
                if (!layer.file) continue;
                if (!reader || &reader->cube() != layer.file.get()) reader.emplace(*layer.file);
                reader->read(box, layer.channel, layer.stokes_plane, buffers[k], planes[k]);
            }
            block.set(stokes, first, std::span(planes).first(count));
        }
    }
    if (grid().frame() == SkyGrid::Frame::icrs) return block;
    box.each([&](image::Pixel pixel) {
        const auto angle_rad = static_cast<float>(2 * grid().north_angle_rad(pixel.centre()));
        block.turn(pixel, {std::cos(angle_rad), std::sin(angle_rad)});
    });
    return block;
}

}  // namespace verdet::formats
