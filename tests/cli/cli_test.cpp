#include "tests/cli/cli_test.h"

#include <QFile>
#include <QProcess>

#include <sstream>

#include "core/faraday/simulator.h"
#include "core/formats/error.h"
#include "core/formats/output_file.h"
#include "core/formats/table_io.h"
#include "tests/support/paths.h"
#include "tests/support/patience.h"

namespace verdet::test {

std::vector<nlohmann::json> Outcome::json_lines() const {
    std::vector<nlohmann::json> objects;
    std::istringstream lines(out);
    for (std::string line; std::getline(lines, line);) objects.push_back(nlohmann::json::parse(line));
    return objects;
}

Outcome Cli::run_program(const std::filesystem::path& program, const std::vector<std::string>& arguments) const {
    QStringList words;
    for (const std::string& argument : arguments) words.append(QString::fromStdString(argument));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CACHE_HOME", folder_.filePath("cache"));
    environment.insert("LANGUAGE", "en");

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(formats::to_qstring(program), words);
    const bool ended = process.waitForFinished(patience_ms) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Outcome Cli::run(const std::vector<std::string>& arguments) const {
    return run_program(program_path("verdet-cli"), arguments);
}

std::string Cli::output_of(const std::vector<std::string>& arguments) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
}

Table Cli::table_of(const std::vector<std::string>& arguments) const {
    const std::vector<std::string> text_columns{"name", "flags"};
    return formats::read_table(path(write("printed.csv", output_of(arguments))), text_columns).table;
}

std::filesystem::path Cli::path(const std::string& name) const { return formats::to_path(folder_.path()) / name; }

std::string Cli::contents(const std::string& name) const {
    QFile file(path(name));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name;
    return file.readAll().toStdString();
}

std::string Cli::write(const std::string& name, std::string_view bytes) const {
    formats::write_file(path(name), bytes);
    return name;
}

std::string Cli::simulate(const std::string& name, int sources, const char* preset) const {
    output_of({"simulate", "--preset", preset, "-n", std::to_string(sources), "--seed", "42", "-o", name});
    return name;
}

std::string Cli::write_spectrum(const std::string& name, const std::vector<double>& depths_rad_m2) const {
    faraday::Scene scene{.spectral_index = -0.7, .noise_jy = 0.01};
    for (const double depth : depths_rad_m2) scene.screens.push_back({.amplitude = 0.1, .depth_rad_m2 = depth});
    Random random(1);
    const Spectrum spectrum = faraday::observe(scene, even_band(800e6, 1087e6, 100), random);
    std::ostringstream text;
    text.precision(10);
    for (std::size_t k = 0; k < spectrum.size(); ++k) {
        text << spectrum.band->freq_hz[k];
        for (const auto values : {spectrum.i, spectrum.q, spectrum.u, spectrum.di, spectrum.dq, spectrum.du}) {
            text << ' ' << values[k];
        }
        text << '\n';
    }
    return write(name, text.str());
}

}  // namespace verdet::test
