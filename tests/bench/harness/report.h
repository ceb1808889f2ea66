#pragma once

#include "tests/bench/harness/bench.h"

// The table is Markdown, so it goes into the manual as it is.
namespace verdet::bench {

void print_heading();
void print_timing(const Work& work, const Timing& timing);
void print_figure(const std::string& name, double value, Target target);

}  // namespace verdet::bench
