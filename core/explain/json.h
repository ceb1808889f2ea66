#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/explain/explanation.h"
#include "core/faraday/qu_fit/qu_fit.h"

namespace verdet {

/// What `verdet-cli explain` prints.
nlohmann::ordered_json explanation_as_json(const Examination& examined, const Thresholds& thresholds = {});

/// What `verdet-cli fit` prints for one source.
nlohmann::ordered_json qu_fits_as_json(const Spectrum& spectrum, const faraday::Settings& settings = {},
                                       std::span<const faraday::QuModel> models = faraday::all_qu_models);

}  // namespace verdet
