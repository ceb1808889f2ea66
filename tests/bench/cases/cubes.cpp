#include <fmt/os.h>

#include "core/common/random.h"
#include "core/formats/cube/sky_grid.h"
#include "core/models/simulate_field.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

std::string field_of_side(const Run& run, long side) {
    const std::filesystem::path folder = run.scratch("field" + std::to_string(side));
    write_field(folder, {.side_pixels = side, .diffuse_share = 0.07});
    return folder;
}

Timing time_maps(const Run& run, const std::string& folder, long side) {
    return run.command({fmt::format("map, {0} × {0} × 120", side), static_cast<double>(side * side), "pixels"},
                       {"map", folder, "-o", run.scratch("maps")});
}

const Case small_field("cubes/small", [](const Run& run) {
    constexpr long side = 192;
    const std::string folder = run.scratch("small_field");
    run.command({fmt::format("simulate --preset field --size {}", side), side * side, "pixels"},
                {"simulate", "--preset", "field", "--size", std::to_string(side), "-o", folder});
    time_maps(run, folder, side);
});

const Case cube_maps("cubes/map", [](const Run& run) {
    const long side = std::max(64L, std::lround(std::sqrt(run.scaled(768UL * 768))));
    const std::string folder = field_of_side(run, side);
    const Timing maps = time_maps(run, folder, side);
    run.command({"classify the peaks of those cubes", static_cast<double>(side * side), "pixels"},
                {"classify", folder});

    const std::size_t count = run.scaled(10'000);
    const std::string list = run.scratch("positions.csv");
    {
        const auto grid = formats::SkyGrid::centred_on({150, -30}, {side, side}, simulated_pixel_arcsec);
        auto file = fmt::output_file(list);
        file.print("ra,dec\n");
        Random random(1);
        const auto last = static_cast<double>(side - 1);
        for (std::size_t k = 0; k < count; ++k) {
            const formats::SkyPosition at = grid.position_at({random.uniform(0, last), random.uniform(0, last)});
            file.print("{},{}\n", at.ra_deg, at.dec_deg);
        }
    }
    const Timing positions =
        run.command({"classify positions in those cubes", static_cast<double>(count)},
                    {"classify", folder, "--positions", list, "-o", run.scratch("positions.fits")});
    run.figure("time of the positions over that of the maps", positions.wall_s / maps.wall_s, {.at_most = 1});
    std::filesystem::remove_all(folder);

    const long larger = std::lround(static_cast<double>(side) * std::sqrt(10));
    const std::string large_folder = field_of_side(run, larger);
    const Timing large = time_maps(run, large_folder, larger);
    std::filesystem::remove_all(large_folder);
    run.figure("time of ten times the pixels", large.wall_s / maps.wall_s, {.at_most = 11});
    run.figure("peak memory of those maps (MB)", large.peak_mb, {.at_most = 2000});
});

}  // namespace
}  // namespace verdet::bench
