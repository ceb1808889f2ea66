#pragma once

namespace verdet::gui {

/// Reads the arguments of `verdet`, then opens the window or writes figures or screenshots. Returns the exit status.
int run_program(int argc, char** argv);

}  // namespace verdet::gui
