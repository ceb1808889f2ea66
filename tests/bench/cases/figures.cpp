#include <fmt/core.h>

#include "tests/bench/harness/process.h"
#include "tests/support/paths.h"

namespace verdet::bench {
namespace {

const Case figures_command("commands/figures", [](const Run& run) {
    const std::size_t many = run.scaled(200);
    for (const auto& [count, format] : {std::pair{std::size_t{1}, "pdf"}, {many, "pdf"}, {many, "png"}}) {
        run.record({fmt::format("verdet --figures, {} as {}", count, format), static_cast<double>(count), "figures",
                    count > 1 ? 0.06 * static_cast<double>(count) : undefined},
                   run_process({test::program_path("verdet"), "--figures", run.scratch("figures"), "--format", format,
                                run.simulated(count)},
                               run.scratch("standard_output")));
    }
});

}  // namespace
}  // namespace verdet::bench
