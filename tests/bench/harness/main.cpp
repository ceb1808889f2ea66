#include <fmt/core.h>
#include <QCommandLineParser>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <map>
#include <sstream>

#include "tests/bench/harness/process.h"
#include "tests/bench/harness/report.h"
#include "tests/support/paths.h"

namespace verdet::bench {
namespace {

constexpr const char* usage = R"(Usage: verdet-bench [--list] [--scale X] [--peer COMMAND] [PATTERN]

Times the cases whose names match the regular expression PATTERN, and prints a table.
  --list           Print the names of the cases.
  --scale X        Multiply the sizes of the inputs by X.
  --peer COMMAND   Time another tool in the same run, and add ratios. COMMAND is given an HDF5 file of spectra, and
                   prints a JSON object of rates a second, with any of the keys batched_synthesis,
                   rmsynth1d_and_rmclean1d and tsk_steps.
Inputs are made under TMPDIR.
)";

std::map<std::string, void (*)(const Run&)>& registered_cases() {
    static std::map<std::string, void (*)(const Run&)> cases;
    return cases;
}

/// Each case, with the program that holds it.
std::map<std::string, std::filesystem::path> find_cases(const std::filesystem::path& scratch) {
    const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe");
    std::map<std::string, std::filesystem::path> programs;
    for (const auto& [name, body] : registered_cases()) programs[name] = self;

    const std::filesystem::path window = test::program_path("verdet-bench-gui");
    if (window == self || !std::filesystem::exists(window)) return programs;
    run_process({window, "--list"}, scratch / "cases");
    std::istringstream names(file_text(scratch / "cases"));
    for (std::string name; std::getline(names, name);) programs[name] = window;
    return programs;
}

int run_cases(const QCommandLineParser& options) {
    const QTemporaryDir folder;
    const std::string scratch = folder.path().toStdString();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");  // The offscreen platform's remarks would break up the table.
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(name, folder.filePath(name).toLocal8Bit());
    }

    const QRegularExpression pattern(options.positionalArguments().join('|'));
    if (!options.isSet("list")) print_heading();
    int failures = 0;
    for (const auto& [name, program] : find_cases(scratch)) {
        if (!pattern.match(QString::fromStdString(name)).hasMatch()) continue;
        if (options.isSet("list")) {
            fmt::print("{}\n", name);
            continue;
        }
        try {
            run_process({program, "--case", name, "--scratch", scratch, "--scale", options.value("scale").toStdString(),
                         "--peer", options.value("peer").toStdString()});
        } catch (const std::runtime_error&) {
            fmt::print(stderr, "The case {} failed.\n", name);
            ++failures;
        }
    }
    return failures == 0 ? 0 : 1;
}

int run_bench(const QStringList& arguments) {
    QCommandLineParser options;
    options.addOptions({QCommandLineOption("list"),
                        QCommandLineOption(QStringList{"h", "help"}),
                        {"scale", "", "X", "1"},
                        {"peer", "", "COMMAND"},
                        {"case", "", "NAME"},
                        {"scratch", "", "FOLDER"}});
    const bool understood = options.parse(arguments) && options.value("scale").toDouble() > 0;
    if (!understood || options.isSet("help")) {
        fmt::print(understood ? stdout : stderr, "{}", usage);
        return understood ? 0 : 2;
    }
    if (!options.isSet("case")) return run_cases(options);

    const Run run(options.value("scratch").toStdString(), options.value("scale").toDouble(),
                  options.value("peer").toStdString());
    registered_cases().at(options.value("case").toStdString())(run);
    return 0;
}

}  // namespace

Case::Case(const char* name, void (*body)(const Run&)) noexcept { registered_cases()[name] = body; }

}  // namespace verdet::bench

int main(int argc, char** argv) {
    try {
        return verdet::bench::run_bench(QStringList(argv, argv + argc));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
