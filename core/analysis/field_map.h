#pragma once

#include "core/formats/cube/field_spectra.h"
#include "core/models/method.h"
#include "core/table/verdict.h"

namespace verdet {

/// Those up to `kind` are columns of the table, for each pixel that is detected.
enum class MapLayer { rm, rm_err, polint, fracpol, derot_polangle, snr, p_complex, kind, noise, stokes_i };
inline constexpr std::array all_map_layers{
    MapLayer::rm,  MapLayer::rm_err,    MapLayer::polint, MapLayer::fracpol, MapLayer::derot_polangle,
    MapLayer::snr, MapLayer::p_complex, MapLayer::kind,   MapLayer::noise,   MapLayer::stokes_i};

/// Its name, unit and description, without cells.
Column column_of(MapLayer layer);

/// Every layer, over one box. `kind` holds places in faraday::all_kinds.
struct FieldMaps {
    std::array<image::Picture, all_map_layers.size()> layers;

    explicit FieldMaps(const image::Box& box) { layers.fill(image::Picture(box)); }
    image::Picture& operator[](MapLayer layer) { return layers[static_cast<std::size_t>(layer)]; }
    const image::Picture& operator[](MapLayer layer) const { return layers[static_cast<std::size_t>(layer)]; }
};

/// Judges every pixel as a source there would be judged, by a method that has its instrument. `sink` gets each tile as
/// it is finished, from several threads at once. Throws formats::FormatError or Cancelled.
void map_field(const formats::FieldSpectra& spectra, Method method, const Thresholds& thresholds,
               const std::function<void(const FieldMaps&)>& sink, const Control& control = {});

/// The same, kept in memory.
FieldMaps map_field(const formats::FieldSpectra& spectra, const Method& method, const Thresholds& thresholds,
                    const Control& control = {});

/// The same, as NAME.fits for each layer.
void write_maps(const std::filesystem::path& folder, const formats::FieldSpectra& spectra, const Method& method,
                const Thresholds& thresholds, const formats::Provenance& provenance, const Control& control = {});

}  // namespace verdet
