#pragma once

#include "app/cli/command.h"
#include "core/models/method.h"
#include "core/table/verdict.h"

namespace verdet::cli {

/// --weights, --phi-max and --phi-step.
void add_grid_options(Command& command, faraday::Settings& settings);

/// Those, and --as-given, --clean-sigma, --exclude-depths and --leakage.
void add_settings_options(Command& command, faraday::Settings& settings);

/// --model, --classifier, and the settings.
void add_method_options(Command& command, Method& method);

Option add_classifier_option(Command& command, const QString& help, std::optional<ml::Kind>& kind);

/// Each is checked alone; check() compares them with one another.
void add_threshold_options(Command& command, Thresholds& thresholds);

}  // namespace verdet::cli
