#pragma once

#include <QCoreApplication>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/table/text.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

// Commands describe themselves through these classes, so that only one file pays for compiling CLI11.
namespace verdet::cli {

enum class Exit { done = 0, failed = 1, usage = 2 };

/// Ends the program with Exit::usage, as does any std::invalid_argument. Other exceptions end it with Exit::failed.
struct UsageError : std::invalid_argument {
    explicit UsageError(const QString& message) : std::invalid_argument(message.toStdString()) {}
};

struct Bounds {
    double low = std::numeric_limits<double>::lowest();
    double high = std::numeric_limits<double>::max();
};

/// These throw UsageError.
double parse_real(const std::string& text, Bounds bounds = {});
std::uint64_t parse_count(const std::string& text, Bounds bounds = {});
std::vector<std::string> split(const std::string& list, char separator = ',');

struct OptionHelp {
    std::string name;   ///< Without dashes before it.
    std::string value;  ///< Empty for a flag.
    std::string help;
};

class Option {
public:
    explicit Option(CLI::Option* option) : option_(option) {}

    Option required();
    Option needs(Option other);
    Option excludes(Option other);

private:
    CLI::Option* option_;
};

/// The program, or one of its commands. Options write into variables that must live as long as the command's `run`, so
/// keep them in a shared_ptr that `run` captures.
class Command {
public:
    using Run = std::function<Exit()>;

    /// Says what this command, or the program, does. Without `run` it only groups commands.
    void describe(const QString& help, Run run = {});
    /// Without `run`, the command only groups others, as `demix` does.
    Command add_command(const char* name, const QString& help, Run run = {});

    /// `names` is like "-o,--output", or "INPUT" for a positional argument; `value` names the value in the help.
    /// `take` may throw UsageError.
    Option add(const char* names, const char* value, const QString& help, std::function<void(const std::string&)> take);
    Option add(const char* names, const char* value, const QString& help, std::string& target);
    Option add(const char* names, const char* value, const QString& help, std::filesystem::path& target);
    Option add(const char* names, const char* value, const QString& help, std::vector<std::filesystem::path>& target);
    Option add(const char* names, const char* value, const QString& help, double& target, Bounds bounds = {});
    Option add(const char* names, const char* value, const QString& help, std::uint64_t& target, Bounds bounds = {});
    Option add_flag(const char* names, const QString& help, bool& target);
    /// `take` gets the index of the word that was given.
    Option add_choice(const char* names, std::vector<std::string> words, const QString& help,
                      std::function<void(std::size_t)> take);

    /// Parses the arguments against the commands that `describe` adds, runs the chosen one, and reports any error.
    static Exit run_program(std::vector<std::string> arguments, const std::function<void(Command&)>& describe);
    /// The options of one of those commands that have a long name.
    static std::vector<OptionHelp> options_of(const std::string& command,
                                              const std::function<void(Command&)>& describe);

private:
    Command(CLI::App* app, Run* chosen) : app_(app), chosen_(chosen) {}

    CLI::App* app_;
    Run* chosen_;
};

}  // namespace verdet::cli
