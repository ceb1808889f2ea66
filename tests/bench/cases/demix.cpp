#include "core/advice/adviser_file.h"
#include "core/common/random.h"
#include "core/demix/simulator.h"
#include "tests/bench/harness/process.h"

namespace verdet::bench {
namespace {

const Case demix_commands("demix/commands", [](const Run& run) {
    const std::size_t count = std::max(run.scaled(demix::paper_example_count), demix::fewest_examples);
    const std::string data = run.scratch("demix.h5");
    const std::string size = std::to_string(count);
    run.command({"demix simulate -n " + size, static_cast<double>(count), "observations", 60},
                {"demix", "simulate", "-n", size, "-o", data});
    run.command({"demix train, cross-validated"}, {"demix", "train", data, "-o", run.scratch("demix.json")});
    run.command({"demix evaluate"}, {"demix", "evaluate", data});
    for (const std::string mhz : {"150", "120,168"}) {
        run.command({"demix advise, 8 hours at " + mhz + " MHz"},
                    {"demix", "advise", "--ra", "231", "--dec", "30", "--time", "2015-08-13T14:00:00", "--freq-mhz",
                     mhz, "--duration", "28800"});
    }
});

// Both sides run on one thread, on the same observations. The search is given its visibilities and models for free.
const Case demix_advice("demix/advice", [](const Run& run) {
    const std::vector<demix::Observation> observations = demix::sample_observations(run.scaled(100));
    const auto count = static_cast<double>(observations.size());
    Timing search;
    Random random(1);
    for (const demix::Observation& observation : observations) {
        const auto simulation = simulate(observation, built_in_array(observation.antenna()), {}, random);
        search.wall_s += time_call([&] { demix::search(simulation.intervals); }).wall_s;
    }
    run.record({"search of 32 subsets", count, "observations"}, search);

    constexpr int rounds = 100;
    const demix::Adviser& adviser = shipped_advisers()[demix::Policy::tsk];
    const Timing advice = run.time({"advice, from coordinates to probabilities", rounds * count, "observations"}, [&] {
        for (int round = 0; round < rounds; ++round)
            for (const demix::Observation& observation : observations) adviser.advise(observation);
    });
    run.figure("  advice over search", rounds * search.wall_s / advice.wall_s, {.at_least = 1000});
});

}  // namespace
}  // namespace verdet::bench
