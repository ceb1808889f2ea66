#pragma once

#include "core/image/geometry.h"

namespace verdet::image {

/// Cuts a field into cells, each with its own noise and diffuse emission, and groups them into tiles that are read at
/// once. Results depend on the cells alone.
class Tiling {
public:
    Tiling() = default;
    Tiling(const Box& field, const Beam& beam, std::size_t bytes_a_pixel);

    Box cell(std::size_t index) const;
    std::size_t cell_at(Pixel pixel) const;
    /// Those that overlap a box, which overlaps the field.
    std::vector<std::size_t> cells_over(const Box& box) const;
    /// A cell or a tile, with the margin that its analysis needs.
    Box with_margin(const Box& box) const { return box.grown(margin_).within(field_); }

    std::size_t cells() const { return cells_.x * cells_.y; }
    std::size_t tiles() const;
    std::size_t tile_of(std::size_t cell) const;
    std::vector<std::size_t> cells_in(std::size_t tile) const;
    /// The least box that holds all of these, of which there is at least one.
    Box box_of(const std::vector<std::size_t>& cells) const;

private:
    long tiles_across() const { return (cells_.x + tile_.x - 1) / tile_.x; }

    Box field_;
    long margin_ = 0;
    Pixel cells_{1, 1}, tile_{1, 1};  ///< How many cells the field and a tile have along each axis.
};

}  // namespace verdet::image
