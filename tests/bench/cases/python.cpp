#include <fmt/core.h>

#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

const Case python_calls("commands/python", [](const Run& run) {
    const auto call = [&](const char* function, std::size_t count, const std::string& keywords = "{}") {
        const Work work{fmt::format("verdet.{} on {}{}", function, count, keywords == "{}" ? "" : ", " + keywords),
                        static_cast<double>(count)};
        return run.python(work, function, run.simulated(count), keywords).wall_s;
    };
    for (const char* function : {"classify", "synthesise", "measure", "curves", "explain", "fit"}) call(function, 1);

    const std::size_t many = run.scaled(100'000);
    const Timing command = run.command({"classify -o", static_cast<double>(many)},
                                       {"classify", run.simulated(many), "-o", run.scratch("table.fits")});
    run.figure("  verdet.classify's time over the command's", call("classify", many) / command.wall_s, {.at_most = 1});
    call("instrument", 300);
    call("instrument", many);

    const std::size_t count = run.scaled(10'000);
    const double rate = static_cast<double>(count) / call("synthesise", count);
    if (const auto peer = run.peer_rate("batched_synthesis"))
        run.figure("  over RM-Tools' batched synthesis", rate / *peer, {.at_least = 20});
    call("classify", count, R"({"subtract_rm": 1.7})");
    call("measure", count);
    call("fit", run.scaled(100));
    for (const std::size_t sources : {std::size_t{1}, run.scaled(4)}) {
        call("fit", sources, R"({"posterior": true})");
        call("fit", sources, R"({"search": true})");
    }
});

}  // namespace
}  // namespace verdet::bench
