#include "core/analysis/field_map.h"

#include <deque>

#include "core/analysis/classify.h"
#include "core/common/parallel.h"
#include "core/faraday/field/quick_synthesis.h"
#include "core/formats/cube/image_writer.h"
#include "core/table/columns.h"
#include "core/table/kinds.h"

namespace verdet {
namespace {

constexpr std::array map_columns{"rm", "rm_err", "polint", "fracpol", "derot_polangle", "snr", "p_complex"};

/// A pixel is analysed in full if its rough S/N reaches this share of a detection's. Cleaning seldom adds more.
constexpr double quick_snr_share = 0.8;

void map_cell(const image::Patch& patch, const Method& method, const Thresholds& thresholds, FieldMaps& maps,
              const Control& control) {
    const Spectrum corner = patch.spectrum(patch.cell().low);
    faraday::QuickSynthesis synthesis(corner, method.settings.phi_max_rad_m2);
    const image::Picture& brightness = patch.background().brightness;
    std::vector<image::Pixel> pixels;
    std::vector<Spectrum> spectra;
    patch.cell().each([&](image::Pixel pixel) {
        const float snr =
            synthesis.highest(patch.block().at(image::stokes_q, pixel), patch.block().at(image::stokes_u, pixel)).snr;
        if (!brightness.empty())
            maps[MapLayer::stokes_i][pixel] = brightness[pixel] + patch.background().brightness_level;
        if (!std::isnan(snr)) maps[MapLayer::noise][pixel] = synthesis.noise();
        if (!(snr >= quick_snr_share * thresholds.detection_snr)) return;
        pixels.push_back(pixel);
        spectra.push_back(patch.spectrum(pixel));
        spectra.back().surroundings = patch.surroundings(pixel);
    });
    if (pixels.empty()) return;

    const Results results = classify(formats::Survey(std::move(spectra)), method, {}, {control.stop});
    const Table table = result_table(results, thresholds, method.model.features());
    std::array<const Column*, map_columns.size()> columns{};
    std::ranges::transform(map_columns, columns.begin(), [&](const char* name) { return table.find(name); });
    for (std::size_t row = 0; row < pixels.size(); ++row) {
        const auto kind = kind_of(results[row], thresholds);
        if (!kind) continue;
        maps[MapLayer::kind][pixels[row]] = static_cast<float>(*kind);
        for (std::size_t k = 0; k < columns.size(); ++k)
            maps.layers[k][pixels[row]] = static_cast<float>(columns[k]->number(row));
    }
}

}  // namespace

Column column_of(MapLayer layer) {
    if (layer == MapLayer::noise)
        return {"noise", "Jy", QT_TRANSLATE_NOOP("Text", "The noise of the FDF, from the pixels between the sources.")};
    if (layer == MapLayer::stokes_i)
        return {"stokes_i", "Jy", QT_TRANSLATE_NOOP("Text", "The mean of Stokes I over the band.")};
    static const Table table = result_table({}, {}, Method().model.features());
    const Column& column = *table.find(layer == MapLayer::kind ? "kind" : map_columns[static_cast<std::size_t>(layer)]);
    return {.name = column.name, .unit = column.unit, .description = column.description, .opinion = column.opinion};
}

void map_field(const formats::FieldSpectra& spectra, Method method, const Thresholds& thresholds,
               const std::function<void(const FieldMaps&)>& sink, const Control& control) {
    // No layer needs RM-CLEAN or σ_add.
    method.settings.extent = faraday::Extent::features;
    const formats::SkyField& field = spectra.field();
    const image::Tiling& tiling = field.tiling();
    method.model.for_band(field.band(), {control.stop});
    std::atomic<std::size_t> done = 0;
    parallel_blocks(tiling.tiles(), 1, [&](std::size_t tile, std::size_t) {
        const std::vector<std::size_t> cells = tiling.cells_in(tile);
        FieldMaps maps(tiling.box_of(cells));
        const image::Block block =
            field.read(tiling.with_margin(tiling.box_of(cells)), formats::SkyField::WithV::no, control);
        parallel_blocks(cells.size(), 1, [&](std::size_t k, std::size_t) {
            map_cell(spectra.patch(block, cells[k]), method, thresholds, maps, control);
            control.report(static_cast<double>(++done) / static_cast<double>(tiling.cells()));
        });
        sink(maps);
    });
}

FieldMaps map_field(const formats::FieldSpectra& spectra, const Method& method, const Thresholds& thresholds,
                    const Control& control) {
    FieldMaps whole(spectra.field().grid().box());
    const auto keep = [&](const FieldMaps& tile) {
        for (const MapLayer layer : all_map_layers)
            tile[layer].box.each([&](image::Pixel pixel) { whole[layer][pixel] = tile[layer][pixel]; });
    };
    map_field(spectra, method, thresholds, keep, control);
    return whole;
}

void write_maps(const std::filesystem::path& folder, const formats::FieldSpectra& spectra, const Method& method,
                const Thresholds& thresholds, const formats::Provenance& provenance, const Control& control) {
    formats::make_folder(folder);
    std::deque<formats::ImageWriter> files;
    for (const MapLayer layer : all_map_layers) {
        const Column column = column_of(layer);
        formats::ImageHeader header{column.unit == "Jy" ? "Jy/beam" : column.unit, column.description,
                                    spectra.field().sky_beam(), provenance};
        if (layer == MapLayer::kind) {
            header.description = "What best explains each spectrum:";
            for (const faraday::Kind kind : faraday::all_kinds)
                header.description.append(" ")
                    .append(std::to_string(static_cast<int>(kind)))
                    .append("=")
                    .append(name_of(kind));
        }
        files.emplace_back(folder / (column.name + ".fits"), spectra.field().grid(), header);
    }
    const auto write = [&](const FieldMaps& tile) {
        for (std::size_t k = 0; k < files.size(); ++k) files[k].write(tile.layers[k]);
    };
    map_field(spectra, method, thresholds, write, control);
    for (formats::ImageWriter& file : files) file.commit();
}

}  // namespace verdet
