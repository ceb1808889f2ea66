#include "tests/bench/harness/process.h"
#include "tests/support/paths.h"

namespace verdet::bench {
namespace {

const Case figures_command("commands/figures", [](const Run& run) {
    const std::size_t count = run.scaled(1000);
    for (const std::string format : {"pdf", "png"}) {
        run.record({"verdet --figures, as " + format, static_cast<double>(count), "figures",
                    0.06 * static_cast<double>(count)},
                   run_process({test::program_path("verdet"), "--figures", run.scratch("figures"), "--format", format,
                                run.simulated(count)},
                               run.scratch("standard_output")));
    }
});

}  // namespace
}  // namespace verdet::bench
