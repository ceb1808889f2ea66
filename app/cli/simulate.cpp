#include "core/models/simulate.h"

#include "app/cli/band_options.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/formats/limits.h"
#include "core/formats/table_io.h"

namespace verdet::cli {
namespace {

struct SimulateCommand {
    BandOptions bands;
    std::uint64_t count = 0;
    std::uint64_t seed = 1;
    faraday::Telescope telescope = faraday::Telescope::ideal;
    bool published = false;
    std::filesystem::path output;

    Exit run() const {
        if (formats::table_format(output) != formats::TableFormat::hdf5) {
            throw UsageError(Text::tr("The name of the output must end in .h5."));
        }
        const bool demo = bands.preset == faraday::Preset::demo;
        if (count == 0 && !demo) throw UsageError(Text::tr("Give the number of sources with -n."));
        const auto [band, origin] = bands.choose();
        auto population = bands.preset ? faraday::population_of(*bands.preset) : faraday::Population::survey;
        if (population != faraday::Population::survey && (published || telescope != faraday::Telescope::ideal))
            throw UsageError(Text::tr("This preset has its own sources and telescope. Use possum, lotss or --like."));
        if (published) population = faraday::Population::published;
        write_simulation(output, {population, band, seed, telescope}, count == 0 ? demo_sources : count,
                         Progress(Text::tr("Simulating")).control());
        return Exit::done;
    }
};

}  // namespace

void add_simulate(Command& program) {
    const auto job = std::make_shared<SimulateCommand>();
    Command command = program.add_command("simulate", Text::tr("Write simulated spectra, with their truth, as HDF5."),
                                          [job] { return job->run(); });
    job->bands.add_to(command, false);
    command.add("-n,--sources", "N", Text::tr("The number of sources."), job->count, {1, formats::limits::sources});
    command.add_choice("--shapes", {"mix", "published"},
                       Text::tr("The survey mix (the default), or sources shaped as published fits find them."),
                       [job](std::size_t word) { job->published = word == 1; });
    command.add_choice("--telescope", {"ideal", "good", "typical", "poor"},
                       Text::tr("How large the telescope's errors are. The default is ideal."),
                       [job](std::size_t word) { job->telescope = faraday::all_telescopes[word]; });
    command.add("--seed", "S", Text::tr("The same seed gives the same sources. The default is 1."), job->seed);
    command.add("-o,--output", "OUT.h5", Text::tr("The file to write."), job->output).required();
}

}  // namespace verdet::cli
