#pragma once

#include "core/analysis/open_survey.h"

namespace verdet::cli {

/// Reads a project without claiming it, and tells the user what has changed. Nothing if an input is missing.
std::optional<OpenSurvey> open_project(const std::filesystem::path& project);

}  // namespace verdet::cli
