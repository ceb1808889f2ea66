#include <gtest/gtest.h>

#include "core/common/random.h"
#include "core/image/components.h"
#include "core/image/tiling.h"

namespace verdet::image {
namespace {

TEST(Tiling, PutsEveryPixelInOneCellOfOneTile) {
    Random random(1);
    for (int trial = 0; trial < 30; ++trial) {
        const Box field{{}, {1 + static_cast<long>(random.below(400)), 1 + static_cast<long>(random.below(300))}};
        const Tiling tiling(field, Beam::round(random.uniform(1, 6)), 1 + random.below(20'000));
        Picture visits(field, 0);
        for (std::size_t tile = 0; tile < tiling.tiles(); ++tile) {
            for (const std::size_t cell : tiling.cells_in(tile)) {
                ASSERT_EQ(tiling.tile_of(cell), tile);
                ASSERT_EQ(tiling.cells_over(tiling.cell(cell)), std::vector{cell});
                tiling.cell(cell).each([&](Pixel at) { visits[at] += tiling.cell_at(at) == cell ? 1 : 9; });
            }
        }
        ASSERT_EQ(std::ranges::count(visits.values, 1), field.area());
    }
}

Picture picture_of(const std::vector<std::pair<Component, Beam>>& sources, Random& random) {
    Picture picture({{}, {40, 40}});
    picture.box.each([&](Pixel at) {
        double value = random.normal();
        for (const auto& [source, shape] : sources) value += source.height * shape.response(at.centre(), source.at);
        picture[at] = static_cast<float>(value);
    });
    return picture;
}

TEST(Components, TwoSourcesUnderOneSummitAreToldApart) {
    Random random(2);
    const Beam beam{1 / 25.0, 0.008, 1 / 14.0};
    for (int trial = 0; trial < 30; ++trial) {
        const Component bright{{random.uniform(19, 21), random.uniform(19, 21)}, 2000};
        const Component faint{beam.outline(bright.at, random.uniform(0.7, 1.3))[random.below(64)],
                              random.uniform(500, 1500)};
        const Picture picture = picture_of({{bright, beam}, {faint, beam}}, random);
        auto found = find_components(picture, 1, beam, picture.box);
        ASSERT_EQ(found.size(), 2) << trial;
        std::ranges::sort(found, {}, &Component::height);
        EXPECT_LT(beam.widths(found[0].at, faint.at), 0.05) << trial;
        EXPECT_LT(beam.widths(found[1].at, bright.at), 0.05) << trial;
    }
}

TEST(Components, AResolvedSourceStaysOne) {
    Random random(3);
    for (const double length : {4.2, 5.0, 7.0, 12.0}) {
        const Picture picture = picture_of({{{{20.3, 19.6}, 2000}, {1 / (length * length), 0, 1 / 16.0}}}, random);
        EXPECT_EQ(find_components(picture, 1, Beam::round(4), picture.box).size(), 1) << length;
    }
}

}  // namespace
}  // namespace verdet::image
