#pragma once

#include <stop_token>

#include "app/cli/command.h"
#include "app/python/held_spectra.h"
#include "core/spectra/array.h"

// Python's functions are the command line's commands, run in this process. So each has its command's options.
namespace verdet::python {

/// All that a command said and gave.
struct Outcome {
    cli::Exit status = cli::Exit::failed;
    std::vector<std::string> messages;
    std::string printed;
    std::vector<Array> arrays;  ///< Text is packed. A table's rows are in the order of the input.
};

/// Calls from several threads take turns.
Outcome call(std::vector<std::string> arguments, std::optional<HeldSpectra> spectra, std::stop_token stop);

std::vector<cli::OptionHelp> options_of(const std::string& command);

}  // namespace verdet::python
