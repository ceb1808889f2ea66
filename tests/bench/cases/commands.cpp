#include <fmt/core.h>

#include "core/analysis/classify.h"
#include "core/formats/output_file.h"
#include "tests/bench/harness/bench.h"
#include "tests/bench/harness/vetter.h"

namespace verdet::bench {
namespace {

const Case measure_command("commands/measure", [](const Run& run) {
    const std::size_t count = run.scaled(10'000);
    run.command({"measure", static_cast<double>(count)}, {"measure", run.simulated(count)});
    run.command({"measure --as-given", static_cast<double>(count)}, {"measure", run.simulated(count), "--as-given"});
    const Timing arrays = run.command({"measure -o", static_cast<double>(count)},
                                      {"measure", run.simulated(count), "-o", run.scratch("curves.h5")});
    run.command({"measure -o, one source"}, {"measure", run.simulated(1), "-o", run.scratch("curves.h5")});
    if (const auto peer = run.peer_rate("batched_synthesis")) {
        run.figure("measure -o over RM-Tools' batched synthesis", static_cast<double>(count) / arrays.wall_s / *peer,
                   {.at_least = 2});
    }
});

const Case instrument_command("commands/instrument", [](const Run& run) {
    for (const std::size_t count : {std::size_t{300}, run.scaled(30'000)}) {
        const std::string input = run.scratch("published.h5");
        const auto work = [&](const char* what) {
            return Work{fmt::format("{}, {}", what, count), static_cast<double>(count)};
        };
        run.command(work("simulate published shapes, typical telescope"),
                    {"simulate", "--preset", "possum", "--shapes", "published", "--telescope", "typical", "-n",
                     std::to_string(count), "-o", input});
        run.command({work("  instrument").name}, {"instrument", input});
        run.command(work("  classify, learning the telescope"), {"classify", input});
        run.command(work("  classify --instrument typical"), {"classify", input, "--instrument", "typical"});
    }
});

const Case band_commands("commands/bands", [](const Run& run) {
    for (const std::size_t count : {std::size_t{1}, run.scaled(10'000)}) {
        const std::string input = run.simulated(count), catalogue = run.scratch("foregrounds.csv");
        const auto classify = [&](const char* what, std::vector<std::string> options) {
            options.insert(options.begin(), {"classify", input});
            run.command({fmt::format("classify {} {}", count, what), static_cast<double>(count)}, options);
        };
        classify("-o", {"-o", catalogue});
        classify("--subtract-rm VALUE", {"--subtract-rm", "1.7"});
        classify("--catalogue", {"--catalogue", catalogue});
        classify("--catalogue --subtract-rm COLUMN", {"--catalogue", catalogue, "--subtract-rm", "cat_true_rm"});
        classify("--join, 288 and 144 channels", {run.simulated(count, even_band(1300e6, 1440e6, 144)), "--join"});
    }
});

const Case posterior_commands("commands/posteriors", [](const Run& run) {
    for (const std::size_t count : {std::size_t{1}, run.scaled(4)}) {
        for (const char* option : {"--posterior", "--search"}) {
            run.command({fmt::format("fit {} on {}", option, count), static_cast<double>(count)},
                        {"fit", run.simulated(count), option});
        }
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

const Case train_labels("commands/labels", [](const Run& run) {
    for (const auto& [sources, labels] :
         {std::pair<std::size_t, std::size_t>{300, 20}, {run.scaled(10'000), run.scaled(1000)}}) {
        const std::filesystem::path input = run.simulated(sources), list = run.scratch("labels.csv");
        const Results results = classify(formats::Survey::open({&input, 1}).slice(0, labels));
        std::string text = "name,label\n";
        for (std::size_t row = 0; row < labels; ++row)
            text += results[row].name + (is_strongly_complex(results[row]) ? ",complex\n" : ",simple\n");
        formats::write_file(list, text);
        run.command({fmt::format("train --labels, {} among {} sources", labels, sources)},
                    {"train", "--like", input, "--labels", list, "-o", run.scratch("model.json")});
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
