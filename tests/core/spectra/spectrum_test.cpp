#include "core/spectra/spectrum.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>

#include "core/common/control.h"
#include "core/common/parallel.h"

namespace verdet {
namespace {

using testing::ElementsAre;

TEST(Spectrum, SortsItsChannelsAndDropsThoseWithoutAFrequency) {
    const Spectrum s = make_spectrum("a", {.freq_hz = {3e9, undefined, 1e9, -1, 2e9},
                                           .width_hz = {3, 0, 1, 0, 2},
                                           .q = {3, 9, 1, 9, 2},
                                           .u = {6, 9, 4, 9, 5}});
    EXPECT_THAT(s.band->freq_hz, ElementsAre(1e9, 2e9, 3e9));
    EXPECT_THAT(s.band->width_hz, ElementsAre(1, 2, 3));
    EXPECT_THAT(columns_of(s).q, ElementsAre(1, 2, 3));
    EXPECT_THAT(columns_of(s).u, ElementsAre(4, 5, 6));
    EXPECT_TRUE(s.i.empty());
}

TEST(Spectrum, SharesABandOnlyWhenTheChannelsAreTheSame) {
    const BandPtr known = even_band(1e9, 2e9, 2);
    EXPECT_EQ(make_spectrum("", {.freq_hz = {2e9, 1e9}, .q = {0, 0}, .u = {0, 0}}, known).band, known);
    EXPECT_NE(make_spectrum("", {.freq_hz = {1e9, 3e9}, .q = {0, 0}, .u = {0, 0}}, known).band, known);
}

TEST(ParallelBlocks, CoverEveryIndexOnceEvenWhenNested) {
    std::vector<std::atomic<int>> visits(1003);
    parallel_blocks(visits.size(), 100, [&](std::size_t first, std::size_t last) {
        parallel_blocks(last - first, 7, [&](std::size_t from, std::size_t to) {
            for (std::size_t k = from; k < to; ++k) ++visits[first + k];
        });
    });
    EXPECT_EQ(std::count(visits.begin(), visits.end(), 1), 1003);
}

TEST(ParallelBlocks, PassOnACancellation) {
    const std::stop_source source;
    source.request_stop();
    const Control control{source.get_token()};
    EXPECT_THROW(parallel_blocks(100, 1, [&](std::size_t, std::size_t) { control.check(); }), Cancelled);
}

}  // namespace
}  // namespace verdet
