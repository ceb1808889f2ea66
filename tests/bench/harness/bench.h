#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/common/constants.h"
#include "core/spectra/band.h"

namespace verdet::bench {

/// What a row of the table describes.
struct Work {
    std::string name;
    double items = 0;  ///< How many `unit` one call handles. With 0 the row has no rate.
    std::string unit = "sources";
    double budget_s = undefined;
};

struct Timing {
    double wall_s = 0;
    double cpu_s = undefined;
    double peak_mb = undefined;
};

struct Target {
    double at_least = undefined;
    double at_most = undefined;
};

/// What a case measures with. Each call but the last four prints a row.
class Run {
public:
    Run(std::filesystem::path scratch, double scale, std::string peer_command)
        : scratch_(std::move(scratch)), scale_(scale), peer_command_(std::move(peer_command)) {}

    /// The best of three calls, or of fewer when they are slow.
    Timing time(const Work& work, const std::function<void()>& call) const;
    /// For a call that cannot be repeated.
    Timing time_once(const Work& work, const std::function<void()>& call) const;
    /// verdet-cli from start to exit, as time() repeats it. Throws if it fails.
    Timing command(const Work& work, const std::vector<std::string>& arguments) const;
    /// A function of the Python module, on the arrays of a file of spectra or on a project. `keywords` is JSON.
    Timing python(const Work& work, const std::string& function, const std::filesystem::path& input,
                  const std::string& keywords = "{}") const;
    /// A time that the case took itself, such as the longest stall of the event loop.
    void record(const Work& work, const Timing& timing) const;
    /// A ratio, or any other figure.
    void figure(const std::string& name, double value, Target target = {}) const;

    /// `count` times --scale, and at least 1.
    std::size_t scaled(std::size_t count) const;
    /// In a folder that all cases of a run share, and that is removed after it.
    std::filesystem::path scratch(const std::string& name) const { return scratch_ / name; }
    /// An HDF5 file of the survey mix, made on first use. A null band is POSSUM's.
    std::filesystem::path simulated(std::size_t sources, BandPtr band = nullptr) const;
    /// A rate that --peer's command printed for a file of POSSUM spectra; nothing if it printed no such rate.
    std::optional<double> peer_rate(const std::string& key) const;

private:
    std::filesystem::path scratch_;
    double scale_;
    std::string peer_command_;
};

/// Registers a case: `const Case example("area/name", [](const Run& run) { ... });`. Each runs in a process of its own,
/// on the offscreen platform and with empty settings, and makes a QApplication if it needs one.
struct Case {
    Case(const char* name, void (*body)(const Run&)) noexcept;
};

}  // namespace verdet::bench
