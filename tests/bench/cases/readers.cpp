#include <fmt/os.h>

#include "core/common/parallel.h"
#include "core/common/random.h"
#include "tests/bench/cases/input_files.h"
#include "tests/bench/harness/bench.h"

namespace verdet::bench {
namespace {

formats::Survey open_file(const std::filesystem::path& path, const formats::ReadOptions& options = {}) {
    return formats::Survey::open({&path, 1}, options);
}

void time_reading(const Run& run, const std::string& what, const std::filesystem::path& path, std::size_t sources,
                  const formats::ReadOptions& options = {}) {
    run.time({"read " + what, static_cast<double>(sources)}, [&] {
        const formats::Survey survey = open_file(path, options);
        parallel_blocks(survey.size(), 256,
                        [&](std::size_t first, std::size_t last) { survey.read(first, last - first, {}); });
        if (!survey.problems().empty()) throw std::runtime_error(survey.problems().front().what());
        if (survey.size() != sources) throw std::runtime_error("Some sources of " + what + " were not read.");
    });
}

const Case binary_readers("read/binary", [](const Run& run) {
    const std::size_t count = run.scaled(30'000);
    const std::filesystem::path hdf5 = run.simulated(count);
    const std::filesystem::path fits = run.scratch("spectra.fits");
    const auto classify = [&](const char* what, const std::filesystem::path& path) {
        return run.command({std::string("classify ") + what, static_cast<double>(count)}, {"classify", path}).wall_s;
    };
    time_reading(run, "HDF5", hdf5, count);
    const double hdf5_s = classify("HDF5", hdf5);

    write_polspectra_fits(fits, open_file(hdf5));
    time_reading(run, "PolSpectra FITS", fits, count);
    run.figure("  time over that of HDF5", classify("PolSpectra FITS", fits) / hdf5_s, {.at_most = 1.5});

    write_polspectra_fits(fits, open_file(hdf5), true);
    run.figure("  time over that of HDF5", classify("PolSpectra FITS, a channel list each", fits) / hdf5_s);

    const std::size_t few = run.scaled(3000);
    write_polspectra_fits(fits, open_file(hdf5).slice(0, few));
    gzip_file(fits, run.scratch("spectra.fits.gz"));
    time_reading(run, "PolSpectra FITS, gzipped", run.scratch("spectra.fits.gz"), few);
});

const Case text_readers("read/text", [](const Run& run) {
    const std::size_t count = run.scaled(2000);
    const formats::Survey survey = open_file(run.simulated(count));
    write_text_folder(run.scratch("texts"), survey);
    run.command({.name = "classify one text file, start to exit", .budget_s = 0.1},
                {"classify", run.scratch("texts") / (survey.name(0) + ".txt")});
    write_long_csv(run.scratch("long.csv"), survey);
    write_polspectra_votable(run.scratch("spectra.xml"), survey);
    for (const auto& [what, name] : {std::pair{"a folder of text files", "texts"},
                                     {"one long CSV table", "long.csv"},
                                     {"PolSpectra VOTable", "spectra.xml"}}) {
        time_reading(run, what, run.scratch(name), count);
        run.command({"  classify it", static_cast<double>(count)}, {"classify", run.scratch(name)});
    }
});

// More than is kept in memory, so that some of the files are parsed twice.
const Case large_folder("read/large-folder", [](const Run& run) {
    const std::size_t count = run.scaled(50'000);
    write_text_folder(run.scratch("many_texts"), open_file(run.simulated(count)));
    run.command({fmt::format("classify a folder of {} text files", count), static_cast<double>(count)},
                {"classify", run.scratch("many_texts")});
    std::filesystem::remove_all(run.scratch("many_texts"));
});

}  // namespace
}  // namespace verdet::bench
