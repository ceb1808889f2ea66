#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/table/result.h"

namespace verdet {

enum class Verdict : std::uint8_t { simple, complex, uncertain, undetected, bad_data };
inline constexpr std::array all_verdicts{Verdict::simple, Verdict::complex, Verdict::uncertain, Verdict::undetected,
                                         Verdict::bad_data};

/// How results become verdicts.
struct Thresholds {
    double complex_p = 0.95;   ///< Complex at this probability or above.
    double simple_p = 0.25;    ///< Simple at this probability or below.
    double detection_snr = 6;  ///< Undetected below.
    double reliable_snr = 8;   ///< Flagged `low_snr` below.
    double prior = 0.5;        ///< The share of sources that are expected to be complex.
    bool operator==(const Thresholds&) const = default;
};

Verdict verdict_of(const Result& result, const Thresholds& thresholds = {});

/// What the prior adds to a classifier's log-odds.
double prior_log_odds(const Thresholds& thresholds);
/// With the prior. Both are NaN for `undetected` and `bad_data`.
double log_odds_of(const Result& result, const Thresholds& thresholds = {});
double p_complex_of(const Result& result, const Thresholds& thresholds = {});

/// The word in files and filters, which is never translated.
std::string_view name_of(Verdict verdict);
/// The word on screen, and a sentence that defines it.
QString label_of(Verdict verdict);
QString definition_of(Verdict verdict);

}  // namespace verdet
