#include "app/python/calls.h"

#include <QScopeGuard>

#include <mutex>

#include "app/cli/commands.h"
#include "app/cli/host.h"
#include "app/python/array_commands.h"
#include "app/python/table_arrays.h"
#include "core/common/parallel.h"

namespace verdet::python {
namespace {

std::timed_mutex turn;

void add_commands(cli::Command& program, std::vector<Array>& arrays) {
    cli::add_classify(program);
    cli::add_export(program);
    cli::add_measure(program);
    cli::add_fit(program);
    cli::add_explain(program);
    cli::add_instrument(program);
    add_synthesise(program, arrays);
    add_curves(program, arrays);
}

}  // namespace

Outcome call(std::vector<std::string> arguments, std::optional<HeldSpectra> spectra, std::stop_token stop) {
    Outcome outcome;
    std::unique_lock lock(turn, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
        if (stop.stop_requested()) return outcome;
    }
    cli::Host host{.stop = stop,
                   .tell = [&](const QString& message) { outcome.messages.push_back(message.toStdString()); },
                   .print = [&](std::string_view text) { outcome.printed += text; },
                   .take_table =
                       [&](const Table& table, Sources rows) {
                           std::ranges::sort(rows);
                           outcome.arrays = arrays_of(table, rows, {stop});
                       }};
    try {
        if (spectra) host.spectra = survey_of(std::move(*spectra), outcome.messages);
    } catch (const cli::UsageError& error) {
        return {cli::Exit::usage, {error.what()}};
    }
    cli::Host::current = &host;
    const auto leave = qScopeGuard([] {
        cli::Host::current = nullptr;
        set_thread_limit(0);
    });
    outcome.status = cli::Command::run_program(std::move(arguments),
                                               [&](cli::Command& program) { add_commands(program, outcome.arrays); });
    return outcome;
}

std::vector<cli::OptionHelp> options_of(const std::string& command) {
    const std::scoped_lock lock(turn);
    std::vector<Array> unused;
    return cli::Command::options_of(command, [&](cli::Command& program) { add_commands(program, unused); });
}

}  // namespace verdet::python
