#include "tests/bench/harness/process.h"

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>
#include <sstream>

namespace verdet::bench {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

double cpu_seconds(const rusage& usage) {
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/// Linux keeps a high-water mark of memory, which a child also starts from.
void reset_peak_memory() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

double peak_memory_mb() {
    const std::string status = file_text("/proc/self/status");
    const std::string_view key = "VmHWM:";
    return std::stod(status.substr(status.find(key) + key.size())) / 1024;
}

}  // namespace

std::string file_text(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

Timing run_process(std::vector<std::string> arguments, const std::filesystem::path& output) {
    std::vector<char*> argv;
    argv.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) argv.push_back(argument.data());
    argv.push_back(nullptr);

    const std::string messages = output.string() + ".messages";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (!output.empty()) {
        std::filesystem::remove(output);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT, 0644);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, messages.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
    }
    std::fflush(stdout);
    reset_peak_memory();

    const auto start = Clock::now();
    pid_t child = 0;
    int status = posix_spawnp(&child, argv.front(), &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status == 0) wait4(child, &status, 0, &usage);
    if (status != 0) throw std::runtime_error(arguments.front() + " failed. " + file_text(messages));
    return {seconds_since(start), cpu_seconds(usage), static_cast<double>(usage.ru_maxrss) / 1024};
}

Timing time_call(const std::function<void()>& call) {
    reset_peak_memory();
    rusage before{};
    rusage after{};
    getrusage(RUSAGE_SELF, &before);
    const auto start = Clock::now();
    call();
    const double wall_s = seconds_since(start);
    getrusage(RUSAGE_SELF, &after);
    return {wall_s, cpu_seconds(after) - cpu_seconds(before), peak_memory_mb()};
}

}  // namespace verdet::bench
