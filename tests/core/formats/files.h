#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QTemporaryDir>

#include "core/formats/spectra_set.h"

namespace verdet::formats {

/// A test with a folder of its own.
class WithFiles : public testing::Test {
protected:
    std::filesystem::path path(std::string_view name) const { return to_path(folder_.path()) / name; }
    std::filesystem::path put(std::string_view name, std::string_view bytes) const;

private:
    QTemporaryDir folder_;
};

std::string bytes_of(const std::filesystem::path& path);

std::unique_ptr<SpectraSet> open_one(const std::filesystem::path& path, const ReadOptions& options = {});

/// All the spectra of a file, which must give no problem.
std::vector<Spectrum> spectra_in(const std::filesystem::path& path, const ReadOptions& options = {});

/// The problem that opening and reading a file gives. There must be just one.
FormatError problem_with(const std::filesystem::path& path, const ReadOptions& options = {});

/// The error that a call throws.
FormatError error_of(const std::function<void()>& call);

/// Equal to a float's precision, or both undefined.
void expect_values(std::span<const float> found, std::span<const float> expected);
void expect_same_channels(const Spectrum& found, const Spectrum& expected);

/// What make_inputs.py writes in every format: three sources of twelve channels.
Spectrum reference_spectrum(std::size_t source);

/// Runs a script of this folder with the system's Python, and expects it to succeed.
void run_python(std::string_view script, const std::filesystem::path& folder);

/// A file that make_inputs.py wrote, with Astropy or h5py. The script runs on first use.
std::filesystem::path foreign(std::string_view name);

}  // namespace verdet::formats
