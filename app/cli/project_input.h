#pragma once

#include "app/cli/inputs.h"

namespace verdet::cli {

/// Reads a project without claiming it, and tells the user what has changed. Nothing if an input is missing.
std::optional<OpenSurvey> open_project(const std::filesystem::path& project);

/// Either kind of input. A project has settings of its own, so with one `setup` must be the default.
std::optional<OpenSurvey> open_spectra_or_project(const InputOptions& inputs, const Setup& setup);

}  // namespace verdet::cli
