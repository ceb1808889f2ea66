#include "core/models/simulate.h"

#include "app/cli/band_options.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/formats/limits.h"
#include "core/formats/table_io.h"
#include "core/models/simulate_field.h"

namespace verdet::cli {
namespace {

struct SimulateCommand {
    BandOptions bands;
    std::uint64_t count = 0;
    std::uint64_t seed = 1;
    faraday::Telescope telescope = faraday::Telescope::ideal;
    bool published = false;
    std::filesystem::path output;

    std::uint64_t side_pixels = 0, channels = 0;
    double beam_arcsec = 0, diffuse_share = undefined;

    Exit write_cubes() const {
        faraday::FieldRecipe recipe{.seed = seed, .sources = count};
        if (side_pixels > 0) recipe.side_pixels = static_cast<long>(side_pixels);
        if (channels > 0) recipe.band = even_band(recipe.band->freq_hz.front(), recipe.band->freq_hz.back(), channels);
        if (beam_arcsec > 0) recipe.beam_pixels = beam_arcsec / simulated_pixel_arcsec;
        if (diffuse_share >= 0) recipe.diffuse_share = diffuse_share;
        write_field(output, recipe, Progress(Text::tr("Simulating")).control());
        return Exit::done;
    }

    Exit run() const {
        if (bands.is_extra) return write_cubes();
        if (side_pixels + channels > 0 || beam_arcsec > 0 || diffuse_share >= 0)
            throw UsageError(Text::tr("--size, --channels, --beam and --diffuse need --preset field."));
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
    Command command = program.add_command(
        "simulate", Text::tr("Write simulated spectra as HDF5, or a simulated field as cubes, with their truth."),
        [job] { return job->run(); });
    job->bands.add_to(command, "field");
    command.add("-n,--sources", "N", Text::tr("The number of sources."), job->count, {1, formats::limits::sources});
    command.add_choice("--shapes", {"mix", "published"},
                       Text::tr("The survey mix (the default), or sources shaped as published fits find them."),
                       [job](std::size_t word) { job->published = word == 1; });
    command.add_choice("--telescope", {"ideal", "good", "typical", "poor"},
                       Text::tr("How large the telescope's errors are. The default is ideal."),
                       [job](std::size_t word) { job->telescope = faraday::all_telescopes[word]; });
    command.add("--seed", "S", Text::tr("The same seed gives the same sources. The default is 1."), job->seed);
    command.add("--size", "PIXELS", Text::tr("The side of a field, in pixels of 5 arcseconds. The default is 320."),
                job->side_pixels, {64, 8192});
    command.add("--channels", "N", Text::tr("The channels of a field, from 800 to 1088 MHz. The default is 120."),
                job->channels, {16, 4096});
    command.add("--beam", "ARCSEC", Text::tr("The beam of a field. The default is 20."), job->beam_arcsec, {10, 60});
    command.add("--diffuse", "SHARE", Text::tr("How much of a field has diffuse emission. The default is 0.15."),
                job->diffuse_share, {0, 1});
    command.add("-o,--output", "OUT", Text::tr("The .h5 file to write, or the folder for a field."), job->output)
        .required();
}

}  // namespace verdet::cli
