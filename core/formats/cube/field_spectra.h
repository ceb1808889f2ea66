#pragma once

#include "core/formats/cube/sky_field.h"
#include "core/formats/cube/spectrum_store.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/spectra_set.h"

namespace verdet::formats {

/// A name such as J101500.3-301512.
std::string name_at(SkyPosition position);

/// The sources of a field. Each tile is read once, for all of its sources, when the first is asked for.
class FieldSpectra final : public LabelledSource {
public:
    /// At the positions of a list that the field covers. `stem` names the rows that have no name.
    static std::shared_ptr<const FieldSpectra> listed(std::shared_ptr<const SkyField> field, const Table& list,
                                                      const std::string& stem);
    /// At its peaks, which takes one pass over it. Throws FormatError or Cancelled.
    static std::shared_ptr<const FieldSpectra> found(std::shared_ptr<const SkyField> field,
                                                     const PeakFinder& find_peaks, const Control& control);

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override;
    /// Any pixel, as a source there would be read. Throws FormatError.
    Spectrum read(image::Pixel pixel) const;

    const SkyField& field() const { return *field_; }
    image::Point point(std::size_t row) const { return points_[row]; }
    std::vector<std::uint32_t> rows_in(const image::Box& box) const;
    /// The nearest within so many widths of the beam.
    std::optional<std::uint32_t> row_near(image::Point point, double widths) const;

    /// A cell that knows the sources in and around it. The block holds the cell and its margin.
    image::Patch patch(const image::Block& block, std::size_t cell) const;

private:
    struct Tile {
        std::mutex mutex;
        bool is_stored = false;
        std::exception_ptr failure;
    };

    FieldSpectra(std::shared_ptr<const SkyField> field, const Table& labels, std::vector<image::Point> points,
                 std::shared_ptr<SpectrumStore> store);
    void store_tile(std::size_t index) const;
    void name_neighbours(Surroundings& around, image::Point from) const;

    std::shared_ptr<const SkyField> field_;
    std::vector<image::Point> points_;
    std::vector<std::vector<std::uint32_t>> rows_by_cell_;
    std::shared_ptr<SpectrumStore> store_;
    mutable std::vector<SpectrumStore::Place> places_;
    mutable std::vector<Tile> tiles_;
};

}  // namespace verdet::formats
