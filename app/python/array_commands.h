#pragma once

#include "app/cli/command.h"
#include "core/spectra/array.h"

// Commands whose results no terminal could show. They leave them in `arrays`.
namespace verdet::python {

void add_synthesise(cli::Command& program, std::vector<Array>& arrays);

void add_curves(cli::Command& program, std::vector<Array>& arrays);

}  // namespace verdet::python
