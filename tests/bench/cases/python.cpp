#include "tests/bench/harness/process.h"
#include "tests/support/paths.h"

namespace verdet::bench {
namespace {

const Case python_calls("commands/python", [](const Run& run) {
    const auto time_in_python = [&](const char* function, std::size_t count) {
        run_process({"/usr/bin/python3", "-B", test::source_path("tests/bench/cases/time_python.py"),
                     test::program_path("../python"), function, run.simulated(count)},
                    run.scratch("seconds"));
        const Timing timing{std::stod(file_text(run.scratch("seconds")))};
        run.record({std::string("verdet.") + function + ", from arrays", static_cast<double>(count)}, timing);
        return timing.wall_s;
    };
    const std::size_t many = run.scaled(100'000);
    const Timing command = run.command({"classify -o", static_cast<double>(many)},
                                       {"classify", run.simulated(many), "-o", run.scratch("table.fits")});
    run.figure("verdet.classify's time over the command's", time_in_python("classify", many) / command.wall_s,
               {.at_most = 1});

    const std::size_t count = run.scaled(10'000);
    const double rate = static_cast<double>(count) / time_in_python("synthesise", count);
    if (const auto peer = run.peer_rate("batched_synthesis"))
        run.figure("verdet.synthesise over RM-Tools' batched synthesis", rate / *peer, {.at_least = 20});
});

}  // namespace
}  // namespace verdet::bench
