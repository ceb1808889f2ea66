#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <memory>

#include "core/faraday/instrument.h"

namespace verdet {

using InstrumentsPtr = std::shared_ptr<const faraday::Instruments>;

/// The first band's levels as keys of the object, and any others under "other_bands".
nlohmann::ordered_json instruments_to_json(const faraday::Instruments& instruments);
/// A level that is absent is a typical telescope's. Throws std::invalid_argument, with a translated message.
faraday::Instruments instruments_from_json(const nlohmann::json& json);

/// "auto" for null, the name of a faraday::Telescope, or else "file".
std::string instruments_name(const InstrumentsPtr& instruments);
/// One of the first two kinds of name, or else a path. Throws formats::FormatError.
InstrumentsPtr instruments_named(const std::string& name_or_path);

/// Short enough to repeat on every row, such as "learnt;leakage=0.0029;ripple=0.001;…".
std::string instrument_text(const faraday::BandInstrument& instrument);

}  // namespace verdet
