#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/faraday/settings.h"
#include "core/table/verdict.h"

// Settings as JSON objects. A key that is absent takes its default. One of the wrong type or out of range throws
// std::invalid_argument, with a translated message.
namespace verdet {

/// What the user sets; not the window and the extent, which the model and the task set.
nlohmann::json settings_to_json(const faraday::Settings& settings);
faraday::Settings settings_from_json(const nlohmann::json& json);

nlohmann::json thresholds_to_json(const Thresholds& thresholds);
Thresholds thresholds_from_json(const nlohmann::json& json);

/// Throw as above unless every value is in range.
void check(const faraday::Settings& settings);
void check(const Thresholds& thresholds);

}  // namespace verdet
