#include "app/cli/command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <charconv>
#include <cmath>
#include <iostream>

#include "app/cli/console.h"
#include "app/cli/host.h"
#include "core/common/parallel.h"
#include "core/common/version.h"
#include "core/formats/error.h"

namespace verdet::cli {
namespace {

template <class T>
bool parse_whole(std::string_view text, T& value) {
    if (text.starts_with('+')) text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size();
}

void check_bounds(double value, Bounds bounds) {
    const auto shown = [](double bound) { return QString::number(bound, 'g', 10); };
    if (value < bounds.low) throw UsageError(Text::tr("The value must be at least %1.").arg(shown(bounds.low)));
    if (value > bounds.high) throw UsageError(Text::tr("The value must be at most %1.").arg(shown(bounds.high)));
}

/// Undoes shielded().
std::string unshielded(const std::string& word) { return word.substr(0, word.find('\0')); }

/// The command that the arguments reached, whose help answers a mistake in them.
const CLI::App* reached(const CLI::App* app) {
    const auto commands = app->get_subcommands();
    return commands.empty() ? app : reached(commands.front());
}

std::string full_name(const CLI::App& app) {
    return app.get_parent() ? full_name(*app.get_parent()) + ' ' + app.get_name() : app.get_name();
}

/// CLI11's own messages are in English only.
QString describe_mistake(const CLI::App& app, const CLI::ParseError& error) {
    const auto name = [](const CLI::Option* option) { return QString::fromStdString(option->get_name()); };
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&error)) {
        return Text::tr("%1 takes one value, and may be given once.").arg(QString(error.what()).section(':', 0, 0));
    }
    if (const auto extras = app.remaining(true); !extras.empty()) {
        return Text::tr("“%1” is not understood.").arg(formats::excerpt(unshielded(extras.front())));
    }
    for (const CLI::Option* option : reached(&app)->get_options()) {
        if (option->empty()) {
            if (option->get_required()) return Text::tr("%1 is required.").arg(name(option));
            continue;
        }
        for (const CLI::Option* other : option->get_needs()) {
            if (other->empty()) return Text::tr("%1 needs %2.").arg(name(option), name(other));
        }
        for (const CLI::Option* other : option->get_excludes()) {
            if (!other->empty()) return Text::tr("%1 and %2 cannot be used together.").arg(name(option), name(other));
        }
    }
    return QString::fromUtf8(error.what());
}

Exit report_usage(const CLI::App& app, const QString& message) {
    tell(message);
    if (!Host::current)
        tell(Text::tr("Run “%1 --help” for the options.").arg(QString::fromStdString(full_name(*reached(&app)))));
    return Exit::usage;
}

/// CLI11 splits "[a,b]" into a list unless something follows it. No argument can hold a NUL, so that is what follows.
/// The arguments come in reverse, as CLI11 wants them.
std::vector<std::string> shielded(std::vector<std::string> words) {
    std::ranges::reverse(words);
    for (std::string& word : words) {
        if (word.starts_with('[') && word.ends_with(']')) word += '\0';
    }
    return words;
}

/// The help's own words are set once, on the program, from which every command inherits them.
void translate_help(CLI::App& app) {
    app.option_defaults()->group(Text::tr("Options").toStdString());
    app.group(Text::tr("Commands").toStdString());
    app.set_help_flag("-h,--help", Text::tr("Show this help.").toStdString());
    for (const auto& [label, text] : {std::pair{"Usage", Text::tr("Usage")},
                                      {"OPTIONS", Text::tr("OPTIONS")},
                                      {"SUBCOMMAND", Text::tr("COMMAND")},
                                      {"Positionals", Text::tr("Arguments")},
                                      {"REQUIRED", Text::tr("(required)")},
                                      {"Needs", Text::tr("Needs")},
                                      {"Excludes", Text::tr("Excludes")}}) {
        app.get_formatter()->label(label, text.toStdString());
    }
}

}  // namespace

double parse_real(const std::string& text, Bounds bounds) {
    double value = 0;
    if (!parse_whole(text, value) || !std::isfinite(value)) {
        throw UsageError(Text::tr("“%1” is not a number.").arg(formats::excerpt(text)));
    }
    check_bounds(value, bounds);
    return value;
}

std::uint64_t parse_count(const std::string& text, Bounds bounds) {
    std::uint64_t value = 0;
    if (!parse_whole(text, value)) {
        throw UsageError(Text::tr("“%1” is not a whole number of zero or more.").arg(formats::excerpt(text)));
    }
    check_bounds(static_cast<double>(value), bounds);
    return value;
}

std::vector<std::string> split(const std::string& list, char separator) {
    std::vector<std::string> parts;
    for (const QString& part : QString::fromStdString(list).split(QLatin1Char(separator))) {
        parts.push_back(part.trimmed().toStdString());
    }
    return parts;
}

Option Option::required() { return Option(option_->required()); }
Option Option::needs(Option other) { return Option(option_->needs(other.option_)); }
Option Option::excludes(Option other) { return Option(option_->excludes(other.option_)); }

void Command::describe(const QString& help, Run run) {
    app_->description(help.toStdString());
    if (!run) return;
    app_->require_subcommand(0, 0)->callback([chosen = chosen_, run = std::move(run)] { *chosen = run; });
    add("--threads", "N", Text::tr("Threads to use. The default, 0, is one for each core."),
        [](const std::string& text) { set_thread_limit(static_cast<int>(parse_count(text, {0, 4096}))); });
}

Command Command::add_command(const char* name, const QString& help, Run run) {
    Command command(app_->add_subcommand(name), chosen_);
    app_->require_subcommand(0, 1);
    command.describe(help, std::move(run));
    return command;
}

Option Command::add(const char* names, const char* value, const QString& help,
                    std::function<void(const std::string&)> take) {
    auto checked = [name = split(names).back(), take = std::move(take)](const std::string& text) {
        try {
            take(unshielded(text));
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(name + ": " + error.what());
        }
    };
    return Option(app_->add_option_function<std::string>(names, checked, help.toStdString())->type_name(value));
}

Option Command::add(const char* names, const char* value, const QString& help, std::string& target) {
    return add(names, value, help, [&target](const std::string& text) { target = text; });
}

Option Command::add(const char* names, const char* value, const QString& help, std::filesystem::path& target) {
    return add(names, value, help, [&target](const std::string& text) {
        if (text.empty()) throw UsageError(Text::tr("The path is empty."));
        target = text;
    });
}

Option Command::add(const char* names, const char* value, const QString& help,
                    std::vector<std::filesystem::path>& target) {
    const auto take = [&target](const CLI::results_t& paths) {
        std::ranges::transform(paths, std::back_inserter(target), unshielded);
        return true;
    };
    return Option(
        app_->add_option(names, take, help.toStdString())->type_name(value)->expected(1, -1)->allow_extra_args());
}

Option Command::add(const char* names, const char* value, const QString& help, double& target, Bounds bounds) {
    return add(names, value, help, [&target, bounds](const std::string& text) { target = parse_real(text, bounds); });
}

Option Command::add(const char* names, const char* value, const QString& help, std::uint64_t& target, Bounds bounds) {
    return add(names, value, help, [&target, bounds](const std::string& text) { target = parse_count(text, bounds); });
}

Option Command::add_flag(const char* names, const QString& help, bool& target) {
    return Option(app_->add_flag_callback(names, [&target] { target = true; }, help.toStdString()));
}

Option Command::add_choice(const char* names, std::vector<std::string> words, const QString& help,
                           std::function<void(std::size_t)> take) {
    const std::string all = fmt::format("{}", fmt::join(words, "|"));
    return add(names, all.c_str(), help, [all, words = std::move(words), take = std::move(take)](const auto& text) {
        const auto found = std::ranges::find(words, text);
        if (found == words.end()) {
            throw UsageError(
                Text::tr("“%1” is not one of %2.").arg(formats::excerpt(text), QString::fromStdString(all)));
        }
        take(static_cast<std::size_t>(found - words.begin()));
    });
}

std::vector<OptionHelp> Command::options_of(const std::string& command, const std::function<void(Command&)>& describe) {
    CLI::App app;
    app.set_help_flag();
    Command program(&app, nullptr);
    describe(program);
    std::vector<OptionHelp> options;
    for (const CLI::Option* option : app.get_subcommand(command)->get_options()) {
        if (option->get_lnames().empty()) continue;
        const bool is_flag = option->get_items_expected_max() == 0;
        options.push_back(
            {option->get_lnames().front(), is_flag ? "" : option->get_type_name(), option->get_description()});
    }
    return options;
}

Exit Command::run_program(std::vector<std::string> arguments, const std::function<void(Command&)>& describe) {
    CLI::App app({}, QCoreApplication::applicationName().toStdString());
    translate_help(app);
    app.set_version_flag("--version", app.get_name() + ' ' + version(), Text::tr("Show the version.").toStdString());
    Run chosen;
    Command program(&app, &chosen);
    describe(program);

    try {
        app.parse(shielded(std::move(arguments)));
        if (!chosen) {
            std::cerr << app.help();
            return Exit::usage;
        }
        const Exit status = chosen();
        finish_printing();
        return status;
    } catch (const CLI::Success& request) {
        return static_cast<Exit>(app.exit(request));
    } catch (const CLI::ParseError& error) {
        return report_usage(app, describe_mistake(app, error));
    } catch (const std::invalid_argument& error) {
        return report_usage(app, QString::fromUtf8(error.what()));
    } catch (const Cancelled&) {
        tell(Text::tr("Stopped."));
    } catch (const std::bad_alloc&) {
        tell(Text::tr("There is not enough memory for this job. Try it in smaller parts."));
    } catch (const std::exception& error) {
        tell(QString::fromUtf8(error.what()));
    }
    return Exit::failed;
}

}  // namespace verdet::cli
