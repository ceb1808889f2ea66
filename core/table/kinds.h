#pragma once

#include <optional>
#include "core/faraday/kind.h"
#include "core/table/verdict.h"

namespace verdet {

using KindProbabilities = std::array<double, faraday::all_kinds.size()>;

/// In the order of faraday::all_kinds. The complex kinds share p_complex, and the others the rest. All are NaN where
/// p_complex is.
KindProbabilities kind_probabilities(const Result& result, const Thresholds& thresholds = {});

/// The likeliest kind on the likelier side of p_complex = 0.5. Empty for `undetected` and `bad_data`.
std::optional<faraday::Kind> kind_of(const Result& result, const Thresholds& thresholds = {});
double p_kind_of(const Result& result, const Thresholds& thresholds = {});

/// The word in files and filters, which is never translated.
std::string_view name_of(faraday::Kind kind);
std::optional<faraday::Kind> source_kind_named(std::string_view name);
/// The word on screen, and a sentence that defines it.
QString label_of(faraday::Kind kind);
QString definition_of(faraday::Kind kind);

}  // namespace verdet
