#pragma once

#include <gmock/gmock.h>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <filesystem>

#include "core/spectra/table.h"

namespace verdet::test {

struct Outcome {
    int status = -1;  ///< −1 after a crash or a hang.
    std::string out;
    std::string err;

    /// Standard output, a line an object.
    std::vector<nlohmann::json> json_lines() const;
};

/// Runs the real verdet-cli, in a folder and with a cache of the test's own.
class Cli : public testing::Test {
protected:
    Outcome run(const std::vector<std::string>& arguments) const;
    Outcome run_program(const std::filesystem::path& program, const std::vector<std::string>& arguments) const;
    /// Expects success, and returns standard output.
    std::string output_of(const std::vector<std::string>& arguments) const;
    /// The same, read as CSV.
    Table table_of(const std::vector<std::string>& arguments) const;

    std::filesystem::path path(const std::string& name) const;
    std::string contents(const std::string& name) const;
    /// These return `name`.
    std::string write(const std::string& name, std::string_view bytes) const;
    std::string simulate(const std::string& name, int sources, const char* preset = "possum") const;
    /// RM-Tools' seven columns for thin screens, each of 10% polarisation, at a S/N of about 100.
    std::string write_spectrum(const std::string& name, const std::vector<double>& depths_rad_m2) const;

private:
    QTemporaryDir folder_;
};

}  // namespace verdet::test
