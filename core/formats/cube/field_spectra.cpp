#include "core/formats/cube/field_spectra.h"

#include <erfa.h>
#include <fmt/format.h>

#include "core/common/parallel.h"
#include "core/formats/spectra/observation.h"
#include "core/formats/spectra/reading.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/delimited.h"
#include "core/formats/units.h"

namespace verdet::formats {
namespace {

struct FoundPeak {
    image::Point at;
    SpectrumStore::Place place;
};

std::vector<FoundPeak> peaks_of_cell(const SkyField& field, const image::Block& block, std::size_t index,
                                     const PeakFinder& find_peaks, SpectrumStore& store) {
    const image::Box cell = field.tiling().cell(index);
    image::Patch patch(block, cell, field.tiling().with_margin(cell), field.beams());
    std::vector<image::Point> points = find_peaks(patch);
    patch.add_sources(points);
    // Two cells may each put a peak on their border on the other's side, so both keep it for now.
    std::erase_if(points, [&](image::Point point) { return !cell.grown(1).contains(image::Pixel::at(point)); });
    std::vector<image::Pixel> pixels(points.size());
    std::ranges::transform(points, pixels.begin(), image::Pixel::at);
    std::vector<FoundPeak> peaks(points.size());
    std::ranges::transform(points, store.put(patch, pixels), peaks.begin(),
                           [](image::Point at, const SpectrumStore::Place& place) { return FoundPeak{at, place}; });
    return peaks;
}

/// Each peak once, from the cell that it lies in if that found it.
std::vector<FoundPeak> distinct_peaks(const SkyField& field, const std::vector<std::vector<FoundPeak>>& by_cell) {
    const image::Tiling& tiling = field.tiling();
    const image::Beam& beam = field.beams().usual;
    std::vector<std::vector<FoundPeak>> kept(by_cell.size());
    for (const bool at_home : {true, false}) {
        for (std::size_t cell = 0; cell < by_cell.size(); ++cell) {
            for (const FoundPeak& peak : by_cell[cell]) {
                const image::Pixel pixel = image::Pixel::at(peak.at);
                if ((tiling.cell_at(pixel) == cell) != at_home) continue;
                const auto has_it = [&](std::size_t other) {
                    return std::ranges::any_of(kept[other], [&](const FoundPeak& known) {
                        return beam.widths(known.at, peak.at) < image::same_source_widths;
                    });
                };
                if (std::ranges::none_of(tiling.cells_over(image::Box::around(pixel, beam.reach_pixels(1))), has_it))
                    kept[tiling.cell_at(pixel)].push_back(peak);
            }
        }
    }
    std::vector<FoundPeak> peaks;
    for (const auto& of_cell : kept) peaks.insert(peaks.end(), of_cell.begin(), of_cell.end());
    return peaks;
}

Table with_field_facts(Table table, const SkyField& field) {
    Provenance facts = field.file().observation;
    if (const SkyBeam& beam = field.sky_beam(); beam.known()) {
        std::erase_if(facts, [](const auto& fact) { return fact.first.ends_with("(deg)"); });
        facts.insert(facts.end(), {{"BMAJ (deg)", fmt::format("{}", beam.major_deg)},
                                   {"BMIN (deg)", fmt::format("{}", beam.minor_deg)},
                                   {"BPA (deg)", fmt::format("{}", beam.angle_deg)}});
    }
    add_header_facts(table, std::array{HeaderFacts{0, std::move(facts)}});
    return table;
}

}  // namespace

std::string name_at(SkyPosition position) {
    if (!std::isfinite(position.ra_deg + position.dec_deg)) return {};
    // The IAU's names truncate.
    const auto tenths = static_cast<long>(position.ra_deg * 2400);
    const auto arcsec = static_cast<long>(std::abs(position.dec_deg) * 3600);
    return fmt::format("J{:02}{:02}{:02}.{}{}{:02}{:02}{:02}", tenths / 36000, tenths / 600 % 60, tenths / 10 % 60,
                       tenths % 10, position.dec_deg < 0 ? '-' : '+', arcsec / 3600, arcsec / 60 % 60, arcsec % 60);
}

FieldSpectra::FieldSpectra(std::shared_ptr<const SkyField> field, const Table& labels, std::vector<image::Point> points,
                           std::shared_ptr<SpectrumStore> store)
    : LabelledSource(with_field_facts(labels, *field), stem_of(field->file().path())),
      field_(std::move(field)),
      points_(std::move(points)),
      rows_by_cell_(field_->tiling().cells()),
      store_(std::move(store)),
      places_(points_.size()),
      tiles_(field_->tiling().tiles()) {
    for (std::uint32_t row = 0; row < points_.size(); ++row)
        rows_by_cell_[field_->tiling().cell_at(image::Pixel::at(points_[row]))].push_back(row);
}

std::shared_ptr<const FieldSpectra> FieldSpectra::listed(std::shared_ptr<const SkyField> field, const Table& list,
                                                         const std::string& stem) {
    const RowLabels labels(list);
    std::vector<std::uint32_t> covered;
    std::vector<image::Point> points;
    std::vector<std::string> names;
    for (std::uint32_t row = 0; row < list.rows; ++row) {
        const auto point = field->grid().point_at(labels.position(row));
        if (!point) continue;
        covered.push_back(row);
        points.push_back(*point);
        // A source without a name is numbered by its row in the list, whichever cube covers it.
        const std::string name = labels.name(row, stem);
        names.push_back(name.empty() ? stem + "_" + std::to_string(row) : name);
    }
    Table table = select_rows(list, covered);
    if (const auto name = find_role(headings_of(table), Role::name))
        table.columns.erase(table.columns.begin() + static_cast<std::ptrdiff_t>(*name));
    // The list may be another survey's catalogue, and says nothing of how the cubes were observed.
    for (Column& column : table.columns) {
        const bool is_reserved =
            among({"leakage", "ionosphere", "flux_type", "aperture", "reffreq_beam", "beamdist", "dataref", "notes"},
                  lower_case(column.name));
        if (is_reserved || describes_observation(column.name)) column.name.insert(0, "input_");
    }
    table.columns.push_back(text_column("cat_id", std::move(names)));
    auto store = std::make_shared<SpectrumStore>(field->band());
    return std::shared_ptr<FieldSpectra>(
        new FieldSpectra(std::move(field), table, std::move(points), std::move(store)));
}

std::shared_ptr<const FieldSpectra> FieldSpectra::found(std::shared_ptr<const SkyField> field,
                                                        const PeakFinder& find_peaks, const Control& control) {
    const image::Tiling& tiling = field->tiling();
    auto store = std::make_shared<SpectrumStore>(field->band());
    std::vector<std::vector<FoundPeak>> by_cell(tiling.cells());
    std::atomic<std::size_t> done = 0;
    parallel_blocks(tiling.tiles(), 1, [&](std::size_t tile, std::size_t) {
        const std::vector<std::size_t> cells = tiling.cells_in(tile);
        const image::Block block = field->read(tiling.with_margin(tiling.box_of(cells)), SkyField::WithV::yes, control);
        for (const std::size_t cell : cells) {
            by_cell[cell] = peaks_of_cell(*field, block, cell, find_peaks, *store);
            control.report(static_cast<double>(++done) / static_cast<double>(tiling.cells()));
        }
    });

    std::vector<image::Point> points;
    std::vector<SpectrumStore::Place> places;
    std::vector<std::string> names;
    std::vector<double> ra_deg;
    std::vector<double> dec_deg;
    for (const FoundPeak& peak : distinct_peaks(*field, by_cell)) {
        const SkyPosition position = field->grid().position_at(peak.at);
        points.push_back(peak.at);
        places.push_back(peak.place);
        names.push_back(name_at(position));
        ra_deg.push_back(position.ra_deg);
        dec_deg.push_back(position.dec_deg);
    }
    const Table table{points.size(),
                      {text_column("cat_id", std::move(names)), number_column("ra", std::move(ra_deg)),
                       number_column("dec", std::move(dec_deg))}};
    const std::shared_ptr<FieldSpectra> spectra(
        new FieldSpectra(std::move(field), table, std::move(points), std::move(store)));
    spectra->places_ = std::move(places);
    for (Tile& tile : spectra->tiles_) tile.is_stored = true;
    return spectra;
}

std::vector<std::uint32_t> FieldSpectra::rows_in(const image::Box& box) const {
    std::vector<std::uint32_t> rows;
    for (const std::size_t cell : field_->tiling().cells_over(box)) {
        std::ranges::copy_if(rows_by_cell_[cell], std::back_inserter(rows),
                             [&](std::uint32_t row) { return box.contains(image::Pixel::at(points_[row])); });
    }
    return rows;
}

std::optional<std::uint32_t> FieldSpectra::row_near(image::Point point, double widths) const {
    const image::Beam& beam = field_->beams().usual;
    const auto distance = [&](std::uint32_t row) { return beam.widths(points_[row], point); };
    const auto rows = rows_in(image::Box::around(image::Pixel::at(point), beam.reach_pixels(widths) + 1));
    const auto nearest = std::ranges::min_element(rows, {}, distance);
    return nearest != rows.end() && distance(*nearest) <= widths ? std::optional(*nearest) : std::nullopt;
}

image::Patch FieldSpectra::patch(const image::Block& block, std::size_t cell) const {
    const image::Box box = field_->tiling().cell(cell);
    image::Patch patch(block, box, field_->tiling().with_margin(box), field_->beams());
    std::vector<image::Point> points;
    for (const std::uint32_t row : rows_in(patch.reach())) points.push_back(points_[row]);
    patch.add_sources(points);
    return patch;
}

void FieldSpectra::store_tile(std::size_t index) const {
    Tile& tile = tiles_[index];
    const std::scoped_lock lock(tile.mutex);
    if (tile.failure) std::rethrow_exception(tile.failure);
    if (tile.is_stored) return;
    const image::Tiling& tiling = field_->tiling();
    std::vector<std::size_t> cells = tiling.cells_in(index);
    std::erase_if(cells, [&](std::size_t cell) { return rows_by_cell_[cell].empty(); });
    try {
        const image::Block block = field_->read(tiling.with_margin(tiling.box_of(cells)), SkyField::WithV::yes);
        for (const std::size_t cell : cells) {
            const std::vector<std::uint32_t>& rows = rows_by_cell_[cell];
            std::vector<image::Pixel> pixels(rows.size());
            std::ranges::transform(rows, pixels.begin(),
                                   [&](std::uint32_t row) { return image::Pixel::at(points_[row]); });
            const auto places = store_->put(patch(block, cell), pixels);
            for (std::size_t k = 0; k < rows.size(); ++k) places_[rows[k]] = places[k];
        }
    } catch (const FormatError& error) {
        // Damage would be met again by every source of the tile. A file that has gone may come back.
        if (error.kind() == FormatError::Kind::malformed) tile.failure = std::current_exception();
        throw;
    }
    tile.is_stored = true;
}

void FieldSpectra::name_neighbours(Surroundings& around, image::Point from) const {
    const SkyPosition own = field_->grid().position_at(from);
    for (Neighbour& neighbour : around.neighbours) {
        const auto row = row_near({neighbour.x, neighbour.y}, image::same_source_widths);
        const SkyPosition at = row ? position(*row) : field_->grid().position_at({neighbour.x, neighbour.y});
        neighbour.name = row ? name(*row) : name_at(at);
        neighbour.separation_arcsec = static_cast<float>(eraSeps(own.ra_deg * rad_per_deg, own.dec_deg * rad_per_deg,
                                                                 at.ra_deg * rad_per_deg, at.dec_deg * rad_per_deg) /
                                                         rad_per_deg * 3600);
    }
}

std::vector<Spectrum> FieldSpectra::read(std::size_t first, std::size_t count) const {
    std::vector<Spectrum> spectra;
    for (std::size_t row = first; row < first + count; ++row) {
        store_tile(field_->tiling().tile_of(field_->tiling().cell_at(image::Pixel::at(points_[row]))));
        auto [spectrum, around] = store_->get(places_[row]);
        if (around) name_neighbours(*around, points_[row]);
        const SkyPosition at = position(row);
        spectrum.name = name(row);
        spectrum.ra_deg = at.ra_deg;
        spectrum.dec_deg = at.dec_deg;
        spectrum.surroundings = around;
        spectra.push_back(std::move(spectrum));
    }
    return spectra;
}

Spectrum FieldSpectra::read(image::Pixel pixel) const {
    const image::Tiling& tiling = field_->tiling();
    const std::size_t cell = tiling.cell_at(pixel);
    const image::Block block = field_->read(tiling.with_margin(tiling.cell(cell)), SkyField::WithV::yes);
    SpectrumStore store(field_->band());
    auto [spectrum, around] = store.get(store.put(patch(block, cell), std::array{pixel}).front());
    if (around) name_neighbours(*around, pixel.centre());
    const SkyPosition at = field_->grid().position_at(pixel.centre());
    spectrum.name = name_at(at);
    spectrum.ra_deg = at.ra_deg;
    spectrum.dec_deg = at.dec_deg;
    spectrum.surroundings = around;
    return spectrum;
}

}  // namespace verdet::formats
