#include <fmt/core.h>

#include "core/faraday/presets.h"
#include "core/faraday/qu_fit/qu_fit.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

const Case qu_fit_kernel("qu_fit/ten_models", [](const Run& run) {
    const std::vector<faraday::Screen> screens{{0.1, 40, 0.3, 3}, {0.04, -70, 1, 0, 20}};
    for (const std::size_t channels : {15, 288, 900, 5000}) {
        for (const double snr : {10.0, 300.0, 1e5}) {
            Random random(1);
            const double noise_jy = 0.1 * std::sqrt(static_cast<double>(channels)) / snr;
            const auto seen = faraday::inspect(
                faraday::observe({screens, 1, -0.7, noise_jy}, even_band(800e6, 1087e6, channels), random));
            run.time({fmt::format("all ten QU models, {} channels, S/N {}", channels, snr), 1, "sources",
                      channels <= 288 ? 0.1 : undefined},
                     [&] { faraday::fit_qu(seen); });
        }
    }
});

const Case qu_posterior_kernel("qu_fit/posteriors", [](const Run& run) {
    const std::vector<faraday::Screen> screens{{0.1, 40, 0.3, 3}, {0.04, -70, 1, 0, 20}};
    Random random(1);
    const auto seen =
        faraday::inspect(faraday::observe({screens, 1, -0.7, 0.017}, even_band(800e6, 1087e6, 288), random));
    for (const char* name : {"m1", "m2", "m11", "thin+turbulent+slab+super_gaussian"}) {
        const auto model = std::get<faraday::QuModel>(faraday::parse_qu_model(name));
        run.time(
            {fmt::format("the posterior of {}", name), 1, "sources", model.components.size() == 4 ? 10 : undefined},
            [&] { faraday::fit_qu(seen, {.models = {model}, .posterior = true}); });
    }
});

const Case fit_command("commands/fit", [](const Run& run) {
    const std::size_t count = run.scaled(200);
    run.command({"fit", static_cast<double>(count)}, {"fit", run.simulated(count)});
    run.command({"fit, one source", 1, "sources", 0.1}, {"fit", run.simulated(1)});
});

const Case explain_command("commands/explain", [](const Run& run) {
    for (const char* classifier : {"lr", "xgb", "tsk", "mlp"}) {
        run.command({fmt::format("explain --classifier {}", classifier), 1},
                    {"explain", run.simulated(1), "--classifier", classifier});
    }
});

}  // namespace
}  // namespace verdet::bench
