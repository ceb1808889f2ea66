#pragma once

#include "tests/bench/harness/bench.h"

namespace verdet::bench {

/// Runs a program to its end, and throws unless it succeeds. With `output`, its standard output goes to that file and
/// its messages are shown only on failure.
Timing run_process(std::vector<std::string> arguments, const std::filesystem::path& output = {});

/// Times a call in this process.
Timing time_call(const std::function<void()>& call);

std::string file_text(const std::filesystem::path& path);

}  // namespace verdet::bench
