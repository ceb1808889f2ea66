#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/models/model.h"

namespace verdet {

nlohmann::ordered_json history_to_json(const LabelHistory& history);

/// The part of a model file that people read.
nlohmann::ordered_json summary_to_json(const Model::Summary& summary);

/// Throws ml::BadModel, with the key at fault.
Model::Summary summary_from_json(const nlohmann::json& json);

}  // namespace verdet
