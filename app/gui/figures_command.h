#pragma once

#include <string>
#include <vector>

namespace verdet::gui {

/// `verdet --figures`, which takes the command line's options. Returns the exit status.
int run_figures_command(std::vector<std::string> arguments);

}  // namespace verdet::gui
