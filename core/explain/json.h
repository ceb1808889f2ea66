#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/explain/explanation.h"

namespace verdet {

/// What `verdet-cli explain` prints.
nlohmann::ordered_json explanation_as_json(const Examination& examined, const Thresholds& thresholds = {});

}  // namespace verdet
