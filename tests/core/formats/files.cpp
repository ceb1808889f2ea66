#include "tests/core/formats/files.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <fstream>
#include <sstream>

#include "core/formats/spectra/reading.h"
#include "tests/support/paths.h"

namespace verdet::formats {

std::filesystem::path WithFiles::put(std::string_view name, std::string_view bytes) const {
    create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string bytes_of(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::unique_ptr<SpectraSet> open_one(const std::filesystem::path& path, const ReadOptions& options) {
    return std::make_unique<SpectraSet>(std::span(&path, 1), options);
}

std::vector<Spectrum> spectra_in(const std::filesystem::path& path, const ReadOptions& options) {
    const auto set = open_one(path, options);
    std::vector<Spectrum> spectra = set->read(0, set->size());
    for (const FormatError& problem : set->problems()) ADD_FAILURE() << problem.what();
    return spectra;
}

FormatError problem_with(const std::filesystem::path& path, const ReadOptions& options) {
    const auto set = open_one(path, options);
    set->read(0, set->size());
    EXPECT_EQ(set->problems().size(), 1) << path;
    return set->problems().at(0);
}

FormatError error_of(const std::function<void()>& call) {
    try {
        call();
    } catch (const FormatError& error) {
        return error;
    }
    throw std::logic_error("the call did not fail");
}

void expect_values(std::span<const float> found, std::span<const float> expected) {
    EXPECT_THAT(std::vector(found.begin(), found.end()),
                testing::Pointwise(testing::NanSensitiveFloatEq(), std::vector(expected.begin(), expected.end())));
}

void expect_same_channels(const Spectrum& found, const Spectrum& expected) {
    EXPECT_THAT(found.band->freq_hz, testing::Pointwise(testing::DoubleEq(), expected.band->freq_hz));
    for (const FluxArray& array : flux_arrays()) {
        SCOPED_TRACE(role_word(array.role));
        expect_values(found.*array.view, expected.*array.view);
    }
}

Spectrum reference_spectrum(std::size_t source) {
    SpectrumColumns columns;
    for (int channel = 0; channel < 12; ++channel) {
        columns.freq_hz.push_back(800e6 + 4e6 * channel);
        float value = static_cast<float>(source) / 8 + static_cast<float>(channel) / 256;
        for (auto* values : {&columns.i, &columns.q, &columns.u, &columns.di, &columns.dq, &columns.du})
            values->push_back(++value);
    }
    columns.q[5] = undefined;
    Spectrum spectrum = make_spectrum("src" + std::to_string(source), std::move(columns));
    spectrum.ra_deg = 10 + static_cast<double>(source);
    spectrum.dec_deg = -20 - static_cast<double>(source);
    return spectrum;
}

void run_python(std::string_view script, const std::filesystem::path& folder) {
    // QProcess starts its child in a way that stops ThreadSanitizer from following this thread.
    std::array<std::string, 4> words{"/usr/bin/python3", "-B", test::source_path("tests/core/formats") / script,
                                     folder};
    const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(), nullptr};
    pid_t python = 0;
    ASSERT_EQ(posix_spawn(&python, arguments[0], nullptr, nullptr, arguments.data(), environ), 0);
    int status = -1;
    waitpid(python, &status, 0);
    EXPECT_EQ(status, 0) << script;
}

std::filesystem::path foreign(std::string_view name) {
    static const QTemporaryDir folder;
    const std::filesystem::path path = to_path(folder.path());
    if (is_empty(path)) run_python("make_inputs.py", path);
    return path / name;
}

}  // namespace verdet::formats
