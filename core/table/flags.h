#pragma once

#include <QString>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/verdict.h"

namespace verdet {

/// A reason for care, or for the verdict `bad_data`.
struct FlagInfo {
    std::string_view name;    ///< In files and filters; never translated.
    const char* source_text;  ///< The definition in English.
    bool (*raised)(const Result&, const Thresholds&);

    QString definition() const;
};

std::span<const FlagInfo> all_flags();
std::vector<const FlagInfo*> flags_of(const Result& result, const Thresholds& thresholds = {});

/// The cell of the `flags` column: names separated by semicolons.
std::string flag_names(const Result& result, const Thresholds& thresholds = {});

/// Why a source is `bad_data`, as a sentence; empty for any other.
QString reason_of(const Result& result);

}  // namespace verdet
