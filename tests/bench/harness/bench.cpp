#include "tests/bench/harness/bench.h"

#include <fmt/core.h>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QProcess>

#include <algorithm>

#include "core/faraday/presets.h"
#include "core/models/simulate.h"
#include "tests/bench/harness/process.h"
#include "tests/bench/harness/report.h"
#include "tests/support/paths.h"

namespace verdet::bench {
namespace {

constexpr int most_repeats = 3;
constexpr double repeat_within_s = 1.5;
constexpr std::size_t peer_sources = 10'000;
/// No model was trained on it.
constexpr std::uint64_t bench_seed = 20'260'101;

Timing best_of(const std::function<Timing()>& attempt) {
    Timing best = attempt();
    double spent_s = best.wall_s;
    for (int repeat = 1; repeat < most_repeats && spent_s < repeat_within_s; ++repeat) {
        const Timing next = attempt();
        spent_s += next.wall_s;
        if (next.wall_s < best.wall_s) best = next;
    }
    return best;
}

Timing printed(const Work& work, const Timing& timing) {
    print_timing(work, timing);
    return timing;
}

}  // namespace

Timing Run::time(const Work& work, const std::function<void()>& call) const {
    return printed(work, best_of([&] { return time_call(call); }));
}

Timing Run::time_once(const Work& work, const std::function<void()>& call) const {
    return printed(work, time_call(call));
}

Timing Run::command(const Work& work, const std::vector<std::string>& arguments) const {
    std::vector<std::string> line{test::program_path("verdet-cli")};
    line.insert(line.end(), arguments.begin(), arguments.end());
    return printed(work, best_of([&] { return run_process(line, scratch("standard_output")); }));
}

Timing Run::python(const Work& work, const std::string& function, const std::filesystem::path& input,
                   const std::string& keywords) const {
    run_process({"/usr/bin/python3", "-B", test::source_path("tests/bench/cases/time_python.py"),
                 test::program_path("../python"), function, keywords, input},
                scratch("seconds"));
    return printed(work, {std::stod(file_text(scratch("seconds")))});
}

void Run::record(const Work& work, const Timing& timing) const { print_timing(work, timing); }

void Run::figure(const std::string& name, double value, Target target) const { print_figure(name, value, target); }

std::size_t Run::scaled(std::size_t count) const {
    return std::max<std::size_t>(1, static_cast<std::size_t>(scale_ * static_cast<double>(count)));
}

std::filesystem::path Run::simulated(std::size_t sources, BandPtr band) const {
    if (!band) band = faraday::band_of(faraday::Preset::possum);
    std::filesystem::path path = scratch(
        fmt::format("{}x{}_{:.0f}_{:.0f}.h5", sources, band->size(), band->freq_hz.front(), band->freq_hz.back()));
    if (!std::filesystem::exists(path)) {
        write_simulation(path, {faraday::Population::survey, band, bench_seed}, sources);
    }
    return path;
}

std::optional<double> Run::peer_rate(const std::string& key) const {
    if (peer_command_.empty()) return std::nullopt;
    const std::filesystem::path answer = scratch("peer.json");
    if (!std::filesystem::exists(answer)) {
        std::vector<std::string> line;
        for (const QString& word : QProcess::splitCommand(QString::fromStdString(peer_command_))) {
            line.push_back(word.toStdString());
        }
        line.push_back(simulated(peer_sources));
        run_process(line, answer);
    }
    const QJsonDocument rates = QJsonDocument::fromJson(QByteArray::fromStdString(file_text(answer)));
    const QJsonValue rate = rates[QString::fromStdString(key)];
    if (rates.object().isEmpty()) throw std::runtime_error("The peer's command printed no rates");
    return rate.isDouble() ? std::optional(rate.toDouble()) : std::nullopt;
}

}  // namespace verdet::bench
