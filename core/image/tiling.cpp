#include "core/image/tiling.h"

#include "core/common/parallel.h"

namespace verdet::image {

Tiling::Tiling(const Box& field, const Beam& beam, std::size_t bytes_a_pixel)
    : field_(field), margin_(beam.reach_pixels(4)) {
    // With its margin a cell holds some 400 beams, which give each channel's noise to 4%.
    const double side = 12 * std::max(beam.major_pixels(), 2.0);
    const auto count = [side](long extent) { return std::max(1L, std::lround(static_cast<double>(extent) / side)); };
    cells_ = {count(field.width()), count(field.height())};

    constexpr std::size_t most_tile_bytes = 192 << 20;
    constexpr std::size_t all_threads_bytes = 1 << 30;
    const std::size_t budget = std::min(most_tile_bytes, all_threads_bytes / thread_limit());
    const auto bytes = [&](Pixel cells) {
        const Box box{{}, {cells.x * field.width() / cells_.x, cells.y * field.height() / cells_.y}};
        return box.grown(margin_).area() * bytes_a_pixel;
    };
    // Long rows take few reads, and every thread should have several tiles.
    for (;;) {
        const bool widens = tile_.x < cells_.x && (tile_.x < 3 * tile_.y || tile_.y == cells_.y);
        const Pixel next = widens ? Pixel{std::min(2 * tile_.x, cells_.x), tile_.y} : Pixel{tile_.x, tile_.y + 1};
        if (bytes(next) > budget || next.x * next.y * 3 * thread_limit() > cells_.x * cells_.y) break;
        tile_ = next;
    }
}

Box Tiling::cell(std::size_t index) const {
    const auto corner = [this](long column, long row) {
        return Pixel{column * field_.width() / cells_.x, row * field_.height() / cells_.y};
    };
    const long column = static_cast<long>(index) % cells_.x;
    const long row = static_cast<long>(index) / cells_.x;
    return {corner(column, row), corner(column + 1, row + 1)};
}

std::size_t Tiling::cell_at(Pixel pixel) const {
    const auto place = [](long at, long cells, long extent) { return ((at + 1) * cells - 1) / extent; };
    return place(pixel.y, cells_.y, field_.height()) * cells_.x + place(pixel.x, cells_.x, field_.width());
}

std::vector<std::size_t> Tiling::cells_over(const Box& box) const {
    const Box inside = box.within(field_);
    const auto first = static_cast<long>(cell_at(inside.low));
    const auto last = static_cast<long>(cell_at({inside.high.x - 1, inside.high.y - 1}));
    const Box all{{}, cells_};
    std::vector<std::size_t> cells;
    Box{{first % cells_.x, first / cells_.x}, {last % cells_.x + 1, last / cells_.x + 1}}.each(
        [&](Pixel cell) { cells.push_back(all.index(cell)); });
    return cells;
}

std::size_t Tiling::tiles() const { return tiles_across() * ((cells_.y + tile_.y - 1) / tile_.y); }

std::size_t Tiling::tile_of(std::size_t cell) const {
    return cell / cells_.x / tile_.y * tiles_across() + cell % cells_.x / tile_.x;
}

std::vector<std::size_t> Tiling::cells_in(std::size_t tile) const {
    const Pixel first{static_cast<long>(tile) % tiles_across() * tile_.x,
                      static_cast<long>(tile) / tiles_across() * tile_.y};
    const Box all{{}, cells_};
    std::vector<std::size_t> cells;
    Box{first, {first.x + tile_.x, first.y + tile_.y}}.within(all).each(
        [&](Pixel cell) { cells.push_back(all.index(cell)); });
    return cells;
}

Box Tiling::box_of(const std::vector<std::size_t>& cells) const {
    Box box = cell(cells.front());
    for (const std::size_t index : cells) box = box.joined(cell(index));
    return box;
}

}  // namespace verdet::image
