#include <fmt/core.h>

#include <chrono>

#include "core/analysis/open_survey.h"
#include "tests/bench/harness/process.h"
#include "tests/support/paths.h"

namespace verdet::bench {
namespace {

const Case classify_survey("classify/survey", [](const Run& run) {
    const std::size_t many = run.scaled(100'000);
    const std::size_t few = run.scaled(10'000);
    const auto classify = [&](std::size_t sources, const char* threads) {
        return run.command(
            {fmt::format("classify {} POSSUM spectra, {} thread(s)", sources, threads), static_cast<double>(sources)},
            {"classify", run.simulated(sources), "--threads", threads, "-o", run.scratch("table.csv")});
    };
    const Timing small = classify(few, "2");
    const Timing serial = classify(many, "1");
    const Timing large = classify(many, "2");
    run.figure("  two threads over one", serial.wall_s / large.wall_s, {.at_least = 1.8});
    run.figure("  time for ten times the sources", large.wall_s / small.wall_s, {.at_most = 11});
    run.figure("  bytes of memory for each further source",
               (large.peak_mb - small.peak_mb) * 1024 * 1024 / static_cast<double>(many - few), {.at_most = 1000});

    const double rate = static_cast<double>(many) / large.wall_s;
    if (const auto peer = run.peer_rate("batched_synthesis")) {
        run.figure("  the peer's batched synthesis alone, sources/s", *peer);
        run.figure("  classify over that", rate / *peer, {.at_least = 1});
        run.figure("  classify over the peer's whole pipeline",
                   rate / run.peer_rate("rmsynth1d_and_rmclean1d").value_or(undefined), {.at_least = 3000});
    }
});

const Case classify_bands("classify/bands", [](const Run& run) {
    struct Shape {
        double low_mhz, high_mhz;
        std::size_t channels, sources;
    };
    for (const auto& [low_mhz, high_mhz, channels, sources] :
         {Shape{900, 1670, 15, 50'000}, Shape{700, 1800, 900, 5000}, Shape{120, 168, 480, 10'000},
          Shape{120, 168, 5000, 1000}, Shape{1100, 3100, 5000, 500}, Shape{4000, 8000, 288, 10'000}}) {
        const std::size_t count = run.scaled(sources);
        run.command(
            {fmt::format("classify {} channels, {}-{} MHz", channels, low_mhz, high_mhz), static_cast<double>(count)},
            {"classify", run.simulated(count, even_band(low_mhz * 1e6, high_mhz * 1e6, channels))});
    }
});

const Case classify_brightness("classify/brightness", [](const Run& run) {
    const BandPtr band = faraday::band_of(faraday::Preset::possum);
    for (const double snr : {0.0, 10.0, 100'000.0}) {
        std::vector<Spectrum> spectra(run.scaled(5000));
        for (std::size_t k = 0; k < spectra.size(); ++k) {
            Random random(1, k);
            const double depth_rad_m2 = random.uniform(-400, 400);
            const faraday::Scene scene{
                {{snr > 0 ? 0.07 : 0, depth_rad_m2}, {snr > 0 ? 0.03 : 0, depth_rad_m2 + random.uniform(20, 200)}},
                1,
                -0.7,
                0.1 * std::sqrt(band->size()) / std::max(snr, 10.0)};
            spectra[k] = faraday::observe(scene, band, random);
        }
        const formats::Survey survey(std::move(spectra));
        run.time({fmt::format("classify in memory, two screens at S/N {}", snr), static_cast<double>(survey.size())},
                 [&] { classify(survey); });
    }
});

const Case classify_cancel("classify/cancel", [](const Run& run) {
    const std::filesystem::path path = run.simulated(1000, even_band(120e6, 168e6, 5000));
    std::stop_source stop;
    std::chrono::steady_clock::time_point asked;
    const auto sink = [&](const ResultBlock&) {
        if (stop.request_stop()) asked = std::chrono::steady_clock::now();
    };
    try {
        OpenSurvey(formats::Survey::open({&path, 1})).run(sink, {stop.get_token()});
    } catch (const Cancelled&) {
        run.record({.name = "cancel a run on 5000 LOFAR channels", .budget_s = 0.2},
                   {std::chrono::duration<double>(std::chrono::steady_clock::now() - asked).count()});
    }
});

const Case classify_models("classify/models", [](const Run& run) {
    const std::size_t count = run.scaled(10'000);
    const std::string input = run.simulated(count);
    for (const char* kind : {"lr", "xgb", "tsk", "mlp"}) {
        run.command({fmt::format("classify --classifier {}", kind), static_cast<double>(count)},
                    {"classify", input, "--classifier", kind});
    }
    const std::vector<std::string> first_use{test::program_path("verdet-cli"), "classify", run.simulated(1), "--model",
                                             "paper"};
    run.record({"classify --model paper, first use of a band"}, run_process(first_use, run.scratch("first_use.csv")));
    run.command({"classify --model paper", static_cast<double>(count)}, {"classify", input, "--model", "paper"});
});

}  // namespace
}  // namespace verdet::bench
