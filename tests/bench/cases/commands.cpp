#include <fmt/core.h>

#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

const Case measure_command("commands/measure", [](const Run& run) {
    const std::size_t count = run.scaled(10'000);
    run.command({"measure", static_cast<double>(count)}, {"measure", run.simulated(count)});
    run.command({"measure --as-given", static_cast<double>(count)}, {"measure", run.simulated(count), "--as-given"});
    const Timing arrays = run.command({"measure -o", static_cast<double>(count)},
                                      {"measure", run.simulated(count), "-o", run.scratch("curves.h5")});
    std::filesystem::remove(run.scratch("curves.h5"));
    if (const auto peer = run.peer_rate("batched_synthesis")) {
        run.figure("measure -o over RM-Tools' batched synthesis", static_cast<double>(count) / arrays.wall_s / *peer,
                   {.at_least = 2});
    }
});

const Case simulate_command("commands/simulate", [](const Run& run) {
    const std::size_t count = run.scaled(10'000);
    for (const char* preset : {"askap", "atca", "possum", "lotss"}) {
        run.command({fmt::format("simulate --preset {}", preset), static_cast<double>(count)},
                    {"simulate", "--preset", preset, "-n", std::to_string(count), "-o", run.scratch("simulated.h5")});
    }
});

const Case train_command("commands/train", [](const Run& run) {
    const std::size_t count = std::max<std::size_t>(1000, run.scaled(100'000));
    for (const auto& [preset, features] : {std::pair{"possum", "evidence"}, std::pair{"askap", "paper"}}) {
        run.command({fmt::format("train --preset {} --features {} -n {}", preset, features, count),
                     static_cast<double>(count), "sources", 20},
                    {"train", "--preset", preset, "--features", features, "-n", std::to_string(count), "-o",
                     run.scratch("model.json")});
    }
});

const Case merge_command("commands/merge", [](const Run& run) {
    const std::size_t count = run.scaled(100'000);
    std::vector<std::string> merge{"merge", "-o", run.scratch("merged.fits")};
    for (const int part : {1, 2}) {
        merge.push_back(run.scratch(fmt::format("part{}.fits", part)));
        run.command({fmt::format("classify --shard {}/2", part), static_cast<double>(count) / 2},
                    {"classify", run.simulated(count), "--shard", fmt::format("{}/2", part), "-o", merge.back()});
    }
    run.command({"merge", static_cast<double>(count)}, merge);
});

}  // namespace
}  // namespace verdet::bench
